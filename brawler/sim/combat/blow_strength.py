"""What the stats and triggers of the attacker, and then of the victim, make of a blow."""

from brawler.protocol.events.combat import CriticalHit
from brawler.protocol.portable_math import power
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.blow_triggers import on_hit, on_hurt
from brawler.sim.core.components import PLAIN_MIGHT, Might
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World


def as_dealt(world: World, attack: Attack, pending: PendingDamage) -> PendingDamage:
    if pending.target in world.fighters or pending.target in world.hunters:
        pending = on_hit(world, attack, _by_hand(world, attack, pending))
    else:
        pending = _by_hand(world, attack, pending)
    if attack.owner.might != PLAIN_MIGHT and pending.damage:
        pending = _rolled(world, attack.owner.might, pending)
    return pending


def as_taken(world: World, attack: Attack, pending: PendingDamage) -> PendingDamage:
    target = pending.target
    stats = world.stats[target]
    if attack.kind is AttackKind.BLAST and attack.owner.fighter == target and stats.own_blasts < 1:
        damage, knockback = pending.damage * stats.own_blasts, pending.knockback * stats.own_blasts
        pending = pending._replace(damage=damage, knockback=knockback, flinch=0, statuses=())
    if stats.knockback_taken != 1:
        heft = min(1, stats.knockback_taken) if pending.pulls else stats.knockback_taken
        pending = pending._replace(knockback=pending.knockback * heft)
    if stats.unflinching:
        pending = pending._replace(knockback=0, flinch=0)
    if not pending.damage:
        return pending
    pending = pending._replace(damage=pending.damage / stats.toughness)
    pending, lethal = on_hurt(world, attack, pending)
    if (lethal or stats.frail) and pending.damage and not pending.non_lethal:
        return pending._replace(damage=world.vitals[target].full)
    return pending._replace(damage=pending.damage * (1 - stats.armor / 100))


def _by_hand(world: World, attack: Attack, pending: PendingDamage) -> PendingDamage:
    """The stats that count only for a living fighter's blade and stars."""
    attacker = world.fighter_of(attack.owner)
    if attacker is None or attack.kind not in (AttackKind.MELEE, AttackKind.MISSILE):
        return pending
    stats, vitals, target = world.stats[attacker], world.vitals[attacker], pending.target
    damage = pending.damage * (1 + stats.fury * (1 - vitals.health / vitals.full))
    if stats.armor_bane != 1:
        damage *= power(stats.armor_bane, world.stats[target].armor / 10)
    if attack.kind is AttackKind.MELEE and target in world.things and target not in world.hunters:
        against = world.class_of(attacker).melee_against
        damage *= max((against.get(tag, 1) for tag in world.thing_of(target).tags), default=1)
    return pending._replace(damage=damage)


def _rolled(world: World, might: Might, pending: PendingDamage) -> PendingDamage:
    damage, spread = pending.damage * might.damage, might.damage_spread
    if spread:
        damage *= world.rng.uniform(1 - spread, 1 + spread)
    alive = pending.target in world.fighters or pending.target in world.hunters
    if alive and might.critical_chance and world.rng.random() < might.critical_chance / 100:
        damage *= might.critical_power
        world.emit(CriticalHit(world.ref(pending.target)))
    return pending._replace(damage=damage)
