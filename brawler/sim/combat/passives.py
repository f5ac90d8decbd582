"""What the traits of the attacker's class, and then of the victim's, make of a wound."""

from brawler.protocol.events import Clanged, ComboLanded
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.attack import Blow, Manner
from brawler.sim.combat.inventory import grant
from brawler.sim.core.components import Wound
from brawler.sim.core.world import World


def dealt(world: World, blow: Blow, wound: Wound) -> Wound:
    attacker = world.owner_of(blow.side)
    if attacker is None or blow.manner not in (Manner.MELEE, Manner.MISSILE):
        return wound
    kind, vitals = world.class_of(attacker), world.vitals[attacker]
    damage = wound.damage * (1 + kind.fury * (1 - vitals.health / vitals.full))
    if wound.target in world.things and wound.target not in world.hunters:
        if blow.manner is Manner.MELEE:
            tags = world.thing_of(wound.target).tags
            damage *= max((kind.melee_against.get(tag, 1) for tag in tags), default=1)
        return wound._replace(damage=damage)
    if kind.reverse_armor and wound.target in world.fighters:
        damage *= kind.reverse_armor.growth ** (world.class_of(wound.target).armor / 10)
    return _in_a_row(world, attacker, blow, wound._replace(damage=damage))


def taken(world: World, blow: Blow, wound: Wound) -> Wound:
    kind = world.class_of(wound.target)
    if blow.manner is Manner.BLAST and blow.side.fighter == wound.target and kind.own_blasts < 1:
        wound = _softened(wound, kind.own_blasts)._replace(statuses=())
    if kind.reverse_armor and wound.damage > kind.reverse_armor.heavy_above:
        world.emit(Clanged(world.subject(wound.target)))
        wound = wound._replace(damage=wound.damage * kind.reverse_armor.heavy)
    if kind.unflinching:
        wound = wound._replace(knockback=0, flinch=0)
    return wound._replace(damage=wound.damage * (1 - kind.armor / 100))


def _softened(wound: Wound, share: float) -> Wound:
    return wound._replace(damage=wound.damage * share, knockback=wound.knockback * share, flinch=0)


def _in_a_row(world: World, attacker: Entity, blow: Blow, wound: Wound) -> Wound:
    """Hits that land on one tick count as one."""
    fighter, combo = world.fighters[attacker], world.class_of(attacker).combo
    streak = fighter.streak
    if combo and combo.melee_only and blow.manner is not Manner.MELEE:
        return wound
    if fresh := streak.last != world.tick:
        unbroken = world.tick - streak.last <= ticks(world.rules.combat.streak_gap)
        streak.hits, streak.last = streak.hits * unbroken + 1, world.tick
        if (prize := world.rules.match.powerups.after_combo) and streak.hits % prize == 0:
            grant(world, attacker)
    if combo is None or streak.hits % combo.every:
        return wound
    if fresh or wound.target in world.fighters:  # One swing through a crowd is announced once.
        world.emit(ComboLanded(world.subject(wound.target), fighter.class_id))
    added = statuses.in_ticks(combo.statuses)
    return wound._replace(damage=wound.damage * combo.power, statuses=wound.statuses + added)
