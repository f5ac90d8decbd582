"""What a trigger can do. A new effect is a field of `Effects`, a module here and a line below."""

from collections.abc import Callable
from typing import Any

from brawler.rules.composing.effects import Effects
from brawler.sim.core.queued import Actor, EffectContext
from brawler.sim.core.world import World
from brawler.sim.effects import (
    blast,
    boon,
    classes,
    gifts,
    hit,
    mechanisms,
    patch,
    places,
    seats,
    spawn,
    strike,
)
from brawler.sim.effects.budget import settle, spend

EFFECTS: dict[str, Callable[[World, Any, EffectContext], None]] = {
    "hit": hit.run,
    "blast": blast.run,
    "boon": boon.run,
    "strike": strike.run,
    "spawn": spawn.run,
    "become": mechanisms.become,
    "signal": mechanisms.signal,
    "ground": mechanisms.change_ground,
    "teleport": places.teleport,
    "swap": places.swap,
    "score": seats.score,
    "team": seats.change_team,
    "patch": patch.run,
    "give": gifts.give,
    "learn": gifts.teach,
    "recast": classes.recast,
}


def run_effects(world: World, effects: Effects, context: EffectContext) -> None:
    world.effects_began = world.arena.work.done
    _run_steps(world, effects, context)
    settle(world)


def _run_steps(world: World, effects: Effects, context: EffectContext) -> None:
    turned = _turned(context, effects.target) if effects.target else context
    for key, step in effects.steps:
        if not spend(world):
            return
        if key in EFFECTS:
            EFFECTS[key](world, step, turned)
        else:
            _run_steps(world, step, context)


def _turned(context: EffectContext, target: str) -> EffectContext:
    owner, source = context.owner, context.source
    whom = {
        "self": Actor(source.entity, source.seat if source.entity == owner.fighter else None),
        "other": context.other,
        "owner": Actor(owner.fighter or 0, owner.seat),
    }[target]
    return context._replace(other=whom, helped=whom)
