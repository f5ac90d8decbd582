"""The one way to be hurt. Blades, stars, blasts, traps and stings all come through `deliver`."""

from enum import Enum, auto
from typing import NamedTuple

from brawler.protocol.events.combat import Blocked, Healed, Parried
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, ticks, unit
from brawler.sim.combat import stances, statuses
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.blow_strength import as_dealt, as_taken
from brawler.sim.combat.blow_triggers import on_guard
from brawler.sim.core.components import Owner
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World

FULL_SPIRIT = 100
_ARMS_LENGTH, _FARTHEST_KNOCKBACK = 1.0, 40
_HEAVIEST_BLOW = 1e12
_A_BLOW = 100
"""Its work, with that of applying it."""


class HitOutcome(Enum):
    MISSED = auto()
    PARRIED = auto()
    BLOCKED = auto()
    LANDED = auto()


class HitResult(NamedTuple):
    outcome: HitOutcome
    damage: float = 0.0


def deliver(world: World, attack: Attack, target: Entity) -> HitResult:
    """Judges the blow now, but only queues the damage, so that a trade hurts both."""
    hit = attack.hit
    world.arena.work.done += _A_BLOW + 4 * len(hit.statuses)
    if target not in world.vitals or statuses.has(world, target, "shields"):
        return HitResult(HitOutcome.MISSED)
    if target in world.fighters:
        if stances.is_dodging(world, target):
            return HitResult(HitOutcome.MISSED)
        if hit.blockable and stances.guards_against(world, target, attack.push):
            return HitResult(_guard(world, attack, target))
        if (
            hit.damage + attack.bonus
            and not hit.non_lethal
            and statuses.has(world, target, "absorbs")
        ):
            on_guard(world, attack, target, "absorb")
            statuses.end_those_that(world, target, "absorbs")
            world.emit(Blocked(world.ref(target)))
            return HitResult(HitOutcome.BLOCKED)
    pending = PendingDamage(
        target,
        attack.owner,
        attack.cause,
        hit.damage + attack.bonus,
        *_knockback(world, attack, target),
        ticks(hit.flinch),
        statuses.in_ticks(hit.statuses),
        non_lethal=hit.non_lethal,
        pulls=hit.knockback < 0,
    )
    pending = as_taken(world, attack, as_dealt(world, attack, pending))
    if pending.damage > _HEAVIEST_BLOW:  # Enough multipliers would make it infinite.
        pending = pending._replace(damage=_HEAVIEST_BLOW)
    if pending.pulls and target in world.fighters:
        world.fighters[target].pulled_to = world.arena.inside(attack.origin, 0)
    world.pending_damage.append(pending)
    return HitResult(HitOutcome.LANDED, pending.damage)


def can_harm(world: World, owner: Owner, target: Entity, kind: AttackKind) -> bool:
    """Whether an attack from this side should strike the target or pass it."""
    if target in world.fighters:
        if target == owner.fighter:
            return kind is AttackKind.BLAST
        return world.rules.match.friendly_fire or owner.opposes(world.owners[target])
    if target in world.creatures and not owner.opposes(world.owners[target]):
        return False
    if target not in world.things:
        return True
    thing = world.thing_of(target)
    if thing.loyal and not owner.opposes(world.owners[target]):
        return False
    return kind is AttackKind.BLAST or not thing.low


def heal(world: World, entity: Entity, amount: float, *, quiet: bool = False) -> None:
    vitals = world.vitals[entity]
    amount = min(amount, vitals.full - vitals.health)
    vitals.health = min(vitals.full, vitals.health + amount)
    world.arena.view_cache.stir(entity)
    if amount > 0 and not quiet:
        world.emit(Healed(world.ref(entity), amount))


def gain_spirit(world: World, entity: Entity, amount: float) -> None:
    fighter = world.fighters[entity]
    fighter.spirit = min(FULL_SPIRIT, fighter.spirit + amount)


def _knockback(world: World, attack: Attack, target: Entity) -> tuple[Vec, float]:
    """Its way and its length. A pull stops short of whoever pulls."""
    tiles = attack.hit.knockback * attack.owner.might.knockback
    if tiles >= 0:
        return attack.push, min(tiles, _FARTHEST_KNOCKBACK)
    body = world.bodies[target]
    way = attack.origin - body.at
    return unit(way, -attack.push), min(-tiles, max(0, length(way) - _ARMS_LENGTH))


def _guard(world: World, attack: Attack, target: Entity) -> HitOutcome:
    if stances.is_parrying(world, target):
        gain_spirit(world, target, world.rules.combat.spirit.per_parry)
        world.emit(Parried(world.ref(target), blade=attack.kind is AttackKind.MELEE))
        if not attack.chained:
            on_guard(world, attack, target, "parry")
        return HitOutcome.PARRIED
    push, tiles = _knockback(world, attack, target)
    tiles *= world.rules.combat.block.knockback
    world.pending_damage.append(PendingDamage(target, attack.owner, attack.cause, 0, push, tiles))
    world.emit(Blocked(world.ref(target)))
    if not attack.chained:
        on_guard(world, attack, target, "block")
    return HitOutcome.BLOCKED
