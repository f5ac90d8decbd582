"""Whatever `brawler check` accepts must play, record and keep everyone inside the arena."""

from random import Random

import pytest
from pydantic import BaseModel

from brawler import Match
from brawler.app.replays.recording import Recording
from brawler.bench.soak import RandomPlayer, random_setup
from brawler.datafile.schema import Range
from brawler.rules.loading.overrides import RuleOverrides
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


def extreme_rules(rng):
    """Sizes, spans, legends, talks and triggers' times are left out: other rules bind them."""
    bound = ("countdown", "least", "most", "radius", "hunt.speed")
    times = (".every", ".cooldown")
    passing = [name for name, it in rules_with().terrain.grounds.items() if it.covers]
    numbers = [
        (path, span)
        for path, span in ranges_in(rules_with())
        if not (path.endswith(bound) or (".triggers." in path and path.endswith(times)))
        and ".legend." not in path
        and ".talks." not in path
        and not (path.endswith(".lasts") and path.split(".")[2] in passing)
    ]
    overrides = RuleOverrides(tree_with(BUSY))
    ends = {path: rng.choice((span.low, span.high)) for path, span in rng.sample(numbers, 450)}
    assert overrides.change(ends) == []
    return overrides.rules


@pytest.mark.parametrize(("seed", "mode"), list(enumerate([*rules_with().modes, "village"])))
def test_rules_at_the_ends_of_their_ranges_play_without_an_error(seed, mode):
    rng = Random(seed)
    rules = extreme_rules(rng)
    while (setup := random_setup(rules, rng)).mode != mode:
        pass
    match = Match(rules, setup)
    recording, masher = Recording(match, None), RandomPlayer(match, rng)
    for _ in range(150):
        events = masher.step()
        recording.add(match.frame(), events)
        assert match.faults(caches=match.tick % 20 == 0) == []
    recording.end()
    replay = Replay(bytes(recording.recorder.data))
    assert [replay.moment(index).frame.tick for index in range(150)] == list(range(1, 151))
