"""Where standing still is a disguise, bots take turns to lie in wait."""

from brawler.protocol.perception import Goal, Intent
from brawler.protocol.units import Entity, ticks
from brawler.rules.composing.traits import Trigger
from brawler.sim.combat import statuses
from brawler.sim.core.world import World

_TURN, _TURNS = ticks(4), 3
_POUNCE, _WORTH = 3.0, 1.0
"""Tiles. Any other goal comes first."""


def waiting_goals(world: World, entity: Entity) -> tuple[Goal, ...]:
    timers = world.triggers.get(entity, {}).get("timer", ())
    if not any(_hides_the_still(world, it.trigger) for it in timers):
        return ()
    if (world.tick // _TURN + entity) % _TURNS or statuses.has(world, entity, "exposes"):
        return ()
    return (Goal(Intent.GUARD, world.bodies[entity].at, _WORTH, _POUNCE),)


def _hides_the_still(world: World, trigger: Trigger) -> bool:
    boon = trigger.effects.first("boon") if trigger.condition.still_for else None
    return boon is not None and not world.rules.statuses_that["disguises"].isdisjoint(boon.statuses)
