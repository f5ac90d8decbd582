"""What a player reads on their card and over their head."""

import pygame
import pytest

from brawler.protocol.command import Command
from brawler.sim.export.frame import frame_of
from brawler.view.gfx.colours import DANGER, GOLD, GOOD
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import count
from tests.scenario import Scenario, press


def picture(scenario, area=(0, 0, 1280, 720)):
    Scene(renderer(), frame_of(scenario.world), renderer().recipes.players).draw()
    return renderer().canvas.subsurface(area).copy()


@pytest.mark.parametrize(("damage", "colour"), [(10, GOOD), (60, GOLD), (85, DANGER)])
def test_health_changes_colour(damage, colour):
    bar = picture(Scenario().wound(1, damage).run(), (742, 14, 80, 14))
    assert max((GOOD, GOLD, DANGER), key=lambda each: count(bar, each)) == colour


@pytest.mark.parametrize("change", ["dash", "block", "powerup", "life"])
def test_the_card_shows_each_change(change):
    scenario = Scenario()
    before = pygame.image.tobytes(picture(scenario, (0, 0, 600, 80)), "RGB")
    if change == "powerup":
        scenario.give(0, "bear_trap")
    elif change == "life":
        scenario.wound(0).run(130)
    else:
        scenario.run(1, press(change)).run(20, Command())
    assert pygame.image.tobytes(picture(scenario, (0, 0, 600, 80)), "RGB") != before


def test_numbers_in_a_huddle_stay_apart():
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
        above = renderer().canvas.subsurface(x - 36, y - 130, 26, 66)
        return pygame.mask.from_threshold(above, first, (9, 9, 9)).count()

    assert shown(0.1j) > 0.8 * shown(4) > 50
