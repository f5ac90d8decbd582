"""Entering and leaving a stance, and what the present one protects against."""

from brawler.protocol.means import Means
from brawler.protocol.units import Entity, Vec, degrees_between, ticks
from brawler.rules.fighters import Charging
from brawler.sim.core.components import Stance, Swing
from brawler.sim.core.world import World


def take_stance(world: World, entity: Entity, stance: Stance) -> None:
    """However a dash or a guard ends, its cooldown starts here."""
    fighter = world.fighters[entity]
    if fighter.stance is Stance.DASH:
        fighter.dash_wait = ticks(world.stats[entity].dash_cooldown)
    elif fighter.stance is Stance.GUARD:
        fighter.block_wait = ticks(world.stats[entity].block_cooldown)
    elif fighter.swing and not fighter.swing.landed:
        fighter.streak.hits = fighter.melee_streak.hits = 0
    fighter.stance, fighter.clock, fighter.swing = stance, 0, None


def begin_strike(world: World, entity: Entity, strike: str, means: Means = Means.MELEE) -> None:
    fighter = world.fighters[entity]
    take_stance(world, entity, Stance.STRIKE)
    fighter.swing = Swing(strike, means=means)
    if (rate := world.stats[entity].attack_rate) < 1:
        fighter.melee_wait = round(stance_length(world, entity) / rate)


def blade_reach(world: World, entity: Entity, strike: str) -> float:
    return world.rules.strikes[strike].reach * world.stats[entity].blade_reach


def is_uninterruptible(world: World, entity: Entity) -> bool:
    swing = world.fighters[entity].swing
    return swing is not None and world.rules.strikes[swing.strike].uninterruptible


def is_carried(world: World, entity: Entity) -> bool:
    return any(it.swing and it.swing.load == entity for it in world.fighters.values())


def stance_length(world: World, entity: Entity) -> int:
    """The most ticks that the present stance can last."""
    fighter, combat = world.fighters[entity], world.rules.combat
    if fighter.swing:
        strike = world.rules.strikes[fighter.swing.strike]
        stats = world.stats[entity]
        haste = max(1, stats.attack_rate) if stats.quick_blade else 1
        return ticks(strike.windup) + ticks(max(strike.recovery / haste, strike.live))
    if fighter.stance is Stance.DASH:
        return ticks(combat.dash.duration)
    if fighter.stance is Stance.GUARD:
        return ticks(combat.block.duration)
    if fighter.stance is Stance.STALK:
        return ticks(max(combat.hiding.step.hold, combat.hiding.step.tap)) + 2
    return ticks(combat.throw.follow_through)


def blade_age(world: World, entity: Entity) -> int | None:
    """Ticks since the blade went live, negative in the wind-up. None once it can hit no more."""
    fighter = world.fighters[entity]
    if fighter.swing is None or fighter.swing.spent:
        return None
    strike = world.rules.strikes[fighter.swing.strike]
    age = fighter.clock - ticks(strike.windup)
    return age if age < ticks(strike.live) else None


def is_dodging(world: World, entity: Entity) -> bool:
    fighter, dash = world.fighters[entity], world.rules.combat.dash
    return fighter.stance is Stance.DASH and fighter.clock < ticks(dash.invulnerable)


def guards_against(world: World, entity: Entity, push: Vec) -> bool:
    return (
        world.fighters[entity].stance is Stance.GUARD
        and degrees_between(world.bodies[entity].facing, -push)
        <= world.rules.combat.block.arc * world.stats[entity].guard_arc / 2
    )


def is_parrying(world: World, entity: Entity) -> bool:
    fighter = world.fighters[entity]
    window = world.rules.combat.block.parry * world.stats[entity].parry_window
    return fighter.stance is Stance.GUARD and fighter.clock < ticks(window)


def charging_of(world: World, entity: Entity) -> Charging | None:
    """The rule of the move that it is holding, or last held."""
    return world.class_of(entity).charging.get(world.fighters[entity].charged_move or "")


def charge_held(world: World, entity: Entity) -> float:
    """From 0 to 1."""
    rule = charging_of(world, entity)
    return min(1.0, world.fighters[entity].clock / ticks(rule.time)) if rule else 0.0
