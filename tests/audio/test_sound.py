import os
import subprocess
import sys
import time
import wave

import numpy as np
import pygame
import pytest

from brawler.audio.manager import Audio
from brawler.audio.schemas import read_recipes
from brawler.audio.sequencer import perform
from brawler.audio.synth import RATE, synthesise
from brawler.datafile.assets import Assets
from brawler.datafile.folders import asset_folders, shipped
from tests.scenario import rules_with

RECIPES = read_recipes(Assets([shipped("assets")]))

RECORD = """
import time
from brawler import Match
from brawler.audio.manager import Audio
from tests.audio.test_sound import Assets, shipped, rules_with
from tests.scenario import bot_setup

audio = Audio(Assets([shipped("assets")]))
{}
audio.close()
"""
BATTLE = """
rules = rules_with("match: {powerups: {on_timer: 1}}")
match = Match(rules, bot_setup(list(rules.classes)[:8], "hard", arena="castle_yard", mode="shrine"))
ticks = [match.step() for _ in range(700)][300:]
audio.tune, audio.ambience = "battle_one", ("storm",)
audio.pass_time(1 / 60)
while audio._library.tune(audio.tune) is None:
    time.sleep(0.05)
for events in ticks:
    audio.hear(events, lambda at: at.real / 16 - 1)
    audio.pass_time(1 / 60)
    time.sleep(1 / 120)
"""


def recorded(script, tmp_path):
    """The real mix, as fractions of full scale."""
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "mix.raw")}
    subprocess.run([sys.executable, "-c", RECORD.format(script)], env=env, check=True, timeout=120)
    return np.fromfile(tmp_path / "mix.raw", np.int16).reshape(-1, 2) / 32768


def test_the_mix_of_eight_players_is_neither_silent_nor_clipped(tmp_path):
    mix = recorded(BATTLE, tmp_path)
    assert np.sqrt(np.mean(mix[-RATE:] ** 2)) > 0.02
    assert np.abs(mix).max() < 0.99


def test_a_sound_comes_from_its_side_of_the_arena(tmp_path):
    left, right = np.abs(recorded('audio.play("died", pan=-1); time.sleep(0.5)', tmp_path)).sum(0)
    assert left > 2 * right > 0


def test_music_and_effects_have_their_own_volumes(tmp_path):
    script = 'audio.set_volumes(1, 0); audio.play("died"); audio.play("counted"); time.sleep(0.3)'
    assert not recorded(script, tmp_path).any()


def test_every_powerup_special_and_hazard_has_its_own_sound():
    rules = rules_with()
    names = [
        *(f"powerup_used.{name}" for name in rules.powerups),
        *(f"special_used.{name}" for name in rules.classes),
        *(
            "trap_sprung",
            "trap_sprung.spike_trap",
            "trap_sprung.trip_wire",
            "signalled",
            "touched.caterpillar",
        ),
        *(name for name in RECIPES.sounds if name.startswith("menu.")),
    ]
    assert len({synthesise(RECIPES.sounds[name]).tobytes() for name in names}) == len(names)


@pytest.mark.parametrize("name", [name for name in RECIPES.music if "_tense" not in name])
def test_a_tune_loops_without_a_click(name):
    samples = perform(RECIPES.music[name], RECIPES.sounds)
    usual = np.percentile(np.abs(np.diff(samples, axis=0)), 95)
    assert np.abs(samples[0] - samples[-1]).max() < usual
    assert np.sqrt(np.mean(samples**2)) > 0.05


def test_a_users_wav_replaces_a_sound_and_a_broken_one_is_named(tmp_path):
    folder = tmp_path / "assets" / "sounds"
    folder.mkdir(parents=True)
    (folder / "hurt.ogg").write_bytes(b"not a sound")
    with wave.open(str(folder / "dashed.wav"), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(b"\x00\x10" * 22050 * 3)
    audio = Audio(Assets(asset_folders(tmp_path)))
    audio.play("dashed")
    audio.play("hurt")
    lengths = [pygame.Channel(number).get_sound().get_length() for number in (4, 5)]
    audio.close()
    assert lengths[0] == pytest.approx(3, rel=0.1)
    assert lengths[1] < 1
    assert "hurt.ogg" in audio.problems[0]


def test_a_warning_is_heard_however_many_sounds_are_playing():
    audio = Audio(Assets([shipped("assets")]))
    for name in [name for name, sound in RECIPES.sounds.items() if not sound.warning]:
        audio.play(name)
    audio.play("closing_began")
    channel = pygame.Channel(1)
    busy = channel.get_busy() and channel.get_sound().get_length()
    audio.close()
    assert busy == pytest.approx(1.6)


def test_without_a_sound_device_the_game_plays_on(start_app, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no_such_driver")
    app = start_app(2)
    assert "silent" in app.toasts
    app.to_fight().wait_for("results")


def test_the_music_follows_the_match(start_app):
    app = start_app(2)
    audio = app.session.audio
    while not pygame.Channel(0).get_busy():
        app.frames()
        time.sleep(0.01)
    menu = pygame.Channel(0).get_sound()
    app.to_select().wait(1)
    assert pygame.Channel(0).get_sound() is menu
    heard = [app.to_fight() and audio.tune]
    app.wait(3.1)
    heard.append(audio.tune)
    app.wait_for("results")
    app.wait(0.1)
    assert not audio.ambience
    assert heard[0].startswith("battle_")
    assert [heard[1], audio.tune] == [f"{heard[0]}_tense", "victory"]
