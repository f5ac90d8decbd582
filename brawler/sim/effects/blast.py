"""Hits everything within reach that no wall shelters."""

from brawler.protocol.events.combat import Blasted
from brawler.protocol.portable_math import length
from brawler.protocol.units import dot, unit
from brawler.rules.composing.effects import Blast
from brawler.sim.combat.attack import AttackKind
from brawler.sim.combat.damage import can_harm, deliver
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.effects.budget import spend
from brawler.sim.effects.hit import attack_of
from brawler.sim.physics.tiles import disturb_round
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS, MISSILES

_CRATER = 0.75
"""Of the radius."""


def run(world: World, blast: Blast, context: EffectContext) -> None:
    space, line = world.arena.space, context.facing * blast.length
    if blast.hit.damage:
        world.emit(Blasted(context.source, context.cause, blast.radius))
    _disturb_ground(world, blast, context)
    reach = blast.radius + blast.length / 2
    for _, other, _ in space.touching(context.at + line / 2, reach, FIGHTERS | BREAKABLES):
        if not spend(world):
            return
        if blast.spares_maker and other == context.owner.fighter:
            continue
        body = world.bodies[other]
        along = min(blast.length, max(0, dot(body.at - context.at, context.facing)))
        way = body.at - context.at - context.facing * along
        if line and length(way) > blast.radius + body.radius:
            continue
        sheltered = any(shape < 0 for shape in space.between(context.at, body.at, MISSILES))
        harms = blast.spares_nobody or can_harm(world, context.owner, other, AttackKind.BLAST)
        if sheltered or not harms:
            continue
        bonus = blast.hit.damage * (blast.wrecking - 1) if other in world.things else 0
        push = unit(way, context.facing)
        deliver(world, attack_of(context, blast.hit, AttackKind.BLAST, push, bonus), other)


def _disturb_ground(world: World, blast: Blast, context: EffectContext) -> None:
    """Only one that is harder on things than on people breaks ground."""
    breaks = blast.hit.damage and blast.wrecking > 1
    for how in (*["blast"] * bool(breaks), *blast.hit.statuses):
        disturb_round(world, context.at, blast.radius * _CRATER, how, context.owner)
