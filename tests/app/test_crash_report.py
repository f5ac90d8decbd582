import json

import pytest

from brawler.match.crash_report import read_report
from brawler.sim import step


def test_a_crash_is_reported_returns_to_the_title_and_can_be_run_again(
    start_app, home, monkeypatch
):
    def faulty(world):
        if len(world.players) == 2 and world.tick == 260:
            raise ZeroDivisionError("on purpose")

    app = start_app(2, debug=True).to_fight()
    app.pads[0].stick("left", 0.7, -0.3)
    app.tap("a x leftstick b")
    monkeypatch.setattr(step, "SYSTEMS", (faulty, *step.SYSTEMS))
    while app.screen == "match":
        state = app.match.state_hash()
        app.game.frame(1 / 60)
    app.session.saver.wait()
    (path,) = (home / "reports").iterdir()
    assert (app.screen, str(path) in app.toasts) == ("title", True)
    assert "ZeroDivisionError: on purpose" in json.loads(path.read_text())["traceback"]
    match, log, tick = read_report(path.read_text())
    match.follow(log, tick)
    assert (tick, match.state_hash()) == (260, state)
    with pytest.raises(ZeroDivisionError):
        match.follow(log, tick + 1)
