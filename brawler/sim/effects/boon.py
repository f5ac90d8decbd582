"""Helps whoever set off the trigger, and its allies nearby."""

from brawler.protocol.events import SpiritGained
from brawler.rules.effects import Boon
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import gain_spirit, heal
from brawler.sim.core.world import World
from brawler.sim.effects.trigger import Trigger
from brawler.sim.spatial.collision import FIGHTERS


def run(world: World, boon: Boon, trigger: Trigger) -> None:
    owner = world.owners[trigger.target] if trigger.target in world.fighters else trigger.owner
    nearby = world.arena.space.touching(trigger.at, boon.radius, FIGHTERS) if boon.radius else []
    helped = [
        other
        for _, other, _ in nearby
        if other != trigger.target and not owner.opposes(world.owners[other])
    ]
    if trigger.target in world.fighters and not boon.allies_only:
        helped.append(trigger.target)
    for entity in helped:
        heal(world, entity, boon.heal)
        if boon.spirit:
            gain_spirit(world, entity, boon.spirit)
            world.emit(SpiritGained(world.ref(entity)))
        if boon.cleanses:
            statuses.end_those_that(world, entity, "harmful")
        statuses.give(world, entity, boon.statuses)
