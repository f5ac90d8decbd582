"""Helps a fighter or a monster, and its allies nearby."""

from brawler.protocol.events.powers import SpiritGained
from brawler.protocol.portable_math import length
from brawler.rules.composing.effects import Buff
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import gain_spirit, heal
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import FIGHTERS


def run(world: World, boon: Buff, context: EffectContext) -> None:
    if context.source.entity in world.enemies and context.source.entity in world.things:
        _help_monsters(world, boon, context)
        return
    target = context.helped.entity
    owner = world.owners[target] if target in world.fighters else context.owner
    nearby = world.arena.space.touching(context.at, boon.radius, FIGHTERS) if boon.radius else []
    helped = [
        other
        for _, other, _ in nearby
        if other != target and not owner.opposes(world.owners[other])
    ]
    if target in world.fighters and not boon.allies_only:
        helped.append(target)
    for entity in helped:
        heal(world, entity, boon.heal)
        if boon.spirit:
            gain_spirit(world, entity, boon.spirit)
            world.emit(SpiritGained(world.ref(entity)))
        if boon.cleanses:
            statuses.end_those_that(world, entity, "harmful")
        statuses.give(world, entity, boon.statuses)


def _help_monsters(world: World, boon: Buff, context: EffectContext) -> None:
    """Champions are left to fend for themselves."""
    world.arena.work.done += 4 * len(world.enemies)
    for entity, name in list(world.enemies.items()):
        if entity == context.source.entity:
            is_helped = not boon.allies_only
        else:
            is_near = length(world.bodies[entity].at - context.at) < boon.radius
            is_helped = is_near and not world.rules.enemies[name].power
        if is_helped:
            heal(world, entity, boon.heal * world.scalings[entity]["health"])
            statuses.give(world, entity, boon.statuses)
