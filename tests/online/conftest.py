import numpy as np
import pytest

from tests.online.sofas import Night
from tests.online.wires import Wires


@pytest.fixture
def start_night(tmp_path, monkeypatch):
    monkeypatch.setattr("brawler.audio.library.SoundLibrary._put_first", lambda *_: None)
    monkeypatch.setattr("brawler.audio.library.synthesise", lambda _: np.zeros(64, np.float32))
    monkeypatch.setattr("brawler.app.play.attract_mode.AttractMode.tick", lambda _: None)
    monkeypatch.setattr("brawler.app.shell.window.Window.fit", lambda *_: None)
    monkeypatch.setattr("brawler.app.hot_reload.check_names", lambda *_: None)
    nights = []

    def start(trip=0.08, loss=0.02):
        nights.append(Night(tmp_path, trip, loss))
        return nights[-1]

    yield start
    for sofa in [sofa for night in nights for sofa in night.sofas]:
        sofa.leave()


@pytest.fixture
def night(start_night):
    return start_night()


@pytest.fixture
def wires():
    with Wires() as made:
        yield made
