"""Whatever `brawler check` accepts must play, record and keep everyone inside the arena."""

import cmath
from random import Random

import pytest
from pydantic import BaseModel

from brawler import Match
from brawler.app.taping import Tape
from brawler.datafile.schema import Range
from brawler.rules.house import HouseRules
from brawler.sim.motion import is_free
from brawler.storage.replay import Replay
from tests.match.test_determinism import mashing
from tests.scenario import bot_setup, rules_with, tree_with

BUSY = "match: {countdown: 0, powerups: {on_timer: 0.5}}\ncombat: {spirit: {start: 100}}"


def ranges_in(value, path=()):
    """The path and the range of every number in the rules."""
    if isinstance(value, dict):
        for key, entry in value.items():
            yield from ranges_in(entry, (*path, key))
    elif isinstance(value, BaseModel):
        for key, field in type(value).model_fields.items():
            yield from (
                (".".join((*path, key)), each) for each in field.metadata if isinstance(each, Range)
            )
            yield from ranges_in(getattr(value, key), (*path, key))


def extreme_rules(dice):
    """Sizes and spans are left out, because they must agree with the maps and with each other."""
    bound = ("countdown", "least", "most", "radius")
    numbers = [(path, span) for path, span in ranges_in(rules_with()) if not path.endswith(bound)]
    house = HouseRules(tree_with(BUSY))
    ends = {path: dice.choice((span.low, span.high)) for path, span in dice.sample(numbers, 250)}
    assert house.change(ends) == []
    return house.rules


@pytest.mark.parametrize("seed", range(6))
def test_rules_at_the_ends_of_their_ranges_play_without_an_error(seed):
    dice = Random(seed)
    rules = extreme_rules(dice)
    mode, classes = dice.choice(list(rules.modes.by_id())), dice.sample(list(rules.classes), 8)
    match = Match(rules, bot_setup(classes, dice.choice((None, "hard")), mode=mode, seed=seed))
    tape, world = Tape(match, None), match._world
    for _ in range(240):
        events = match.step(mashing(dice))
        tape.add(match.frame(), events)
        for entity in world.fighters:
            body, vitals = world.bodies[entity], world.vitals[entity]
            assert cmath.isfinite(body.at)
            assert is_free(world, body.at, body.radius - 0.02)
            assert 0 < vitals.health <= vitals.full
    replay = Replay(bytes(tape.recorder.data))
    assert [replay.moment(index).frame.tick for index in range(240)] == list(range(1, 241))
