"""The world's hidden shapes and numbers, for the debug overlays."""

from collections.abc import Iterable, Iterator

from brawler.protocol.debug import DebugView, Line
from brawler.protocol.frame import SHADOW_SQUASH, VOID_LOOK
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, centre_of, fan
from brawler.sim.combat.stances import blade_age, blade_reach
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import enemies_in_sight

_CIRCLE = fan(1, 25, 360)
_SQUARE = (1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j, 1 + 1j)
_MOST_TURNS = 12


def debug_view_of(world: World, errands: Iterable[tuple[Entity, Vec]]) -> DebugView:
    """`errands` pairs each bot's fighter with where it is going."""
    bodies = world.bodies
    overlays: dict[str, list[Line]] = {
        "colliders": list(_colliders(world)),
        "hitboxes": list(_hitboxes(world)),
        "sight": [
            (bodies[entity].at, bodies[entity].at + way)
            for entity in world.fighters
            for way in enemies_in_sight(world, entity, length(world.arena.size))
        ],
        "shadows": [
            tuple(
                shadow.at + complex(way.real, way.imag * SHADOW_SQUASH) * shadow.radius
                for way in _CIRCLE
            )
            for shadow in world.arena.shadow_map.shadows
        ],
        "paths": [_path(world, bodies[entity].at, goal) for entity, goal in errands],
    }
    return DebugView(
        overlays, [(bodies[entity].at, _stats(world, entity)) for entity in world.fighters]
    )


def _outline(at: Vec, radius: float, *, square: bool = False) -> Line:
    return tuple(at + way * radius for way in (_SQUARE if square else _CIRCLE))


def _colliders(world: World) -> Iterator[Line]:
    for row, grounds in enumerate(world.arena.grounds):
        for column, ground in enumerate(grounds):
            if ground.solid and ground.look != VOID_LOOK:
                yield _outline(centre_of((column, row)), 0.5, square=True)
    for entity, body in world.bodies.items():
        yield _outline(
            body.at, body.radius, square=entity in world.things and world.thing_of(entity).square
        )


def _hitboxes(world: World) -> Iterator[Line]:
    for entity, fighter in world.fighters.items():
        if fighter.swing and blade_age(world, entity) is not None:
            body, strike = world.bodies[entity], world.rules.strikes[fighter.swing.strike]
            reach = blade_reach(world, entity, fighter.swing.strike)
            yield (
                body.at,
                *(body.at + way * reach for way in fan(body.facing, 16, strike.arc)),
                body.at,
            )
    for entity in (*world.missiles, *world.traps, *world.creatures):
        yield _outline(world.bodies[entity].at, world.bodies[entity].radius)


def _path(world: World, at: Vec, goal: Vec) -> Line:
    points = [at, world.arena.next_step(at, goal)]
    while points[-1] != points[-2] and len(points) < _MOST_TURNS:
        points.append(world.arena.next_step(points[-1], goal))
    return tuple(points)


def _stats(world: World, entity: Entity) -> tuple[str, ...]:
    fighter, vitals = world.fighters[entity], world.vitals[entity]
    return (
        f"health {vitals.health:.1f}  spirit {fighter.spirit:.0f}",
        f"{fighter.stance} {fighter.clock}  dash {fighter.dash_wait}  block {fighter.block_wait}",
        " ".join(f"{name} {left}" for name, left in vitals.statuses.items()),
    )
