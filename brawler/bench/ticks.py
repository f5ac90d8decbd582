"""How fast the simulation runs without drawing, on one core."""

import importlib
import pkgutil
import statistics
import time
from importlib.util import find_spec

from brawler.bench.fixtures import TICKS, Readings, bots, one_in_each_arena
from brawler.match.match import Match, past_countdown
from brawler.protocol.command import SpawnThing
from brawler.protocol.setup import MatchSetup
from brawler.rules.maps.arena_draw import possible_arenas
from brawler.rules.root import Rules

_BASELINE, _BASELINE_STEPS = "knights_archers_zombies_v", 2000
_USUAL = {"star": 8, "wasp": 4}
"""A little over the mean in a match of eight."""


def tick_rates(rules: Rules) -> Readings:
    return {f"ticks_per_second_{count}": round(_tick_rate(rules, count)) for count in (4, 8)}


def baseline(_: Rules) -> Readings:
    """PettingZoo's four-agent arena with random actions, if it happens to be installed."""
    if find_spec("pettingzoo") is None:
        return {"pettingzoo_steps_per_second": None}
    family = importlib.import_module("pettingzoo.butterfly")
    names = [module.name for module in pkgutil.iter_modules(family.__path__)]
    newest = max(name for name in names if name.startswith(_BASELINE))
    arena = importlib.import_module(f"{family.__name__}.{newest}").parallel_env()
    arena.reset(seed=0)
    start = time.perf_counter()
    for _step in range(_BASELINE_STEPS):
        if not arena.agents:
            arena.reset()
        arena.step({agent: arena.action_space(agent).sample() for agent in arena.agents})
    return {"pettingzoo_steps_per_second": round(_BASELINE_STEPS / (time.perf_counter() - start))}


def crowding(rules: Rules) -> Readings:
    return {"tick_cost_of_ten_times_the_things": round(_crowded(rules, 10) / _crowded(rules, 1), 1)}


def _tick_rate(rules: Rules, count: int) -> float:
    seconds = 0.0
    for match in map(past_countdown, one_in_each_arena(rules, count)):
        start = time.perf_counter()
        for _ in range(TICKS):
            match.step()
        seconds += time.perf_counter() - start
    return len(possible_arenas(rules, "survival")) * TICKS / seconds


def _crowded(rules: Rules, times: int) -> float:
    """The median tick, with missiles and creatures topped up before each."""
    match = past_countdown(Match(rules, MatchSetup(seats=bots(rules, 8), mode="deathmatch")))
    costs = []
    for _ in range(TICKS // 2):
        looks = [item.look for item in match.frame().entities if item.pose != "die"]
        orders = [
            SpawnThing((match.tick + number) % 8, thing)
            for thing, usual in _USUAL.items()
            for number in range(usual * times - looks.count(thing))
        ]
        start = time.perf_counter()
        match.step(orders=orders)
        costs.append(time.perf_counter() - start)
    return statistics.median(costs)
