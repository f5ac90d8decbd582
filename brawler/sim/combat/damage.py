"""The one way to be hurt. Blades, stars, blasts, traps and stings all come through `deliver`."""

from enum import Enum, auto
from typing import NamedTuple

from brawler.protocol.events import Blocked, CriticalHit, Healed, Parried
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import passives, stances, statuses
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.core.components import Edge, Owner, PendingDamage
from brawler.sim.core.world import World

FULL_SPIRIT = 100


class HitOutcome(Enum):
    MISSED = auto()
    PARRIED = auto()
    BLOCKED = auto()
    LANDED = auto()


class HitResult(NamedTuple):
    outcome: HitOutcome
    damage: float = 0.0


def deliver(world: World, attack: Attack, target: Entity) -> HitResult:
    """Judges the blow now, but only queues the wound, so that a trade hurts both."""
    hit = attack.hit
    if target not in world.vitals or statuses.has(world, target, "shields"):
        return HitResult(HitOutcome.MISSED)
    if target in world.fighters:
        if stances.is_dodging(world, target):
            return HitResult(HitOutcome.MISSED)
        if hit.blockable and stances.guards_against(world, target, attack.push):
            return HitResult(_guard(world, attack, target))
        if hit.damage + attack.bonus and not hit.spares and statuses.has(world, target, "absorbs"):
            statuses.end_those_that(world, target, "absorbs")
            world.emit(Blocked(world.ref(target)))
            return HitResult(HitOutcome.BLOCKED)
    pending = PendingDamage(
        target,
        attack.owner,
        attack.cause,
        hit.damage + attack.bonus,
        attack.push,
        hit.knockback,
        ticks(hit.flinch),
        statuses.in_ticks(hit.statuses),
        spares=hit.spares,
    )
    pending = passives.dealt(world, attack, pending)
    if attack.owner.edge and pending.damage:
        pending = _rolled(world, attack.owner.edge, pending)
    if target in world.fighters:
        pending = passives.taken(world, attack, pending)
        if world.rules.match.one_hit_kills and pending.damage and not hit.spares:
            pending = pending._replace(damage=world.vitals[target].full)
    world.pending_damage.append(pending)
    return HitResult(HitOutcome.LANDED, pending.damage)


def can_harm(world: World, owner: Owner, target: Entity, attack_kind: AttackKind) -> bool:
    """Whether an attack from this side should strike the target or pass it."""
    if target in world.fighters:
        if target == owner.fighter:
            return attack_kind is AttackKind.BLAST
        return world.rules.match.friendly_fire or owner.opposes(world.owners[target])
    if target in world.creatures and not owner.opposes(world.owners[target]):
        return False
    if target not in world.things:
        return True
    thing = world.thing_of(target)
    if thing.loyal and not owner.opposes(world.owners[target]):
        return False
    return attack_kind is AttackKind.BLAST or not thing.low


def heal(world: World, entity: Entity, amount: float, *, quiet: bool = False) -> None:
    vitals = world.vitals[entity]
    amount = min(amount, vitals.full - vitals.health)
    vitals.health = min(vitals.full, vitals.health + amount)
    if amount > 0 and not quiet:
        world.emit(Healed(world.ref(entity), amount))


def gain_spirit(world: World, entity: Entity, amount: float) -> None:
    fighter = world.fighters[entity]
    fighter.spirit = min(FULL_SPIRIT, fighter.spirit + amount)


def _rolled(world: World, edge: Edge, pending: PendingDamage) -> PendingDamage:
    damage = pending.damage * edge.power * world.rng.uniform(1 - edge.spread, 1 + edge.spread)
    alive = pending.target in world.fighters or pending.target in world.hunters
    if alive and world.rng.random() < edge.critical_chance:
        damage *= edge.critical_power
        world.emit(CriticalHit(world.ref(pending.target)))
    if hide := world.owners[pending.target].edge:
        damage /= hide.toughness
    return pending._replace(damage=damage)


def _guard(world: World, attack: Attack, target: Entity) -> HitOutcome:
    if stances.is_parrying(world, target):
        gain_spirit(world, target, world.rules.combat.spirit.per_parry)
        world.emit(Parried(world.ref(target)))
        return HitOutcome.PARRIED
    knockback = attack.hit.knockback * world.rules.combat.block.knockback
    world.pending_damage.append(
        PendingDamage(target, attack.owner, attack.cause, push=attack.push, knockback=knockback)
    )
    world.emit(Blocked(world.ref(target)))
    return HitOutcome.BLOCKED
