"""The slowest tick under rules that are valid, and written to be as costly as they can."""

import time
from typing import Any

from brawler.bench.fixtures import Readings, bots
from brawler.datafile.node import Node, merge
from brawler.datafile.problem import Place
from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup
from brawler.rules.composing.stats import Stats
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.layers import as_layer
from brawler.rules.root import Rules

Files = dict[str, Any]

_TICKS, _SIEGE_TICKS = 120, 1600
_STATUSES = {f"s{number}": 0.3 for number in range(64)}
_BLAST = {"blast": {"radius": 12, "hit": {"damage": 1, "knockback": 40, "non_lethal": True}}}
_WANDER: Files = {"wander": {"speed": 60, "turn_every": 0.05}, "radius": 0.05}
_MISSILE = {"speed": 60, "range": 40, "pierces": True, "tramples": True, "hit": {"damage": 1}}
_HUNT = {"speed": 20, "sight": 40, "reach": 1, "windup": 0.02, "rest": 0, "effects": _BLAST}
_CHARGE = {"sight": 40, "signal": 0, "speed": 60, "range": 40, "rest": 0}
_EVERY_STAT = dict.fromkeys(Stats.model_fields, 1.001)


def _each_tick(effects: Files) -> Files:
    return {"event": "timer", "every": 0.01, "effects": effects}


def _swarm(files: Files | None = None, **traits: Any) -> Files:
    """Every fighter spawns these things, tick after tick."""
    pest = {"name": "Pest", "look": "crate", "radius": 0.3, "health": 10_000} | traits
    spawn = {"spawn": {"thing": "pest", "count": 80, "scatter": 5, "spread": 360}}
    trial = {"triggers": {"swarm": _each_tick(spawn)}}
    return {"hazards": {"pest": pest}, "mutators": {"trial": trial}} | (files or {})


def _statuses(**keys: Any) -> Files:
    return {"statuses": {name: {"name": name} | keys for name in _STATUSES}}


def _laying(patch: Files, seconds: float) -> Files:
    names = [f"p{number}" for number in range(60)]
    triggers = {
        name: _each_tick({"patch": {"name": name, "to": "everyone", "seconds": seconds}})
        | {"condition": {"chance": 0.1}}
        for name in names
    }
    return {"patches": dict.fromkeys(names, patch), "mutators": {"trial": {"triggers": triggers}}}


def _siege(raider: str) -> Files:
    nights = {"most_at_once": 300, "arrival": 0.05, "longest": 600}
    return {
        "village": {"day": 0.05, "nights": nights, "waves": [{"raiders": {"horde": 500}}]},
        "enemies": {"horde": {"extends": raider, "health": 100, "attack": 0}},
    }


TRIALS: dict[str, Files] = {
    "chain": _swarm(
        health=1,
        on_end={
            "blast": {"radius": 3, "hit": {"damage": 1}},
            "spawn": {"thing": "pest", "count": 3},
        },
        lifetime={"least": 0, "most": 1},
    ),
    "pulses": _swarm(pulse={"every": 0.05, "effects": _BLAST}),
    "traps": _swarm(radius=12, trap={"rearm": 0.05, "effects": _BLAST}),
    "hunters": _swarm(hunt=_HUNT, radius=0.05, lure=True, blocks=["sight", "missiles"]),
    "chargers": _swarm(**_WANDER, charge=_CHARGE, touch={"effects": _BLAST}, blocks=["sight"]),
    "nests": _swarm(**_WANDER, nest={"thing": "rock", "most": 12, "after": 0.05}),
    "missiles": _swarm(radius=12, missile=_MISSILE | {"speed": 1}),
    "smoke": _swarm(**_WANDER, conceals=True),
    "shadows": _swarm(**_WANDER, shadow=40, light=3),
    "lights": _swarm(shadow=4, light=1, lifetime={"least": 0, "most": 1}),
    "walls": _swarm(blocks=["feet"], radius=0.1, lifetime={"least": 0, "most": 1}),
    "no_room": _swarm(blocks=["feet"], radius=6),
    "swell": _swarm(swell={"least": 600, "most": 600}, blocks=["missiles", "sight"]),
    "spread": _swarm(
        _statuses(spreads=40, damage=1, modifiers=_EVERY_STAT),
        catches=dict.fromkeys(_STATUSES, 1),
        pulse={"every": 0.5, "effects": {"blast": {"radius": 12, "hit": {"statuses": _STATUSES}}}},
    ),
    "triggers": _swarm(triggers={f"t{number}": _each_tick({"score": 0}) for number in range(300)}),
    "stacks": _laying(
        {"most": 99, "modifiers": _EVERY_STAT, "triggers": {"t": _each_tick(_BLAST)}}, 0
    ),
    "rule_changes": _laying({"rules": {"classes": {"ninja": {"armor": 1}}, "props": {}}}, 0.02),
    "slimes": _siege("slime"),
    "bandits": _siege("bandit"),
}


def trial_match(rules: Rules, name: str) -> Match:
    files = TRIALS[name]
    for more in files, {"match": {"countdown": 0}, "mutators": {"trial": {}}}:
        rules = build_rules(merge(rules.source, as_layer(Node.of(more, Place(name)))))
    mode, seats = ("village", 4) if "village" in files else ("deathmatch", 8)
    return Match(rules, MatchSetup(seats=bots(rules, seats), mode=mode, mutators=("trial",)))


def worst_ticks(rules: Rules) -> Readings:
    return {f"worst_tick_ms_{name}": _worst(trial_match(rules, name)) for name in TRIALS}


def _worst(match: Match) -> float:
    """Of processor time, with the frame."""
    worst = 0.0
    for _ in range(_SIEGE_TICKS if match.mode_rules.cooperative else _TICKS):
        start = time.process_time()
        match.step()
        match.frame()
        worst = max(worst, time.process_time() - start)
    return round(worst * 1000)
