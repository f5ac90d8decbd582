"""Danger is shown on the ground where it will strike."""

import pytest

from brawler import Command
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import GOLD, Show, around, brightness, count, reddened
from tests.scenario import press

SLOW_SPECIALS = """
classes: {samurai: {special: {cost: 1}}, ronin: {special: {cost: 1}}}
strikes:
  cleave: {windup: 1, reach: 3}
  draw_cut: {windup: 1, reach: 1, lunge: 5}
"""
CLOSING = "modes: {survival: {time: 1}}\nmatch: {closing: {duration: 4, damage: 1}}"
SIDES = (1, -1, 1j, -1j)
EDGE = "#ff5d8f"

pytestmark = pytest.mark.usefixtures("still_camera")


def test_a_cleave_is_ringed_at_its_reach_and_the_ring_fills_until_it_lands():
    show = Show("samurai", "plain", rules=SLOW_SPECIALS).run(60)
    calm, at = show.picture(), show.at(0)

    def warned(tiles):
        picture = show.picture()
        return [
            reddened(calm, picture, around(show.scene, at + side * tiles, 6)) > 15 for side in SIDES
        ]

    show.run(1, press("special")).run(10)
    assert (warned(2.2), warned(3), warned(3.6)) == ([False] * 4, [True] * 4, [False] * 4)
    show.run(45)
    assert (warned(2.2), warned(3), warned(3.6)) == ([True] * 4, [True] * 4, [False] * 4)
    show.until("swung").run(60)
    assert warned(2.2) + warned(3) == [False] * 8


@pytest.mark.parametrize("way", [1, -1, -1j])
def test_a_draw_cut_shows_its_line_as_far_as_it_will_go(way):
    show = Show("ronin", "plain", rules=SLOW_SPECIALS).run(60)
    calm, at, aim = show.picture(), show.at(0), Command(aim=way)
    winding_up = show.run(1, press("special", aim=way)).run(50, aim).picture()

    def warned(offset):
        return reddened(calm, winding_up, around(show.scene, at + offset * way, 12)) > 15

    assert [warned(tiles) for tiles in (2.5, 4, 5.5)] == [True] * 3
    assert [warned(offset) for offset in (7, -3, 4 + 1.5j, 4 - 1.5j)] == [False] * 4


def test_the_ground_outside_the_closing_ring_is_dark_and_the_dark_moves_in():
    show = Show("plain", "plain", rules=CLOSING).run(50)
    calm = show.picture()
    corner, midway, middle = (around(show.scene, tile, 20) for tile in (2 + 14j, 9 + 8j, 16 + 8j))

    def light():
        picture = show.picture()
        return [brightness(picture, at) / brightness(calm, at) for at in (corner, midway, middle)]

    dark, lit = pytest.approx(0.35, abs=0.2), pytest.approx(1, abs=0.1)
    show.until("closing_began").run(100)
    assert light() == [dark, lit, lit]
    show.run(90)
    assert light() == [dark, dark, lit]


def test_the_closing_ring_has_a_bright_edge_where_the_harm_begins():
    show = Show("plain", "plain", rules=CLOSING).until("closing_began").run(160)
    ring, picture = show.match.perceive(0).safe_ring, show.picture()
    for side in SIDES:
        assert count(picture, EDGE, around(show.scene, ring.centre + side * ring.radius, 8)) > 10
        assert (
            count(picture, EDGE, around(show.scene, ring.centre + side * ring.radius / 2, 8)) == 0
        )


def test_a_charge_shows_its_line_and_stands_in_gold_only_at_full_power():
    show = Show("plain", "plain").run(60)
    frame = show.match.frame()
    fighter = next(each for each in frame.entities if each.seat == 0)._replace(at=16 + 8j, facing=1)

    def charged(phase, threat=4):
        charging = fighter._replace(pose="windup", phase=phase, threat=threat)
        Scene(renderer(), frame._replace(entities=(charging,)), renderer().palette).draw()
        return renderer().canvas.copy()

    underfoot = around(show.scene, fighter.at + 0.85, 8)
    ahead = around(show.scene, fighter.at + 3.5, 12)
    assert reddened(charged(0.8, 0), charged(0.8), ahead) > 15
    assert count(charged(0.8), GOLD, underfoot) == 0
    assert count(charged(1), GOLD, underfoot) > 20
    assert count(charged(1, 0), GOLD, underfoot) > 20
