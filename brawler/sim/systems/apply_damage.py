"""All of a tick's wounds are applied together, and only then is anyone judged dead."""

from brawler.protocol.events import Crumbled, Hurt, Struck
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import gain_spirit
from brawler.sim.combat.inventory import grant
from brawler.sim.combat.stances import is_mighty, take_stance
from brawler.sim.core.components import NATURE, Side, Stance, Wound
from brawler.sim.core.world import World
from brawler.sim.effects.thing_death import end_thing
from brawler.sim.entities.things import stage_of
from brawler.sim.physics.visibility import reveal
from brawler.sim.systems.fighters.death import kill_fighter
from brawler.sim.systems.fighters.movement import SHOVE_KEPT

_DEAD_BELOW = 1e-6


def apply_wounds(world: World) -> None:
    if not world.wounds:
        return
    wounds = [wound for wound in world.wounds if _can_take(world, wound)]
    world.wounds = []
    # The heaviest come last and get the credit. Equals are in an order that no seat can count on.
    world.dice.shuffle(wounds)
    wounds.sort(key=lambda wound: (not wound.spares, wound.damage))
    for wound in wounds:
        if wound.damage:
            _bleed(world, wound)
    for wound in wounds:
        _unsettle(world, wound)
    for target, wound in {wound.target: wound for wound in wounds}.items():
        if world.vitals[target].health < _DEAD_BELOW:
            world.bodies[target].facing = -wound.push or world.bodies[target].facing
            if target in world.fighters:
                kill_fighter(world, target, _killer(world, target), wound.cause)
            else:
                end_thing(world, target)


def _can_take(world: World, wound: Wound) -> bool:
    """Once the match is decided, its winners are safe from stars that are still in the air."""
    at_stake = wound.target in world.fighters or wound.target in world.lures
    return wound.target in world.vitals and (world.ended_at is None or not at_stake)


def _bleed(world: World, wound: Wound) -> None:
    target, vitals = wound.target, world.vitals[wound.target]
    stage = stage_of(world, target) if target in world.things else 0
    vitals.health = max(
        min(1.0, vitals.health) if wound.spares else 0.0, vitals.health - wound.damage
    )
    who = world.subject(target)
    if target in world.foes and target in world.things and wound.side.seat is not None:
        _credit(world, wound)
        world.emit(Hurt(who, wound.damage, wound.cause, wound.push, wound.side.seat))
        return
    if target in world.things:
        if not wound.quiet:
            world.emit(Struck(who))
        if vitals.health >= _DEAD_BELOW and (now := stage_of(world, target)) > stage:
            world.emit(Crumbled(who, now))
        return
    _reward(world, wound)
    if not wound.quiet:
        reveal(world, target)
        world.emit(Hurt(who, wound.damage, wound.cause, wound.push, wound.side.seat))
        statuses.end_those_that(world, target, "ends_on_hurt")


def _reward(world: World, wound: Wound) -> None:
    target, spirit = wound.target, world.rules.combat.spirit
    if _is_enemy(world, wound.side, target):
        gain_spirit(world, target, wound.damage * spirit.per_damage_taken)
        _credit(world, wound)
    fighter, enough = world.fighters[target], world.rules.match.powerups.after_damage
    fighter.suffered += wound.damage
    if enough and fighter.suffered >= enough and world.vitals[target].health:
        fighter.suffered = 0
        grant(world, target)


def _credit(world: World, wound: Wound) -> None:
    """Spirit does not come faster with levels."""
    if attacker := world.owner_of(wound.side):
        plain = wound.side.without_edge(wound.damage)
        gain_spirit(world, attacker, plain * world.rules.combat.spirit.per_damage_dealt)
    if player := world.player_of(wound.side):
        player.damage += wound.damage


def _unsettle(world: World, wound: Wound) -> None:
    target, vitals = wound.target, world.vitals[wound.target]
    if _is_enemy(world, wound.side, target) and not wound.spares:
        vitals.last_attacker, vitals.last_attacked = wound.side, world.tick
    for status, duration in wound.statuses:
        statuses.afflict(world, target, status, duration)
    if (hunter := world.hunters.get(target)) and (rule := world.thing_of(target).hunt):
        if rule.speed and not rule.unflinching:
            world.bodies[target].shove += wound.push * wound.knockback * (1 - SHOVE_KEPT)
            hunter.windup = 0 if wound.flinch else hunter.windup
    elif fighter := world.fighters.get(target):
        world.bodies[target].shove += wound.push * wound.knockback * (1 - SHOVE_KEPT)
        fighter.flinch = max(fighter.flinch, wound.flinch)
        if (
            (wound.flinch and fighter.stance is Stance.STRIKE and not is_mighty(world, target))
            or statuses.has(world, target, "disarms")
            or (
                fighter.stance in (Stance.DASH, Stance.STALK)
                and statuses.has(world, target, "holds")
            )
        ):
            take_stance(world, target, Stance.FREE)


def _is_enemy(world: World, side: Side, target: Entity) -> bool:
    return side.team is not None and side.opposes(world.sides[target])


def _killer(world: World, victim: Entity) -> Side:
    vitals = world.vitals[victim]
    recent = world.tick - vitals.last_attacked <= ticks(world.rules.match.kill_credit)
    return vitals.last_attacker if recent else NATURE
