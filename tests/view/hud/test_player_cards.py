"""What a player reads on their card and over their head."""

import pygame
import pytest

from brawler.protocol.command import Command
from brawler.protocol.frame import Meter
from brawler.protocol.hud import Counter
from brawler.sim.export.frame import frame_of
from brawler.view.gfx.layout import BAR_HEIGHT
from brawler.view.hud.top_bar import TopBar
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import PAPER, count, length
from tests.scenario import Scenario, press

BACKDROP = "#33308a"
HEALTH = (50, 19, 115, 1)


def picture(frame, bar=None, now=0):
    renderer().canvas.fill(BACKDROP)
    (bar or TopBar(renderer(), renderer().recipes.players)).draw(frame, now)
    return renderer().canvas.copy()


def seated(count, meters=(), **changes):
    frame = frame_of(Scenario().world)
    card = frame.cards[0]._replace(meters=frame.cards[0].meters | dict(meters), **changes)
    return frame._replace(cards=tuple(card._replace(seat=seat) for seat in range(count)))


def same(one, other):
    return pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


@pytest.mark.parametrize("seats", range(1, 9))
def test_every_card_floats_within_the_bar(seats):
    shown = picture(seated(seats))
    assert count(shown, BACKDROP, (0, BAR_HEIGHT, 1280, 100), within=0) == 1280 * 100
    assert count(shown, BACKDROP, (0, 0, 1280, BAR_HEIGHT), within=0) > 1280 * 6
    assert all(count(shown, each.colour) > 600 for each in renderer().recipes.players[:seats])


@pytest.mark.parametrize("health", [0.1, 10, 40, 90])
def test_the_health_bar_is_as_long_as_the_health_and_never_empty_for_the_living(health):
    shown = picture(seated(2, {"health": Meter(health, 100)}))
    filled = length(shown, renderer().recipes.players[0].colour, HEALTH)
    assert filled > 0
    assert filled == pytest.approx(health * 1.02, abs=3)


def test_what_a_blow_took_drains_away():
    bar, hurt = TopBar(renderer(), renderer().recipes.players), seated(2, {"health": Meter(1, 2)})
    picture(seated(2), bar)
    assert length(picture(hurt, bar, 0.01), PAPER, HEALTH) == pytest.approx(50, abs=3)
    assert length(picture(hurt, bar, 0.41), PAPER, HEALTH) == pytest.approx(26, abs=3)
    assert same(picture(hurt, bar, 1), picture(hurt, now=1))


@pytest.mark.parametrize("change", ["dash", "block", "throw", "style", "powerup", "life"])
def test_the_card_shows_each_change(change):
    scenario, bar = Scenario(), TopBar(renderer(), renderer().recipes.players)
    card = (0, 0, 200, BAR_HEIGHT)
    before = picture(frame_of(scenario.world), bar).subsurface(card)
    if change == "powerup":
        scenario.give(0, "bear_trap")
    elif change == "life":
        scenario.wound(0).run(130)
    else:
        scenario.run(1, press(change)).run(20, Command())
    assert not same(picture(frame_of(scenario.world), bar, 9).subsurface(card), before)


@pytest.mark.parametrize("seats", [2, 8])
def test_a_kept_card_follows_each_thing_that_it_shows(seats):
    changes = [
        *({"meters": {name: Meter(1, 9)}} for name in ("spirit", "dash", "block", "skill")),
        *({"meters": {"stars": Meter(left, 12)}} for left in (0, 12)),
        *({"style": style} for style in ("rapid", "fan")),
        *({"counters": (Counter(name, 7),)} for name in ("lives", "score", "gold", "level")),
        *({"counters": (Counter("gold", hoard),)} for hoard in (2000, 2008)),
        {"powerups": ("bell",)},
        {"out": True},
    ]
    bar = TopBar(renderer(), renderer().recipes.players)
    seen = {
        pygame.image.tobytes(picture(seated(seats, **change), bar).subsurface(0, 0, 200, 52), "RGB")
        for change in ({}, *changes)
    }
    assert len(seen) == 1 + len(changes)


def test_pips_in_a_huddle_stay_apart():
    def shown(gap):
        scenario, first = Scenario(), renderer().recipes.players[0].colour
        frame = frame_of(scenario.world)
        one, two = (next(i for i in frame.entities if i.seat == seat) for seat in (0, 1))
        frame = frame._replace(
            entities=(one._replace(visibility=0.99), two._replace(at=one.at + gap))
        )
        scene = Scene(renderer(), frame, renderer().recipes.players)
        for _ in range(30):
            scene.advance(frame, [])
        scene.draw()
        x, y = renderer().pixel(scene.place_of(0))
        above = renderer().canvas.subsurface(x - 30, y - 190, 60, 190).copy()
        scene.draw(hud=False)
        bare = renderer().canvas.subsurface(x - 30, y - 190, 60, 190)
        pip = (0, 0, 60, 190 - round(scene.bodies[0].height))
        return count(above, first, pip, 9) - count(bare, first, pip, 9)

    assert shown(0.1j) > 0.8 * shown(4) > 50
