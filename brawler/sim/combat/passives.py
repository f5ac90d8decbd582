"""What the traits of the attacker's class, and then of the victim's, make of a wound."""

from brawler.protocol.events import ComboLanded, HeavyHitReduced
from brawler.protocol.portable_math import power
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.inventory import grant
from brawler.sim.core.components import PendingDamage
from brawler.sim.core.world import World


def dealt(world: World, attack: Attack, pending: PendingDamage) -> PendingDamage:
    attacker = world.fighter_of(attack.owner)
    if attacker is None or attack.attack_kind not in (AttackKind.MELEE, AttackKind.MISSILE):
        return pending
    kind, vitals = world.class_of(attacker), world.vitals[attacker]
    damage = pending.damage * (1 + kind.fury * (1 - vitals.health / vitals.full))
    if pending.target in world.things and pending.target not in world.hunters:
        if attack.attack_kind is AttackKind.MELEE:
            tags = world.thing_of(pending.target).tags
            damage *= max((kind.melee_against.get(tag, 1) for tag in tags), default=1)
        return pending._replace(damage=damage)
    if kind.reverse_armor and pending.target in world.fighters:
        damage *= power(kind.reverse_armor.growth, world.class_of(pending.target).armor / 10)
    return _in_a_row(world, attacker, attack, pending._replace(damage=damage))


def taken(world: World, attack: Attack, pending: PendingDamage) -> PendingDamage:
    kind = world.class_of(pending.target)
    if (
        attack.attack_kind is AttackKind.BLAST
        and attack.owner.fighter == pending.target
        and kind.own_blasts < 1
    ):
        pending = _softened(pending, kind.own_blasts)._replace(statuses=())
    if kind.reverse_armor and pending.damage > kind.reverse_armor.heavy_above:
        world.emit(HeavyHitReduced(world.ref(pending.target)))
        pending = pending._replace(damage=pending.damage * kind.reverse_armor.heavy)
    if kind.unflinching:
        pending = pending._replace(knockback=0, flinch=0)
    return pending._replace(damage=pending.damage * (1 - kind.armor / 100))


def _softened(pending: PendingDamage, share: float) -> PendingDamage:
    return pending._replace(
        damage=pending.damage * share, knockback=pending.knockback * share, flinch=0
    )


def _in_a_row(
    world: World, attacker: Entity, attack: Attack, pending: PendingDamage
) -> PendingDamage:
    """Hits that land on one tick count as one."""
    fighter, combo = world.fighters[attacker], world.class_of(attacker).combo
    streak = fighter.streak
    if combo and combo.melee_only and attack.attack_kind is not AttackKind.MELEE:
        return pending
    if fresh := streak.last != world.tick:
        unbroken = world.tick - streak.last <= ticks(world.rules.combat.streak_gap)
        streak.hits, streak.last = streak.hits * unbroken + 1, world.tick
        if (prize := world.rules.match.powerups.after_combo) and streak.hits % prize == 0:
            grant(world, attacker)
    if combo is None or streak.hits % combo.every:
        return pending
    if fresh or pending.target in world.fighters:  # One swing through a crowd is announced once.
        world.emit(ComboLanded(world.ref(pending.target), fighter.class_id))
    added = statuses.in_ticks(combo.statuses)
    return pending._replace(damage=pending.damage * combo.power, statuses=pending.statuses + added)
