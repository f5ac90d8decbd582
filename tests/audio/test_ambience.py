import time

import numpy as np
import pygame
import pytest

from brawler import Match
from brawler.audio.ambience import AMBIENT, DEFAULT, ambience_names, read_ambiences
from brawler.audio.bed import weave
from brawler.audio.manager import Audio
from brawler.audio.synth import RATE, synthesise
from brawler.datafile.assets import Assets
from brawler.datafile.folders import asset_folders, shipped
from brawler.protocol.hud import Lighting
from tests.asset_files import recording, write
from tests.audio.test_sound import RECIPES
from tests.scenario import bot_setup, rules_with

ASSETS = Assets([shipped("assets")])
AMBIENCES = read_ambiences(ASSETS, RECIPES.sounds)
BED, CALLS = 12, (13, 14)


def until_the_bed_plays(step):
    for _ in range(3000):
        step()
        if pygame.Channel(BED).get_busy():
            return pygame.Channel(BED).get_sound()
        time.sleep(0.01)
    raise AssertionError("no ambience began")


def test_every_arenas_theme_has_an_ambience_and_a_tune():
    themes = {arena.theme for arena in rules_with().arenas.values()}
    assert themes - AMBIENCES.keys() == set()
    assert themes - {theme for tune in RECIPES.music.values() for theme in tune.suits} == set()
    assert len({repr(AMBIENCES[theme]) for theme in themes}) == len(themes)


def test_every_ambient_sound_is_used():
    used = {AMBIENT + name for it in AMBIENCES.values() for name in (*it.patter, *it.calls)}
    assert used == {name for name in RECIPES.sounds if name.startswith(AMBIENT)}


@pytest.mark.parametrize("name", ["tidal", "mill", "pond"])
def test_a_bed_loops_without_a_click_or_a_gap(name):
    bed = weave(
        AMBIENCES[name], lambda it: synthesise(RECIPES.sounds[AMBIENT + it])[:, None] * [1, 1]
    )
    assert np.abs(bed[0] - bed[-1]).max() < np.percentile(np.abs(np.diff(bed, axis=0)), 99)
    assert min(bed[: RATE // 20].std(), bed[-RATE // 20 :].std()) > 0.01
    assert np.abs(bed).max() < 1


def test_it_is_quiet_and_follows_the_effects_volume():
    audio, heard = Audio(ASSETS), []
    audio.ambience = ("storm",)
    until_the_bed_plays(lambda: audio.pass_time(0.001))
    for music, effects in ((0, 1), (1, 0)):
        audio.set_volumes(music, effects)
        audio.pass_time(1)
        heard.append(pygame.Channel(BED).get_volume())
    audio.close()
    assert 0.1 > heard[0] > heard[1] == 0


def test_calls_come_now_and_then():
    audio = Audio(ASSETS)
    audio.ambience = ("tidal",)
    until_the_bed_plays(lambda: audio.pass_time(0.001))
    calls = 0
    for _ in range(90):
        audio.pass_time(1)
        for channel in map(pygame.Channel, CALLS):
            calls += channel.get_busy()
            channel.stop()
    audio.close()
    assert 6 <= calls <= 14


@pytest.mark.parametrize(("theme", "seconds"), [("moon_base", 2), ("has_none", 16)])
def test_a_mods_theme_has_its_recording_or_else_the_default(tmp_path, theme, seconds):
    folder = write(tmp_path, {"assets/ambience/moon_base.wav": recording(2)})
    audio = Audio(Assets(asset_folders(folder)))
    audio.ambience = (theme, DEFAULT)
    length = until_the_bed_plays(lambda: audio.pass_time(0.01)).get_length()
    audio.close()
    assert length == pytest.approx(seconds, abs=0.05)


def test_it_is_heard_in_a_fight_but_not_in_a_pause_or_a_menu(start_app):
    app = start_app(2)
    assert not app.to_select().session.audio.ambience
    app.to_fight()
    bed = until_the_bed_plays(app.frames)
    app.tap("start")
    app.wait(0.7)
    assert (app.screen, pygame.Channel(BED).get_busy()) == ("pause", False)
    app.tap("start")
    app.wait(0.1)
    assert pygame.Channel(BED).get_sound() is bed


def test_the_village_sounds_of_its_night_and_its_weather():
    frame = Match(rules_with(), bot_setup(["ninja"], "easy", mode="village")).frame()

    def heard(lighting):
        names = ambience_names(frame._replace(hud=frame.hud._replace(lighting=lighting)))
        return next(name for name in names if name in AMBIENCES)

    moods = [Lighting(), Lighting(1), Lighting(1, "storm"), Lighting(1, "fog")]
    assert [heard(each) for each in moods] == [
        "village",
        "village_night",
        "village_storm",
        "village_night",
    ]
