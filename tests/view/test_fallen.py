"""Falls, and the blots that the fallen leave."""

import pytest

from brawler.protocol.events.arena import ThingEnded
from brawler.protocol.events.base import EntityRef
from brawler.protocol.frame import TileView
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.sim.export.frame import frame_of
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import around, count, length, pixels
from tests.scenario import Scenario, press

YARD = """
    ................
    ................
    ................
    .0.....1......2.
    ................
    ..........-W....
"""
LEGEND = {"-": {"ground": "sheer_drop"}, "W": {"ground": "deep_sea"}}
BLUE = renderer().palette[1].colour


class Watched:
    def __init__(self):
        self.scenario = Scenario(YARD, legend=LEGEND).run(2)
        self.scene = Scene(renderer(), frame_of(self.scenario.world), renderer().palette)

    def run(self, ticks):
        for _ in range(ticks):
            self.scene.advance(frame_of(self.scenario.run().world), [])
        return self

    def picture(self, **changes):
        self.scene.advance(self.scene.frame._replace(**changes), [])
        self.scene.draw(hud=False)
        return renderer().canvas.copy()


def test_a_blot_stays_where_a_fighter_died_until_the_ground_changes():
    show, at = Watched(), 7.5 + 3.5j

    def blueness(**changes):
        patch = pixels(show.picture(entities=(), **changes), around(show.scene, at, 4))
        return (patch[..., 2] - patch[..., 0]).mean()

    bare = blueness()
    show.scenario.wound(1)
    show.run(100)
    assert blueness() > bare + 40
    key = 3 * LONGEST_ARENA_SIDE + 7
    blueness(tiles=(TileView(key, "path"),))
    assert blueness(tiles=()) < bare + 15


@pytest.mark.parametrize(("at", "splashes"), [(10.5 + 5.5j, False), (11.5 + 5.5j, True)])
def test_whoever_falls_dwindles_and_only_water_splashes(at, splashes):
    show = Watched()
    show.scenario.put(1, at).until("died")

    def seen(colour):
        return count(show.picture(), colour, around(show.scene, at - 0.5j, 110))

    show.run(1)
    whole = seen(BLUE)
    assert (show.run(8) and seen("#a8f0ee") > 50) == splashes
    assert show.run(28) and seen(BLUE) < whole / 4


def test_a_slammed_fighter_is_flattened_for_a_moment():
    scenario = Scenario("......#.\n....01#.\n......#.")
    scene = Scene(renderer(), frame_of(scenario.world), renderer().palette)

    def breadth_after(ticks, events):
        scene.advance(frame_of(scenario.world), events)
        scene.advance(frame_of(scenario.run(ticks).world), [])
        scene.draw(hud=False)
        return length(renderer().canvas, BLUE, renderer().canvas.get_rect())

    scenario.until("slammed", press("melee"))
    before = breadth_after(0, [])
    assert breadth_after(7, [*scenario.seen("hurt"), *scenario.seen("slammed")]) < before * 0.8


@pytest.mark.parametrize(("at", "sticks"), [(10.5 + 5.5j, False), (9.5 + 3.5j, True)])
def test_a_star_sticks_in_the_ground_but_not_in_thin_air(at, sticks):
    def picture(*events):
        show = Watched()
        show.scene.advance(show.scene.frame, events)
        return pixels(show.run(30).picture(), around(show.scene, at, 12))

    ended = ThingEnded(EntityRef(99, 0, "star", at, 1), "star")
    assert (picture(ended) != picture()).any() == sticks
