import time

import pytest
from PIL import Image

from tests.app_driver import LONG_ENOUGH_TO_REWIND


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


def test_a_disk_that_cannot_be_written_never_interrupts_a_match(start_app, home):
    home.mkdir()
    (home / "replays").touch()
    app = start_app(2).to_fight()
    app.wait_for("kill_cam")
    assert "cannot be saved" in app.toasts
