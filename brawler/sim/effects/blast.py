"""Hits everything within reach that no wall shelters."""

from brawler.protocol.events import Blasted
from brawler.protocol.units import unit
from brawler.rules.effects import Blast
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import can_harm, deliver
from brawler.sim.core.world import World
from brawler.sim.effects.trigger import Trigger
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS, MISSILES


def run(world: World, blast: Blast, trigger: Trigger) -> None:
    space = world.arena.space
    if blast.hit.damage:
        world.emit(Blasted(trigger.source, trigger.cause, blast.radius))
    for _, other, _ in space.touching(trigger.at, blast.radius, FIGHTERS | BREAKABLES):
        if blast.spares_maker and other == trigger.owner.fighter:
            continue
        at = world.bodies[other].at
        sheltered = any(shape < 0 for shape in space.between(trigger.at, at, MISSILES))
        if sheltered or not can_harm(world, trigger.owner, other, AttackKind.BLAST):
            continue
        bonus = blast.hit.damage * (blast.wrecking - 1) if other in world.things else 0
        push = unit(at - trigger.at, trigger.facing)
        deliver(
            world,
            Attack(blast.hit, AttackKind.BLAST, trigger.owner, trigger.cause, push, bonus),
            other,
        )
