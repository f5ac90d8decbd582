"""Whatever `brawler check` accepts must play, record and keep everyone inside the arena."""

from random import Random

import pytest
from pydantic import BaseModel

from brawler import Match
from brawler.app.replays.recording import Tape
from brawler.bench.soak import Masher, random_setup
from brawler.datafile.schema import Range
from brawler.rules.overrides import HouseRules
from brawler.storage.replays.reader import Replay
from tests.scenario import rules_with, tree_with

BUSY = """
match: {countdown: 0, powerups: {on_timer: 0.5}}
combat: {spirit: {start: 100}}
village: {day: 1}
"""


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
    bound = ("countdown", "least", "most", "radius", "hunt.speed")
    numbers = [(path, span) for path, span in ranges_in(rules_with()) if not path.endswith(bound)]
    house = HouseRules(tree_with(BUSY))
    ends = {path: dice.choice((span.low, span.high)) for path, span in dice.sample(numbers, 450)}
    assert house.change(ends) == []
    return house.rules


@pytest.mark.parametrize(
    ("seed", "mode"), list(enumerate([*rules_with().modes.by_id(), "village"]))
)
def test_rules_at_the_ends_of_their_ranges_play_without_an_error(seed, mode):
    dice = Random(seed)
    rules = extreme_rules(dice)
    while (setup := random_setup(rules, dice)).mode != mode:
        pass
    match = Match(rules, setup)
    tape, masher = Tape(match, None), Masher(match, dice)
    for _ in range(240):
        events = masher.step()
        tape.add(match.frame(), events)
        assert match.faults() == []
    tape.end()
    replay = Replay(bytes(tape.recorder.data))
    assert [replay.moment(index).frame.tick for index in range(240)] == list(range(1, 241))
