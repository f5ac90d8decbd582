import cProfile
import time
from unittest.mock import Mock

import pytest
from PIL import Image

from brawler.storage.replays import container
from brawler.storage.replays.reader import Replay
from tests.app_driver import LONG_ENOUGH_TO_REWIND
from tests.storage.replay_files import one_second, taped


def test_the_browser_keeps_plays_pauses_steps_seeks_and_jumps_to_kills(start_app):
    start_app(2, LONG_ENOUGH_TO_REWIND).to_results()
    app = start_app(1).open("replays")
    app.tap("y a")
    assert app.session.replays.library.is_kept(app.session.replays.library.all()[0])
    playback = app.game.stack.top._playback

    def moved(buttons, seconds=0):
        before = playback.index
        app.tap(buttons)
        app.wait(seconds)
        return playback.index - before

    assert moved("dpup dpup", 1) == pytest.approx(250, abs=8)
    assert moved("dpup", 1) == pytest.approx(16, abs=4)
    assert moved("dpleft") == pytest.approx(-120, abs=2)
    app.tap("a")
    assert [moved(button, 0.2) for button in ("", "dpright", "dpleft")] == [0, 1, -1]
    app.tap("rightshoulder")
    assert playback.index == playback.replay.kills()[0] - 90
    app.tap("b")
    assert app.screen == "replays"


def test_one_press_saves_a_gif_while_the_game_goes_on(start_app, home):
    app = start_app(2).to_results()
    app.tap("x a")
    assert app.screen == "match"
    for _ in range(1200):
        if "Saved" in app.toasts:
            break
        app.frames()
        time.sleep(0.1)
    with Image.open(next((home / "gifs").iterdir())) as gif:
        assert gif.n_frames > 60


def test_two_thousand_kept_replays_cost_a_frame_no_more_than_twenty(start_app, home):
    def calls_in_a_frame(count):
        (kept := home / "replays" / "kept").mkdir(parents=True, exist_ok=True)
        for number in range(count):
            (kept / f"2020-01-01_00-00-00_{number:03}.replay").write_bytes(one_second())
        app = start_app(1).open("replays")
        app.tap("dpup")
        app.game.paint()
        with cProfile.Profile() as profile:
            app.game.paint()
        app.tap("leftshoulder")
        assert app.game.stack.top.form.index == count - 13
        return sum(each.callcount for each in profile.getstats())

    few = calls_in_a_frame(20)
    assert calls_in_a_frame(2000) < few * 1.2


def test_a_replay_of_any_length_opens_without_being_read_through(start_app, monkeypatch):
    unpacked = Mock(wraps=container.unpacked)
    monkeypatch.setattr("brawler.storage.replays.reader.unpacked", unpacked)
    second = container.record_of(*list(container.records_in(taped()[0]))[1])
    app = start_app(0, replay=Replay(taped()[0] + second * 2000))
    app.wait(0.05)
    assert (app.screen, unpacked.call_count < 100) == ("replay", True)
