import gc
import os
import shutil
import sys
from functools import lru_cache
from itertools import count
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import settings

from brawler.app.shell.gc_tuning import sweep_memory
from brawler.cli.main import main
from brawler.view.renderer import Accessibility
from brawler.view.world.terrain import ground
from tests.app_driver import AppDriver, renderer
from tests.phones.browser import QUIET, Handset

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "BRAWLER_LISTEN": "127.0.0.1",
}
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each subprocess would compile the game.
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")
_matches, _MATCHES_A_SWEEP = count(), 100


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real user's folder."""
    monkeypatch.setenv("BRAWLER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_speakers(monkeypatch):
    """Importing PettingZoo names another driver."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def no_patience_at_quit(monkeypatch):
    """A test that leaves its disk broken should not wait for it."""
    monkeypatch.setattr("brawler.storage.saver.PATIENCE_AT_QUIT", 0)


@pytest.fixture(autouse=True)
def few_sweeps(monkeypatch):
    """The game sweeps before each match. Over the heap of a whole suite, that takes a second."""
    for screen in "play.match_base", "series.reel":
        monkeypatch.setattr(
            f"brawler.app.screens.{screen}.sweep_memory",
            lambda: next(_matches) % _MATCHES_A_SWEEP or sweep_memory(),
        )


@pytest.fixture(autouse=True, scope="session")
def long_lived():
    """The game bakes one arena's ground at a time. Tests go to and fro between the same few."""
    gc.freeze()
    gc.set_threshold(50_000)
    with patch.object(ground, "_kept", lru_cache(12)(ground._kept.__wrapped__)):
        yield


@pytest.fixture
def still_camera(monkeypatch):
    """For tests that compare one place in two pictures."""
    monkeypatch.setattr(renderer(), "accessibility", Accessibility(shake=0, still_camera=True))


@pytest.fixture
def brawler(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["brawler", *map(str, arguments)])
        with pytest.raises(SystemExit) as finish:
            main()
        return finish.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def backdrop():
    """Bots fight behind the menus, as they do for a player. Few tests need wait for that."""


@pytest.fixture
def start_app(request, monkeypatch):
    """Starts the real application, with virtual pads."""
    if "audio" not in request.path.parts:
        # Every start would compose the music and make the sounds again.
        monkeypatch.setattr("brawler.audio.library.SoundLibrary._put_first", lambda *_: None)
        monkeypatch.setattr("brawler.audio.library.synthesise", lambda _: np.zeros(64, np.float32))
    if {"assets", "mods", "workshop"}.isdisjoint(request.path.parts):
        # And would look up every name in the shipped art.
        monkeypatch.setattr("brawler.app.hot_reload.check_names", lambda *_: None)
    if "backdrop" not in request.fixturenames:
        monkeypatch.setattr("brawler.app.play.attract_mode.AttractMode.tick", lambda _: None)
    drivers = []

    def start(*args, **options):
        while drivers:
            drivers.pop().leave()
        drivers.append(AppDriver(*args, **options))
        return drivers[-1]

    yield start
    while drivers:
        drivers.pop().leave()
    renderer().accessibility = Accessibility()
    if renderer().scale != 1:
        renderer().resize(720)


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("BRAWLER_TESTS_CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.skip("needs Chromium: put `chromium` on the PATH, or set BRAWLER_TESTS_CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def open_phone(browser):
    handsets = []

    def open_one(*args, **options):
        handsets.append(Handset(browser, *args, **options))
        return handsets[-1]

    yield open_one
    for handset in handsets:
        handset.context.close()
    assert [fault for handset in handsets for fault in handset.faults] == []
