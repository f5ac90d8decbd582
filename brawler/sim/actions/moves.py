"""A fighter's moves: when each is possible, and how it begins."""

from collections.abc import Callable
from itertools import compress

from brawler.protocol.command import ACTIONS, Action
from brawler.protocol.events.combat import Dashed, Guarded, StyleChanged, Threw
from brawler.protocol.events.powers import PowerupUsed, SpecialUsed
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, fan, ticks, unit
from brawler.rules.combat import Style
from brawler.sim.actions.aim_assist import attack_direction, guard_direction
from brawler.sim.actions.doubles import swap_with_double
from brawler.sim.actions.shadow_step import is_faded
from brawler.sim.combat import statuses
from brawler.sim.combat.inventory import use_up
from brawler.sim.combat.stances import begin_strike, blade_reach, charging_of, take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.effects.thing_death import end_thing
from brawler.sim.entities.things import add_thing
from brawler.sim.physics.visibility import can_ambush, reveal
from brawler.sim.traits.context import attacker, context_of
from brawler.sim.traits.triggers import fire

_ATTACKS = (Action.MELEE, Action.THROW, Action.USE, Action.SPECIAL)
_MELEE_SNAP_MARGIN = 1.5
_BETWEEN_STARS = 16
"""Degrees that each extra star widens a throw by."""
_COMMITTED = (Stance.STRIKE, Stance.DASH, Stance.STALK)
_ALWAYS = frozenset({Action.STYLE})


def ready_actions(world: World, entity: Entity) -> frozenset[Action]:
    fighter = world.fighters[entity]
    if fighter.stance in _COMMITTED or statuses.has(world, entity, "drive"):
        return _ALWAYS
    special = world.class_of(entity).special
    armed = not fighter.teeter and not statuses.has(world, entity, "disarms")
    steady = armed and not fighter.flinch and fighter.stance is not Stance.CHARGE
    possible = (  # In the order of `Action`.
        (not fighter.dash_wait or fighter.double in world.doubles)
        and not statuses.has(world, entity, "holds"),
        armed and not fighter.block_wait and fighter.stance is not Stance.GUARD,
        steady and special is not None and fighter.spirit >= special.cost,
        steady and bool(fighter.powerups),
        steady and not fighter.melee_wait and world.stats[entity].cuts,
        steady and not fighter.throw_wait and _can_throw(world, entity),
    )
    return _ALWAYS.union(compress(ACTIONS, possible))


def make_move(world: World, entity: Entity, action: Action) -> None:
    unseen = action is Action.MELEE and can_ambush(world, entity)
    if action in _ATTACKS:
        statuses.end_those_that(world, entity, "ends_on_attack")
        reveal(world, entity)
    _MOVES[action](world, entity)
    if unseen and (swing := world.fighters[entity].swing):
        swing.ambush = True


def style_of(world: World, entity: Entity) -> Style:
    fighter = world.fighters[entity]
    return world.rules.throw_styles(fighter.class_id)[fighter.style]


def _can_throw(world: World, entity: Entity) -> bool:
    return world.stats[entity].throws and world.fighters[entity].stars >= _star_cost(world, entity)


def _star_cost(world: World, entity: Entity) -> int:
    return 0 if statuses.has(world, entity, "free_stars") else style_of(world, entity).cost


def _dash(world: World, entity: Entity) -> None:
    if (double := world.fighters[entity].double) and double in world.doubles:
        swap_with_double(world, entity, double)
    elif is_faded(world, entity) and Action.DASH in world.command_of(entity).held:
        take_stance(world, entity, Stance.STALK)
    else:
        plain_dash(world, entity)


def plain_dash(world: World, entity: Entity) -> None:
    body = world.bodies[entity]
    body.facing = unit(world.command_of(entity).move, body.facing)
    body.shove = 0j
    take_stance(world, entity, Stance.DASH)
    world.emit(Dashed(world.ref(entity)))
    fire(world, entity, "dash")


