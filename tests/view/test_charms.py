"""Charms show on whoever wears them, for as long as that fighter can be seen."""

import pygame
import pytest

from brawler.sim.combat import statuses
from brawler.storage.replays.frame_codec import decode_line, encode_line
from brawler.view.scene import Scene
from brawler.view.world.worn_charms import MOST_SHOWN
from tests.app_driver import renderer
from tests.scenario import Scenario

pytestmark = pytest.mark.usefixtures("still_camera")
QUIET = [
    "tengu_fan",
    "anchor_stone",
    "daruma",
    "mosquito",
    "swallow",
    "snowflake",
    "maple_leaf",
    "red_pepper",
]


def picture(frame):
    Scene(renderer(), frame, renderer().palette).draw()
    return pygame.image.tobytes(renderer().canvas, "RGB")


def wearing(*charms):
    return Scenario(patches={0: charms}).put(0, 9.5 + 3.5j).run(2)


def test_each_charm_shows_up_to_a_limit():
    pictures = [picture(wearing(*QUIET[:n]).frame()) for n in (0, 1, 2, MOST_SHOWN)]
    assert len(set(pictures)) == len(pictures)
    assert picture(wearing(*QUIET).frame()) == picture(wearing(*QUIET[-MOST_SHOWN:]).frame())


def test_a_hidden_fighter_shows_none():
    pictures = []
    for scene in wearing(), wearing(*QUIET):
        statuses.give(scene.world, scene.entity(0), {"camouflaged": 5})
        pictures.append(picture(scene.run(30).frame()))
    assert pictures[0] == pictures[1]


def test_a_replay_shows_them():
    def replayed(frame):
        return decode_line(encode_line(frame, [], None), frame.tick, frame.arena, None).frame

    assert picture(replayed(wearing("daruma").frame())) != picture(replayed(wearing().frame()))
