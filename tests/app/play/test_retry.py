from random import Random

import pytest

from brawler import Match
from brawler.match.rewind import RewindBuffer
from tests.app_driver import LONG_ENOUGH_TO_REWIND
from tests.match.test_determinism import mashing
from tests.scenario import bot_setup, rules_with


@pytest.mark.parametrize("mode", rules_with().modes)
def test_a_restored_match_given_the_same_commands_reaches_the_same_hash(mode):
    rules, rng = rules_with(), Random(2)
    party = list(rules.classes)[: 3 if mode == "showdown" else 8]
    match = Match(rules, bot_setup(party, skill=None, mode=mode))
    history = RewindBuffer(match)
    for _ in range(330):
        match.step(mashing(rng))
        history.note()
    twin = history.at(200)
    assert twin.tick == 200
    twin.follow(match.log.since(0), 330)
    assert twin.state_hash() == match.state_hash()


def test_a_retry_starts_five_seconds_before_the_end_and_changes_no_record(start_app):
    app = start_app(2, LONG_ENOUGH_TO_REWIND).to_results()
    real, wins = app.match, [seat.wins for seat in app.party]
    app.tap("y")
    app.wait(1.5)
    assert (app.screen, app.match.tick) == ("retry", real.result.ticks - 300)
    app.wait(0.6)
    app.tap("a")
    assert app.traced("dashed")[-1]["seat"] == 0
    app.wait_for("results")
    assert app.match is real
    assert [seat.wins for seat in app.party] == wins
    assert len(app.session.replays.library.all()) == 1
