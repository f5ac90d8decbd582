import json
import time
from random import Random

import pytest
from PIL import Image

from brawler import Match
from brawler.match.crash_report import read_report
from brawler.match.rewind import RewindBuffer
from brawler.sim import step
from tests.match.test_determinism import mashing
from tests.scenario import bot_setup, rules_with

LONGER = """
modes: {survival: {lives: 1, time: 7}}
match: {arena: river_crossing, closing: {duration: 2, damage: 100}}
"""


def at_results(room):
    room.to_fight().wait_for("results")
    room.wait(1.5)
    return room


@pytest.mark.parametrize("mode", rules_with().modes)
def test_a_restored_match_given_the_same_commands_reaches_the_same_hash(mode):
    rules, rng = rules_with(), Random(2)
    party = list(rules.classes)[: 3 if mode == "showdown" else 8]
    match = Match(rules, bot_setup(party, skill=None, mode=mode))
    history = RewindBuffer(match)
    for _ in range(700):
        match.step(mashing(rng))
        history.note()
    twin = history.at(400)
    assert twin.tick == 400
    twin.follow(match.log.since(0), 700)
    assert twin.state_hash() == match.state_hash()


def test_only_a_fresh_held_press_skips_the_kill_cam(sofa):
    room = sofa(2).to_fight()
    room.pads[1].press("a")
    room.wait_for("kill_cam")
    for _ in range(12):
        room.tap("a")
        room.frames(4)
    assert room.screen == "kill_cam"
    room.pads[0].press("a")
    room.wait(0.6)
    assert room.screen == "results"


def test_the_kill_cam_can_be_turned_off(sofa):
    room = sofa(2)
    room.session.preferences.set_option("kill_cam", False)
    assert "kill_cam" not in [line["name"] for line in at_results(room).traced("screen")]


def test_a_retry_starts_five_seconds_before_the_end_and_changes_no_record(sofa):
    room = at_results(sofa(2, LONGER))
    real, wins = room.match, [seat.wins for seat in room.party]
    room.tap("y")
    room.wait(1.5)
    assert (room.screen, room.match.tick) == ("retry", real.result.ticks - 300)
    room.wait(0.6)
    room.tap("a")
    assert room.traced("dashed")[-1]["seat"] == 0
    room.wait_for("results")
    assert room.match is real
    assert [seat.wins for seat in room.party] == wins
    assert len(room.session.replays.library.all()) == 1


def test_the_dojo_saves_restores_and_rewinds(sofa):
    room = sofa(1).open("dojo")
    start = room.at(0)
    room.tap("start")
    room.choose("Save this")
    for way_back, seconds in (("Back to the saved", 7), ("Rewind", 4)):
        room.tap("a")
        room.wait(seconds)
        assert room.at(0) != start
        room.tap("start")
        room.choose(way_back)
        assert room.at(0) == start


def test_the_browser_keeps_plays_pauses_steps_seeks_and_jumps_to_kills(sofa):
    at_results(sofa(2, LONGER))
    room = sofa(1).open("replays")
    room.tap("y a")
    assert room.session.replays.library.is_kept(room.session.replays.library.all()[0])
    playback = room.game.stack.top._playback

    def moved(buttons, seconds=0):
        before = playback.index
        room.tap(buttons)
        room.wait(seconds)
        return playback.index - before

    assert moved("dpup dpup", 1) == pytest.approx(250, abs=8)
    assert moved("dpup", 1) == pytest.approx(16, abs=4)
    assert moved("dpleft") == pytest.approx(-120, abs=2)
    room.tap("a")
    assert [moved(button, 0.2) for button in ("", "dpright", "dpleft")] == [0, 1, -1]
    room.tap("rightshoulder")
    assert playback.index == playback.replay.kills()[0] - 90
    room.tap("b")
    assert room.screen == "replays"


def test_one_press_saves_a_gif_while_the_game_goes_on(sofa, home):
    room = at_results(sofa(2))
    room.tap("x a")
    assert room.screen == "match"
    for _ in range(1200):
        if "Saved" in room.toasts:
            break
        room.frames()
        time.sleep(0.1)
    with Image.open(next((home / "gifs").iterdir())) as film:
        assert film.n_frames > 60


def test_a_disk_that_cannot_be_written_never_interrupts_a_match(sofa, home):
    home.mkdir()
    (home / "replays").touch()
    room = sofa(2).to_fight()
    room.wait_for("kill_cam")
    assert "cannot be saved" in room.toasts


def test_a_crash_is_reported_returns_to_the_title_and_can_be_run_again(sofa, home, monkeypatch):
    def faulty(world):
        if len(world.players) == 2 and world.tick == 260:
            raise ZeroDivisionError("on purpose")

    room = sofa(2, debug=True).to_fight()
    room.pads[0].stick("left", 0.7, -0.3)
    room.tap("a x leftstick b")
    monkeypatch.setattr(step, "SYSTEMS", (faulty, *step.SYSTEMS))
    while room.screen == "match":
        state = room.match.state_hash()
        room.game.frame(1 / 60)
    (path,) = (home / "reports").iterdir()
    assert (room.screen, str(path) in room.toasts) == ("title", True)
    assert "ZeroDivisionError: on purpose" in json.loads(path.read_text())["traceback"]
    match, log, tick = read_report(path.read_text())
    match.follow(log, tick)
    assert (tick, match.state_hash()) == (260, state)
    with pytest.raises(ZeroDivisionError):
        match.follow(log, tick + 1)
