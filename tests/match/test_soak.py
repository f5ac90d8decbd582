import math
from functools import cache

import pytest

from brawler import Match
from brawler.bench.soak import hurried, soak
from brawler.rules.loading.overrides import RuleOverrides
from tests.scenario import bot_setup, rules_with, tree_with


@cache
def brisk():
    return hurried(RuleOverrides(tree_with()))


@pytest.mark.parametrize("seed", range(1, 13))
def test_a_slice_of_the_soak_finds_nothing(seed):
    outcome = soak(rules_with(), brisk(), seed)
    assert outcome.fault is None
    assert outcome.ticks > 0


@pytest.mark.parametrize(
    ("store", "field", "value", "cause"),
    [
        ("bodies", "at", -3 + 4j, "outside"),
        ("bodies", "at", 5.5 + 1.5j, "inside a solid"),
        ("bodies", "velocity", math.nan, "not finite"),
        ("vitals", "health", 999, "health"),
        ("fighters", "stars", -1, "stars"),
    ],
)
def test_the_checks_notice(store, field, value, cause):
    match = Match(rules_with(), bot_setup(["ninja"] * 2, arena="castle_yard"))
    assert match.faults() == []
    setattr(getattr(match._world, store)[match._world.players[0].entity], field, value)
    assert cause in match.faults()[0]
