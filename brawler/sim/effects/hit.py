"""Hurts the other: whoever was hit, or set it off."""

from brawler.protocol.units import Vec, unit
from brawler.rules.composing.effects import Hit
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import deliver
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World


def run(world: World, hit: Hit, context: EffectContext) -> None:
    if body := world.bodies.get(context.other.entity):
        push = unit(body.at - context.at, context.facing)
        deliver(world, attack_of(context, hit, AttackKind.TOUCH, push), context.other.entity)


def attack_of(
    context: EffectContext, hit: Hit, kind: AttackKind, push: Vec, bonus: float = 0
) -> Attack:
    owner, source = context.owner, context.source.entity
    return Attack(hit, kind, owner, context.cause, push, context.at, source, bonus, context.chained)
