"""The one way to be hurt. Blades, stars, blasts, traps and stings all come through `deliver`."""

from enum import Enum, auto
from typing import NamedTuple

from brawler.protocol.events import Blocked, CriticalHit, Healed, Parried
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import passives, stances, statuses
from brawler.sim.combat.attack import Blow, Manner
from brawler.sim.core.components import Edge, Side, Wound
from brawler.sim.core.world import World

FULL_SPIRIT = 100


class Outcome(Enum):
    MISSED = auto()
    PARRIED = auto()
    BLOCKED = auto()
    LANDED = auto()


class Verdict(NamedTuple):
    outcome: Outcome
    damage: float = 0.0


def deliver(world: World, blow: Blow, target: Entity) -> Verdict:
    """Judges the blow now, but only queues the wound, so that a trade hurts both."""
    hit = blow.hit
    if target not in world.vitals or statuses.has(world, target, "shields"):
        return Verdict(Outcome.MISSED)
    if target in world.fighters:
        if stances.is_dodging(world, target):
            return Verdict(Outcome.MISSED)
        if hit.blockable and stances.guards_against(world, target, blow.push):
            return Verdict(_guard(world, blow, target))
        if hit.damage + blow.bonus and not hit.spares and statuses.has(world, target, "absorbs"):
            statuses.end_those_that(world, target, "absorbs")
            world.emit(Blocked(world.subject(target)))
            return Verdict(Outcome.BLOCKED)
    wound = Wound(
        target,
        blow.side,
        blow.cause,
        hit.damage + blow.bonus,
        blow.push,
        hit.knockback,
        ticks(hit.flinch),
        statuses.in_ticks(hit.statuses),
        spares=hit.spares,
    )
    wound = passives.dealt(world, blow, wound)
    if blow.side.edge and wound.damage:
        wound = _rolled(world, blow.side.edge, wound)
    if target in world.fighters:
        wound = passives.taken(world, blow, wound)
        if world.rules.match.one_hit_kills and wound.damage and not hit.spares:
            wound = wound._replace(damage=world.vitals[target].full)
    world.wounds.append(wound)
    return Verdict(Outcome.LANDED, wound.damage)


def can_harm(world: World, side: Side, target: Entity, manner: Manner) -> bool:
    """Whether an attack from this side should strike the target or pass it."""
    if target in world.fighters:
        if target == side.fighter:
            return manner is Manner.BLAST
        return world.rules.match.friendly_fire or side.opposes(world.sides[target])
    if target in world.creatures and not side.opposes(world.sides[target]):
        return False
    if target not in world.things:
        return True
    thing = world.thing_of(target)
    if thing.loyal and not side.opposes(world.sides[target]):
        return False
    return manner is Manner.BLAST or not thing.low


def heal(world: World, entity: Entity, amount: float, *, quiet: bool = False) -> None:
    vitals = world.vitals[entity]
    amount = min(amount, vitals.full - vitals.health)
    vitals.health = min(vitals.full, vitals.health + amount)
    if amount > 0 and not quiet:
        world.emit(Healed(world.subject(entity), amount))


def gain_spirit(world: World, entity: Entity, amount: float) -> None:
    fighter = world.fighters[entity]
    fighter.spirit = min(FULL_SPIRIT, fighter.spirit + amount)


def _rolled(world: World, edge: Edge, wound: Wound) -> Wound:
    damage = wound.damage * edge.power * world.dice.uniform(1 - edge.spread, 1 + edge.spread)
    alive = wound.target in world.fighters or wound.target in world.hunters
    if alive and world.dice.random() < edge.critical_chance:
        damage *= edge.critical_power
        world.emit(CriticalHit(world.subject(wound.target)))
    if hide := world.sides[wound.target].edge:
        damage /= hide.toughness
    return wound._replace(damage=damage)


def _guard(world: World, blow: Blow, target: Entity) -> Outcome:
    if stances.is_parrying(world, target):
        gain_spirit(world, target, world.rules.combat.spirit.per_parry)
        world.emit(Parried(world.subject(target)))
        return Outcome.PARRIED
    knockback = blow.hit.knockback * world.rules.combat.block.knockback
    world.wounds.append(Wound(target, blow.side, blow.cause, push=blow.push, knockback=knockback))
    world.emit(Blocked(world.subject(target)))
    return Outcome.BLOCKED
