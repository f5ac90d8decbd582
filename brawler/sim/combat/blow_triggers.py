"""The triggers that see a blow before it lands. `hit` and `hurt` can change it."""

from collections.abc import Iterator

from brawler.protocol.events.combat import ComboLanded, HeavyHitReduced
from brawler.protocol.units import Entity, degrees_between, ticks
from brawler.rules.composing.traits import BlowChange, Condition, Trigger, TriggerEvent
from brawler.sim.combat import statuses
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.inventory import grant
from brawler.sim.core.components import Streak
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.traits.triggers import comes_up, fire_each, queue

_BY_HAND = (AttackKind.MELEE, AttackKind.MISSILE)
_BACK = 80
"""Degrees to either side of straight behind."""


def on_hit(world: World, attack: Attack, pending: PendingDamage) -> PendingDamage:
    """For the thing that dealt it, and for the fighter behind that."""
    fighter, target = world.fighter_of(attack.owner), pending.target
    if target == fighter or not (pending.damage or attack.kind in _BY_HAND):
        return pending
    fresh = fighter is not None and attack.kind in _BY_HAND and _count_hit(world, fighter, attack)
    for bearer in dict.fromkeys((attack.source, fighter or 0)):
        for trigger in _fired(world, bearer, "hit", attack, pending, target):
            # One swing through a crowd of creatures is announced once.
            if trigger.condition.in_a_row and (fresh or target in world.fighters):
                world.emit(ComboLanded(world.ref(target), world.fighters[bearer].class_id))
            pending = _changed(pending, trigger.blow)
    return pending


def on_hurt(world: World, attack: Attack, pending: PendingDamage) -> tuple[PendingDamage, bool]:
    """With whether it has been made lethal."""
    other, lethal = world.fighter_of(attack.owner) or attack.source, False
    for trigger in _fired(world, pending.target, "hurt", attack, pending, other):
        if trigger.blow and trigger.blow.power < 1:
            world.emit(HeavyHitReduced(world.ref(pending.target)))
        pending = _changed(pending, trigger.blow)
        lethal = lethal or bool(trigger.blow and trigger.blow.lethal)
    return pending, lethal


def on_guard(world: World, attack: Attack, target: Entity, event: TriggerEvent) -> None:
    triggers = world.triggers.get(target, {}).get(event, ())
    fitting = [it for it in triggers if it.trigger.condition.attack in ("any", attack.kind)]
    fire_each(world, target, fitting, world.fighter_of(attack.owner) or attack.source)


def _fired(
    world: World,
    bearer: Entity,
    event: TriggerEvent,
    attack: Attack,
    pending: PendingDamage,
    other: Entity,
) -> Iterator[Trigger]:
    for bound in world.triggers.get(bearer, {}).get(event, ()):
        trigger = bound.trigger
        world.arena.work.done += 20 + (4 * len(trigger.blow.statuses) if trigger.blow else 0)
        if attack.chained and not trigger.blow:
            continue
        fits = _fits(world, bearer, trigger.condition, attack, pending)
        if fits and comes_up(world, bearer, bound, other):
            if not attack.chained:
                queue(world, bearer, bound, other)
            yield trigger


def _fits(
    world: World, bearer: Entity, condition: Condition, attack: Attack, pending: PendingDamage
) -> bool:
    if condition.attack not in ("any", attack.kind):
        return False
    if condition.damage_above is not None and pending.damage <= condition.damage_above:
        return False
    if condition.from_behind is not None:
        astray = degrees_between(world.bodies[pending.target].facing, attack.push)
        if condition.from_behind != (astray < _BACK):
            return False
    if condition.returned is not None:
        flight = world.missiles.get(attack.source)
        if condition.returned != bool(flight and flight.returned):
            return False
    if condition.in_a_row is None:
        return True
    if attack.kind not in _BY_HAND or (fighter := world.fighters.get(bearer)) is None:
        return False
    streak = fighter.melee_streak if condition.attack == "melee" else fighter.streak
    return streak.hits % condition.in_a_row == 0


def _changed(pending: PendingDamage, blow: BlowChange | None) -> PendingDamage:
    if blow is None:
        return pending
    added = statuses.in_ticks(blow.statuses)
    return pending._replace(damage=pending.damage * blow.power, statuses=pending.statuses + added)


def _count_hit(world: World, entity: Entity, attack: Attack) -> bool:
    """False if another has landed in this tick, with which it counts as one."""
    fighter = world.fighters[entity]
    if attack.kind is AttackKind.MELEE:
        _lengthen(world, fighter.melee_streak)
    fresh, prize = _lengthen(world, fighter.streak), world.rules.match.powerups.after_combo
    if fresh and prize and fighter.streak.hits % prize == 0:
        grant(world, entity)
    return fresh


def _lengthen(world: World, streak: Streak) -> bool:
    if fresh := streak.last != world.tick:
        unbroken = world.tick - streak.last <= ticks(world.rules.combat.streak_gap)
        streak.hits, streak.last = streak.hits * unbroken + 1, world.tick
    return fresh
