"""How each entity looks at this moment."""

from brawler.protocol.command import Action
from brawler.protocol.frame import DOUBLE, EntityView
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, ticks
from brawler.sim.actions.shadow_step import step_target
from brawler.sim.combat import statuses
from brawler.sim.combat.stances import blade_reach, charge_held, is_carried, stance_length
from brawler.sim.core.components import Stance
from brawler.sim.core.world import World
from brawler.sim.export.thing_views import shown_health, thing_views_of, wreck_views_of
from brawler.sim.traits.patches import marks_of_patches

_POSES = {Stance.THROW: "throw", Stance.DASH: "dash", Stance.GUARD: "block", Stance.STALK: "stalk"}
_FEINTS = {"signal": "windup", "strike": "melee"}
_RUNNING_ABOVE = 0.01
_WIDE_ARC = 200
_DRAWN_FROM, _DRAWN_TO = 1.5, 5.0
"""The line ahead of a charged throw, in tiles."""
_AMONG_FRIENDS = 0.7


def entity_views_of(world: World, *, cooperative: bool) -> list[EntityView]:
    """Where the seats fight together, they have nobody on the sofa to hide from."""
    views = wreck_views_of(world)
    for player in world.players.values():
        if grave := player.grave:
            views.append(
                EntityView(grave.id, "grave", grave.at, 1, 0.3, "vigil", grave.vigil, player.seat)
            )
    views += thing_views_of(world)
    if world.doubles:
        views = [_as_its_owner(world, it) if it.id in world.doubles else it for it in views]
    for entity in world.pickups:
        body, ripe_at = world.bodies[entity], world.pickups[entity].ripe_at
        ripeness = min(1, (world.tick - body.born) / max(1, ripe_at - body.born))
        views.append(
            EntityView(entity, world.look_of(entity), body.at, 1, body.radius, "pickup", ripeness)
        )
    for entity in world.fighters:
        view = _fighter(world, entity)
        if cooperative and view.seat is not None and view.visibility < _AMONG_FRIENDS:
            view = view._replace(visibility=_AMONG_FRIENDS)
        views.append(view)
        if stand_in := _stand_in(world, entity):
            views.append(stand_in)
    return views


def _as_its_owner(world: World, double: EntityView) -> EntityView:
    if (owner := world.fighter_of(world.owners[double.id])) is None:
        return double
    own = _fighter(world, owner)
    ground_map = world.arena.ground_map
    ground, its_ground = ground_map.look_at(own.at), ground_map.look_at(double.at)
    marks = (*[its_ground if mark == ground else mark for mark in own.marks], DOUBLE)
    pose = _FEINTS.get(double.pose, "run" if world.bodies[double.id].velocity else "idle")
    return EntityView(
        double.id, own.look, double.at, double.facing, own.radius, pose, double.phase,
        own.seat, marks=marks, tint=own.tint, health=own.health,
    )  # fmt: skip


def _fighter(world: World, entity: Entity) -> EntityView:
    body, fighter = world.bodies[entity], world.fighters[entity]
    pose, phase = _pose(world, entity)
    marks = (*world.vitals[entity].statuses, world.arena.ground_map.look_at(body.at))
    marks = (*marks, *marks_of_patches(world, entity))
    look, seat, seen = (
        world.class_of(entity).look,
        world.owners[entity].seat,
        1 - fighter.stealth.fade,
    )
    view = EntityView(
        entity, look, body.at, body.facing, body.radius, pose, phase, seat, seen, 0, marks
    )
    if fighter.pulled_to and statuses.has(world, entity, "roped"):
        view = view._replace(tether=fighter.pulled_to)
    if guise := fighter.guise:
        seat, look = guise.owner.seat, world.rules.classes[guise.class_id].look
        view = view._replace(look=look, seat=seat, tint=guise.tint)
    if fighter.swing and fighter.swing.means is Means.ITEM:
        view = view._replace(marks=(marks := (*marks, fighter.swing.strike)))
    if seat is not None and (patches := world.players[seat].patches):
        worn = world.rules.charm_marks
        view = view._replace(marks=(*marks, *[worn[name] for name in patches if name in worn]))
    if entity in world.enemies:
        view = view._replace(
            tint=world.tints.get(entity), health=shown_health(world.vitals[entity])
        )
    if fighter.stance is Stance.CHARGE and fighter.charged_move is Action.THROW:
        return view._replace(threat=_DRAWN_FROM + (_DRAWN_TO - _DRAWN_FROM) * phase)
    for name in world.vitals[entity].statuses:
        if drive := world.rules.statuses[name].drive:
            return view._replace(threat=drive.warning)
    if pose == "special" and fighter.swing:
        strike = world.rules.strikes[fighter.swing.strike]
        reach = blade_reach(world, entity, fighter.swing.strike)
        if strike.arc > _WIDE_ARC:
            return view._replace(danger=reach)
        return view._replace(threat=reach + strike.lunge)
    return view


def _pose(world: World, entity: Entity) -> tuple[str, float]:
    fighter = world.fighters[entity]
    if fighter.swing:
        strike = world.rules.strikes[fighter.swing.strike]
        windup = ticks(strike.windup)
        if fighter.swing.load:
            return "lift", min(1, fighter.swing.lifted_for / max(1, ticks(strike.grab)))
        if fighter.clock < windup:
            return "special" if strike.uninterruptible else "windup", fighter.clock / windup
        return strike.pose, (fighter.clock - windup) / (stance_length(world, entity) - windup)
    if fighter.stance is Stance.CHARGE:
        pose = "windup" if fighter.charged_move is Action.MELEE else "draw"
        return pose, charge_held(world, entity)
    if fighter.stop and is_carried(world, entity):
        return "carried", 0.0
    for name, left in world.vitals[entity].statuses.items():
        status = world.rules.statuses[name]
        if status.pose and (status.drive or fighter.stance is Stance.FREE):
            return status.pose, max(0.0, 1 - left / fighter.posed_for)
    if fighter.stance is not Stance.FREE:
        return _POSES[fighter.stance], fighter.clock / max(1, stance_length(world, entity))
    if fighter.teeter:
        return "teeter", min(1, fighter.teeter / max(1, ticks(world.rules.combat.teeter.time)))
    if fighter.flinch or statuses.has(world, entity, "disarms"):
        return "hurt", 0.0
    if length(world.bodies[entity].velocity) > _RUNNING_ABOVE:
        return "run", 0.0
    return "victory" if world.owners[entity].seat in world.winners else "idle", 0.0


def _stand_in(world: World, entity: Entity) -> EntityView | None:
    """What shows in a hidden fighter's place: where it means to step, or its disguise."""
    body, fighter = world.bodies[entity], world.fighters[entity]
    aiming = fighter.stance is Stance.STALK and fighter.clock >= ticks(
        world.rules.combat.hiding.step.tap
    )
    if aiming and (at := step_target(world, entity)):
        return EntityView(
            -entity, "step_mark", at, body.facing, body.radius, seat=world.owners[entity].seat
        )
    if fighter.stealth.disguise:
        return EntityView(
            -entity, world.rules.things[fighter.stealth.disguise].look, body.at, 1, body.radius
        )
    return None
