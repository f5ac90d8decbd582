"""Users' own sound files and recipes sound, or are refused by name while the rest plays on."""

import pygame
import pytest

from brawler.audio.library import SoundLibrary
from brawler.audio.manager import Audio
from brawler.datafile.assets import Assets
from brawler.datafile.folders import asset_folders
from tests.asset_files import recording, write


def played(folder, name):
    """How long it lasts, how loud it is, and the notices."""
    audio = Audio(Assets(asset_folders(folder)))
    try:
        audio.play(name)
        sound = pygame.Channel(4).get_sound()
        return sound.get_length(), pygame.sndarray.array(sound).max(), " ".join(audio.problems)
    finally:
        audio.close()


SOUND = {
    "Dashed.WAV": recording(2, subtype="FLOAT"),
    "dashed.wav": recording(2, rate=48_000, channels=6, subtype="PCM_24"),
    "dashed.ogg": recording(2, "OGG", channels=2),
    "dashed.flac": recording(2, "FLAC"),
    "dashed.mp3": recording(2, "MP3"),
    "special_used.daimyo.wav": recording(2),
}
REFUSED = {
    "lasts 61 seconds": recording(61, "FLAC"),
    "1 samples a second": recording(50, rate=1),
    "it is empty": recording(0),
    "Save it as OGG or WAV": recording(1)[:30],
}


@pytest.mark.parametrize("name", SOUND)
def test_a_recording_is_played_at_the_usual_peak(tmp_path, name):
    write(tmp_path, {f"assets/sounds/{name}": SOUND[name]})
    seconds, peak, notices = played(tmp_path, name.lower().rpartition(".")[0])
    assert (seconds, peak, notices) == (pytest.approx(2, 0.15), pytest.approx(32_000, 0.1), "")


@pytest.mark.parametrize("cause", REFUSED)
def test_the_recipe_stands_in_for_a_recording_that_is_refused(tmp_path, cause):
    write(tmp_path, {"assets/sounds/dashed.wav": REFUSED[cause]})
    seconds, peak, notices = played(tmp_path, "dashed")
    assert seconds < 1 and peak > 20_000
    assert "sounds/dashed.wav" in notices and cause in notices


def test_one_bad_recipe_does_not_silence_the_rest(tmp_path):
    shrill = "{wave: noise, pitch: 16000, length: 0.1, repeat: 30, every: 0.1, climb: 4}"
    write(
        tmp_path, {"assets/sounds/a.yml": f"hurt: {{volume: 11}}\ndashed: {{voices: [{shrill}]}}"}
    )
    seconds, _, notices = played(tmp_path, "dashed")
    assert seconds == pytest.approx(3, 0.1) and "a.yml:1" in notices
    assert played(tmp_path, "hurt")[1] > 20_000


def test_a_recording_takes_a_tunes_place(tmp_path):
    assets = Assets(asset_folders(write(tmp_path, {"assets/music/menu.ogg": recording(3, "OGG")})))
    audio, library = Audio(assets), SoundLibrary(assets)
    library._make_tune("menu")
    seconds = library.tune("menu").get_length()
    library.close()
    audio.close()
    assert seconds == pytest.approx(3, 0.01)