def _block(world: World, entity: Entity) -> None:
    world.bodies[entity].facing = guard_direction(world, entity)
    take_stance(world, entity, Stance.GUARD)
    world.emit(Guarded(world.ref(entity)))


def _melee(world: World, entity: Entity) -> None:
    strike = world.class_of(entity).melee
    reach = blade_reach(world, entity, strike) + _MELEE_SNAP_MARGIN
    world.bodies[entity].facing = attack_direction(world, entity, reach)
    begin_strike(world, entity, strike)


def _throw(world: World, entity: Entity) -> None:
    fighter, body = world.fighters[entity], world.bodies[entity]
    style, stats = style_of(world, entity), world.stats[entity]
    charging = charging_of(world, entity) if fighter.charge == 1 else None
    thrown = (charging and charging.missile) or style.missile
    missile = world.rules.things[thrown].missile
    body.facing = attack_direction(world, entity, missile.range if missile else 0)
    fighter.stars -= _star_cost(world, entity)
    fighter.throw_wait = ticks(1 / (stats.throw_speed * style.rate * stats.attack_rate))
    take_stance(world, entity, Stance.THROW)
    world.emit(Threw(world.ref(entity), fighter.style))
    fire(world, entity, "throw")
    owner = attacker(world, entity).by(Means.MISSILE)
    spread = style.spread + _BETWEEN_STARS * stats.extra_stars
    for way in fan(body.facing, style.count + stats.extra_stars, spread):
        star = add_thing(world, thrown, body.at, way, owner)
        if star in world.missiles:
            world.missiles[star].damage = style.damage * stats.star_damage


def _use(world: World, entity: Entity) -> None:
    """A powerup that puts out a remote thing stays in hand until that has gone off."""
    fighter = world.fighters[entity]
    if fighter.remote in world.remotes:
        _set_off(world, entity, fighter.remote)
        return
    powerup, newest = fighter.powerups[0], world.last_entity
    _gesture(world, entity)
    world.emit(PowerupUsed(world.ref(entity), powerup))
    context = context_of(world, entity, powerup, means=Means.ITEM)
    run_effects(world, world.rules.powerups[powerup].use, context)
    fighter.remote = next((remote for remote in world.remotes if remote > newest), None)
    if fighter.remote is None:
        use_up(world, entity)


def _set_off(world: World, entity: Entity, remote: Entity) -> None:
    rule = world.thing_of(remote).remote
    if rule and rule.effects is not None:
        context = context_of(world, remote, world.things[remote], entity)
        world.destroy(remote)
        run_effects(world, rule.effects, context)
    else:
        end_thing(world, remote)


def _special(world: World, entity: Entity) -> None:
    fighter = world.fighters[entity]
    if special := world.class_of(entity).special:
        fighter.spirit -= special.cost
        _gesture(world, entity)
        world.emit(SpecialUsed(world.ref(entity), fighter.class_id, special.name))
        run_effects(world, special.use, context_of(world, entity, fighter.class_id))


def _gesture(world: World, entity: Entity) -> None:
    world.bodies[entity].facing = attack_direction(world, entity, length(world.arena.size))
    take_stance(world, entity, Stance.THROW)
    fire(world, entity, "use")


def _next_style(world: World, entity: Entity) -> None:
    fighter, styles = (
        world.fighters[entity],
        world.rules.throw_styles(world.fighters[entity].class_id),
    )
    names = list(styles)
    fighter.style = names[(names.index(fighter.style) + 1) % len(names)]
    if player := world.player_of(world.owners[entity]):
        player.style = fighter.style
    world.emit(StyleChanged(world.ref(entity), fighter.style, styles[fighter.style].name))


_MOVES: dict[Action, Callable[[World, Entity], None]] = {
    Action.DASH: _dash,
    Action.BLOCK: _block,
    Action.SPECIAL: _special,
    Action.USE: _use,
    Action.MELEE: _melee,
    Action.THROW: _throw,
    Action.STYLE: _next_style,
}
