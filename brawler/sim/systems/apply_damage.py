"""All of a tick's damage is applied together, and only then is anyone judged dead."""

from brawler.protocol.events.arena import Crumbled, PropHit
from brawler.protocol.events.combat import Hurt
from brawler.protocol.means import Means
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import gain_spirit
from brawler.sim.combat.inventory import grant
from brawler.sim.combat.stances import is_uninterruptible, take_stance
from brawler.sim.core.components import NATURE, Owner, Stance
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.effects.thing_death import end_thing
from brawler.sim.entities.things import stage_of
from brawler.sim.physics.visibility import reveal
from brawler.sim.pve.phases import follow_health
from brawler.sim.spatial.work import ALLOWANCE
from brawler.sim.systems.fighters.death import kill_fighter
from brawler.sim.systems.fighters.movement import SHOVE_KEPT
from brawler.sim.traits.triggers import fire, is_reprieved

_DEAD_BELOW = 1e-6
_FLINCHING = (Stance.STRIKE, Stance.CHARGE)


def apply_damage(world: World) -> None:
    if not world.pending_damage:
        return
    pending_damage = [pending for pending in world.pending_damage if _can_take(world, pending)]
    world.pending_damage = []
    # The heaviest come last and get the credit. Equals are in an order that no seat can count on.
    world.rng.shuffle(pending_damage)
    pending_damage.sort(key=lambda pending: (not pending.non_lethal, pending.damage))
    for pending in pending_damage:
        if pending.damage:
            _bleed(world, pending)
    limit = world.arena.work.done + ALLOWANCE
    for pending in pending_damage:
        _unsettle(world, pending, limit)
    for target, pending in {pending.target: pending for pending in pending_damage}.items():
        if world.vitals[target].health < _DEAD_BELOW and not _rallies(world, pending):
            world.bodies[target].facing = -pending.push or world.bodies[target].facing
            if target in world.fighters:
                kill_fighter(world, target, _killer(world, target), pending)
            else:
                if target in world.hunters:
                    fire(world, _killer(world, target).fighter or 0, "kill", target)
                end_thing(world, target)


def _rallies(world: World, blow: PendingDamage) -> bool:
    """A `last_breath` leaves a point of health. It is no help over a drop, or against the clock."""
    fighter = world.fighters.get(blow.target)
    if fighter is None or fighter.teeter or blow.owner.deals is Means.CLOSING:
        return False
    if not is_reprieved(world, blow.target, "last_breath", world.fighter_of(blow.owner) or 0):
        return False
    world.vitals[blow.target].health = 1
    return True


def _can_take(world: World, pending: PendingDamage) -> bool:
    """Once the match is decided, its winners are safe from stars that are still in the air."""
    at_stake = pending.target in world.fighters or pending.target in world.lures
    return pending.target in world.vitals and (world.ended_at is None or not at_stake)


def _bleed(world: World, pending: PendingDamage) -> None:
    target, vitals = pending.target, world.vitals[pending.target]
    stage = stage_of(world, target) if target in world.things else 0
    vitals.health = max(
        min(1.0, vitals.health) if pending.non_lethal else 0.0, vitals.health - pending.damage
    )
    world.arena.view_cache.stir(target)
    who = world.ref(target)
    if target in world.enemies and target in world.things:
        follow_health(world, target)
        if pending.owner.seat is not None:
            _credit(world, pending)
            world.emit(Hurt(who, pending.damage, pending.cause, pending.push, pending.owner.seat))
            return
    if target in world.things:
        if not pending.quiet:
            world.emit(PropHit(who))
        if vitals.health >= _DEAD_BELOW and (now := stage_of(world, target)) > stage:
            world.emit(Crumbled(who, now))
        return
    _reward(world, pending)
    if not pending.quiet:
        reveal(world, target)
        world.emit(Hurt(who, pending.damage, pending.cause, pending.push, pending.owner.seat))
        statuses.end_those_that(world, target, "ends_on_hurt")


def _reward(world: World, pending: PendingDamage) -> None:
    target, spirit = pending.target, world.rules.combat.spirit
    if _is_enemy(world, pending.owner, target):
        gain_spirit(world, target, pending.damage * spirit.per_damage_taken)
        _credit(world, pending)
    fighter, enough = world.fighters[target], world.rules.match.powerups.after_damage
    fighter.suffered += pending.damage
    if enough and fighter.suffered >= enough and world.vitals[target].health:
        fighter.suffered = 0
        grant(world, target)


def _credit(world: World, pending: PendingDamage) -> None:
    if attacker := world.fighter_of(pending.owner):
        plain = pending.owner.without_might(pending.damage)
        gain_spirit(world, attacker, plain * world.rules.combat.spirit.per_damage_dealt)
    if player := world.player_of(pending.owner):
        player.damage += pending.damage


def _unsettle(world: World, pending: PendingDamage, limit: int) -> None:
    """Past the `limit` of work, it gives no statuses."""
    target, vitals = pending.target, world.vitals[pending.target]
    if _is_enemy(world, pending.owner, target) and not pending.non_lethal:
        vitals.last_attacker, vitals.last_attacked = pending.owner, world.tick
    if pending.statuses:
        vitals.afflicted_by = pending.owner.deals
    for status, duration in pending.statuses:
        if world.arena.work.done > limit:
            break
        statuses.afflict(world, target, status, duration)
    if (hunter := world.hunters.get(target)) and (rule := world.thing_of(target).hunt):
        if rule.speed and not rule.unflinching:
            world.bodies[target].shove += pending.push * pending.knockback * (1 - SHOVE_KEPT)
            hunter.windup = 0 if pending.flinch else hunter.windup
    elif fighter := world.fighters.get(target):
        tiles = pending.knockback * _reeling(world, pending)
        world.bodies[target].shove += pending.push * tiles * (1 - SHOVE_KEPT)
        fighter.flinch = max(fighter.flinch, pending.flinch)
        if (
            (
                pending.flinch
                and fighter.stance in _FLINCHING
                and not is_uninterruptible(world, target)
            )
            or statuses.has(world, target, "disarms")
            or (
                fighter.stance in (Stance.DASH, Stance.STALK)
                and statuses.has(world, target, "holds")
            )
        ):
            take_stance(world, target, Stance.FREE)


def _reeling(world: World, pending: PendingDamage) -> float:
    """The wounded fly farther. A pull does not, or it would overshoot."""
    vitals, most = world.vitals[pending.target], world.rules.combat.reeling
    if pending.pulls or not pending.damage:
        return 1
    return 1 + most * world.stats[pending.target].reeling * (1 - vitals.health / vitals.full)


def _is_enemy(world: World, owner: Owner, target: Entity) -> bool:
    return owner.team is not None and owner.opposes(world.owners[target])


def _killer(world: World, victim: Entity) -> Owner:
    vitals = world.vitals[victim]
    recent = world.tick - vitals.last_attacked <= ticks(world.rules.match.kill_credit)
    return vitals.last_attacker if recent else NATURE
