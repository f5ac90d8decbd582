"""What a rollback costs, in ticks of the same match."""

import time
from collections import deque
from collections.abc import Mapping
from dataclasses import replace

from brawler.bench.fixtures import TICKS, Readings, one_in_each_arena
from brawler.match.match import Match, past_countdown
from brawler.protocol.command import Command
from brawler.rules.root import Rules

DEPTH = 8
_EVERY = 20


def costs(rules: Rules) -> Readings:
    """With eight people, whose tick is the cheaper, and with eight bots, who are copied too."""
    readings: Readings = {}
    for name, of_people in (("people", True), ("bots", False)):
        spent = dict.fromkeys(("tick", "snapshot", "restore", "rollback"), 0.0)
        rollbacks = played = 0
        for bots in map(past_countdown, one_in_each_arena(rules, 8)):
            match, inputs = _of_people(bots) if of_people else (bots, [{}] * TICKS)
            rollbacks, played = rollbacks + _time(match, inputs, spent), played + len(inputs)
        tick = spent["tick"] / played
        readings |= {
            f"tick_ms_8_{name}": round(tick * 1000, 3),
            f"snapshot_ticks_8_{name}": round(spent["snapshot"] / played / tick, 2),
            f"restore_ticks_8_{name}": round(spent["restore"] / rollbacks / tick, 2),
            f"rollback_ticks_8_{name}": round(spent["rollback"] / rollbacks / tick, 1),
        }
    return readings


def _of_people(bots: Match) -> tuple[Match, list[Mapping[int, Command]]]:
    """The same fight, with what the bots did sent as people's commands."""
    seats = tuple(replace(seat, skill=None) for seat in bots.setup.seats)
    inputs: list[Mapping[int, Command]] = []
    for _ in range(TICKS):
        bots.step()
        inputs.append(bots.commands)
    return past_countdown(Match(bots.first_rules, replace(bots.setup, seats=seats))), inputs


def _time(match: Match, inputs: list[Mapping[int, Command]], spent: dict[str, float]) -> int:
    """A rollback is a restore, and then each tick again with its snapshot. Returns how many."""
    clock, saved, rollbacks = time.perf_counter, deque([match.save()], maxlen=DEPTH + 1), 0
    for done, commands in enumerate(inputs, 1):
        start = clock()
        match.step(commands)
        stepped = clock()
        saved.append(match.save())
        spent["tick"] += stepped - start
        spent["snapshot"] += clock() - stepped
        if done % _EVERY == 0:
            start = clock()
            match.restore(saved[0])
            spent["restore"] += clock() - start
            for again in inputs[done - DEPTH : done]:
                match.step(again)
                saved.append(match.save())
            spent["rollback"] += clock() - start
            rollbacks += 1
    return rollbacks
