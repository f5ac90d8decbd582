"""Hits everything within reach that no wall shelters."""

from brawler.protocol.events import Blasted
from brawler.protocol.units import unit
from brawler.rules.effects import Blast
from brawler.sim.combat.attack import AttackKind
from brawler.sim.combat.damage import can_harm, deliver
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.effects.budget import spend
from brawler.sim.effects.hit import attack_of
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS, MISSILES


def run(world: World, blast: Blast, context: EffectContext) -> None:
    space = world.arena.space
    if blast.hit.damage:
        world.emit(Blasted(context.source, context.cause, blast.radius))
    for _, other, _ in space.touching(context.at, blast.radius, FIGHTERS | BREAKABLES):
        if not spend(world):
            return
        if blast.spares_maker and other == context.owner.fighter:
            continue
        at = world.bodies[other].at
        sheltered = any(shape < 0 for shape in space.between(context.at, at, MISSILES))
        if sheltered or not can_harm(world, context.owner, other, AttackKind.BLAST):
            continue
        bonus = blast.hit.damage * (blast.wrecking - 1) if other in world.things else 0
        push = unit(at - context.at, context.facing)
        deliver(world, attack_of(context, blast.hit, AttackKind.BLAST, push, bonus), other)
