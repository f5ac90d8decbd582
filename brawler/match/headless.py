"""Plays a bot match to its end, and counts what happened."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from brawler.match.match import Match
from brawler.match.user_bots import UserBot, UserBots, with_user_bots
from brawler.protocol.events.base import topic_of
from brawler.protocol.events.match import Died
from brawler.protocol.setup import MatchSetup, Result
from brawler.rules.root import Rules


class MatchStats(NamedTuple):
    """`events` counts each kind, and `topics` each kind.topic, such as `powerup_used.mine`."""

    seed: int
    result: Result
    state_hash: str
    events: Counter[str]
    topics: Counter[str]
    mode: str
    arena: str
    deaths_by: Counter[str]


def play_out(
    rules: Rules, setup: MatchSetup, most_ticks: float = math.inf, bots: Sequence[UserBot] = ()
) -> MatchStats:
    """One that is cut short is lost, and has no standings."""
    match, theirs = Match(rules, with_user_bots(setup, bots)), UserBots(bots)
    events: Counter[str] = Counter()
    topics: Counter[str] = Counter()
    deaths: Counter[str] = Counter()
    while (result := match.result) is None and match.tick < most_ticks:
        for event in match.step(theirs.commands(match.perceive)):
            events[event.kind] += 1
            if isinstance(event, Died):
                deaths[event.means] += 1
            if topic := topic_of(event):
                topics[f"{event.kind}.{topic}"] += 1
    result = result or Result(match.tick, (), (), defeat=True)
    return MatchStats(
        setup.seed, result, match.state_hash(), events, topics, match.mode, match.arena, deaths
    )
