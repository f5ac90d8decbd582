import json
from dataclasses import dataclass
from random import Random

import pytest

from brawler import Match
from brawler.match.crash_report import OtherVersionError, read_report, write_report
from brawler.protocol.command import ChangeClass, Order
from brawler.rules.root import ReplaceRules
from tests.match.test_determinism import mashing
from tests.scenario import bot_setup, rules_with

QUICK = "match: {countdown: 0}"


def new_match():
    return Match(rules_with(QUICK), bot_setup(["ninja", "ronin"], skill=None, seed=10**30))


def test_a_report_plays_to_the_same_state_through_orders_and_new_rules():
    match, rng = new_match(), Random(1)
    orders = {
        20: [ChangeClass(0, "sapper")],
        40: [ReplaceRules(rules_with(QUICK, "classes: {ronin: {health: 500}}"))],
    }
    for tick in range(100):
        match.step(mashing(rng), orders.get(tick, ()))
    again, log, tick = read_report(write_report(match, "Oops"))
    again.follow(log, tick)
    assert (tick, again.state_hash()) == (100, match.state_hash())


def test_a_new_kind_of_order_is_carried():
    @dataclass(frozen=True, slots=True)
    class RingBell(Order):
        times: int

    match = new_match()
    match.log.add(0, {}, [RingBell(3)])
    assert read_report(write_report(match, "Oops"))[1][0].orders == [RingBell(3)]


@pytest.mark.parametrize("older", [{"format": 1, "log": []}, {"version": "0.0.1"}])
def test_a_report_from_another_version_says_so(older):
    report = json.loads(write_report(new_match(), "Oops")) | older
    with pytest.raises(OtherVersionError, match="the version that wrote it"):
        read_report(json.dumps(report))


@pytest.mark.parametrize("field", ["log", "setup", "rules", "tick"])
def test_a_damaged_report_raises_value_error(field):
    report = json.loads(write_report(new_match(), "Oops"))
    report[field] = {} if field == "rules" else "AAAA"
    with pytest.raises(ValueError, match=r"Expected|is missing"):
        read_report(json.dumps(report))
