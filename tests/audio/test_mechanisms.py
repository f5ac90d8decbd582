import numpy as np
import pygame
import pytest

from brawler.audio.manager import Audio
from brawler.audio.synth import synthesise
from brawler.datafile.assets import Assets
from brawler.datafile.folders import shipped
from brawler.protocol.events.base import cue_names
from tests.audio.test_sound import RECIPES
from tests.scenario import Scenario, rules_with

SOUNDS = RECIPES.sounds
TREES = [name for name in rules_with().things if name.startswith("falling_")]
MACHINES = ["peal", "gate_rising", "hammer_raised", "geyser_rising", "lightning_mark"]


def heard(events):
    names = (next(name for name in cue_names(event) if name in SOUNDS) for event in events)
    return [name for name in names if SOUNDS[name].voices]


@pytest.mark.parametrize("thing", [*TREES, *MACHINES])
def test_a_mechanism_warns_and_then_strikes_with_sounds_of_its_own(thing):
    scene = Scenario().run()
    scene.events.clear()
    scene.add(thing, 12 + 3j)
    assert heard(scene.run(60).events) == [f"appeared.{thing}", f"blasted.{thing}"]
    assert SOUNDS[f"appeared.{thing}"].warning


def test_ground_that_is_about_to_kill_sounds_a_warning():
    grounds = rules_with().terrain.grounds
    doomed = [
        name
        for name, ground in grounds.items()
        if 0 < ground.lasts < 3
        and "time" in ground.becomes
        and grounds[ground.becomes["time"]].drop
    ]
    assert "cracking_ice" in doomed
    assert [
        it for it in doomed if not SOUNDS.get(f"ground_changed.{it}", SOUNDS["ended"]).warning
    ] == []


def test_falls_into_air_water_and_lava_sound_different():
    falls = [synthesise(SOUNDS[name]) for name in ("fell", "fell.deep_sea", "fell.lava_pit")]
    assert len({np.round(fall, 3).tobytes() for fall in falls}) == 3


def test_a_floor_that_cracks_tile_after_tile_leaves_room_for_other_warnings():
    audio = Audio(Assets([shipped("assets")]))
    for _ in range(15):
        audio.play("ground_changed.cracking_floor")
        audio._now += 1 / 60
    busy = [pygame.Channel(number).get_busy() for number in (2, 3)]
    audio.close()
    assert not any(busy)
