from random import Random

import numpy as np
import pygame
import pytest

from brawler.audio.library import SoundLibrary
from brawler.audio.manager import Audio
from brawler.audio.playlist import Playlist, is_battle_tune
from brawler.datafile.assets import Assets
from brawler.datafile.folders import asset_folders, shipped
from brawler.lint.asset_check import check_files, check_names
from tests.asset_files import recording, write
from tests.audio.test_sound import RECIPES
from tests.scenario import rules_with

SUITS = {name: tune.suits for name, tune in RECIPES.music.items() if is_battle_tune(name)}
THEMES = sorted({theme for themes in SUITS.values() for theme in themes})


@pytest.fixture
def library():
    assets = Assets([shipped("assets")])
    audio = Audio(assets)
    yield SoundLibrary(assets)
    audio.close()


def made(library, name):
    """The worker's job, done here so that nothing need wait."""
    library._wanted_tune = name
    library._change_tune(name)
    return library.tune(name)


@pytest.mark.parametrize("themes", [["tidal"], ["a_mods_own"], THEMES])
def test_no_tune_comes_back_before_the_rest_have_had_their_turn(themes):
    playlist, rng, count = Playlist(SUITS), Random(1), len(SUITS)
    evening = [playlist.draw(rng.choice(themes), seed) for seed in range(count * 8)]
    assert count >= 14
    for start in range(0, len(evening), count):
        assert set(evening[start : start + count]) == set(SUITS)
    assert not [at for at, name in enumerate(evening) if name in evening[at + 1 : at + count // 2]]


def test_a_theme_gets_its_own_tunes_first():
    for theme in THEMES:
        playlist, own = Playlist(SUITS), {name for name in SUITS if theme in SUITS[name]}
        assert {playlist.draw(theme, seed) for seed in range(len(own))} == own


def test_every_fight_tune_has_sections_and_a_faster_twin():
    for name in SUITS:
        tune = RECIPES.music[name]
        assert tune.steps >= 4 * tune.section
        assert RECIPES.music[f"{name}_tense"].step < tune.step


def test_a_tune_that_comes_back_starts_a_section_on(library):
    tune = RECIPES.music["battle_one"]
    first = pygame.sndarray.array(made(library, "battle_one"))[:, 0] / 32768
    made(library, "victory")
    again = pygame.sndarray.array(made(library, "battle_one"))[:, 0] / 32768
    later = np.roll(first, -round(tune.section * tune.step * 44_100))
    assert np.corrcoef(again, later)[0, 1] > 0.95
    assert np.corrcoef(again, first)[0, 1] < 0.9


def test_only_the_tunes_in_use_are_kept(library):
    for name in ("battle_one", "victory", "battle_two"):
        made(library, name)
    assert set(library._tunes) == {"victory", "battle_two", "battle_two_tense"}


def test_a_mods_tunes_take_their_turns_and_play_on_without_a_twin(tmp_path):
    files = {
        "assets/music/battle_taped.wav": recording(0.2),
        "assets/music/battles.yaml": "battle_mine: {extends: battle_one, suits: [moon_base]}",
    }
    assets = Assets(asset_folders(write(tmp_path, files)))
    check_files(assets)
    check_names(assets, rules_with().source)
    audio = Audio(assets)
    drawn = [audio.next_battle_tune("moon_base", seed) for seed in range(4)]
    audio.tune = "battle_taped"
    audio.raise_tension()
    audio.close()
    assert [each for each in assets.problems if str(tmp_path) in str(each)] == []
    assert drawn[0] == "battle_mine"
    assert set(drawn[1:]) == {"battle_one", "battle_two", "battle_taped"}
    assert audio.tune == "battle_taped"
