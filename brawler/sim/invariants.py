"""What must be true after every tick, under any rules."""

import cmath
from collections.abc import Iterator

from brawler.protocol.units import Entity
from brawler.sim.combat.damage import FULL_SPIRIT
from brawler.sim.core.world import World
from brawler.sim.entities.things import MOST_THINGS, MOST_WRECKS
from brawler.sim.export.thing_views import look_at, thing_views_of
from brawler.sim.mode import mode_of
from brawler.sim.spatial.collision import FEET, WINGS
from brawler.sim.traits.stack import stack_of

_SLACK = 0.02
_MOST_BODIES = 2 * MOST_THINGS


def faults_in(world: World, *, caches: bool = True) -> list[str]:
    """Checking the `caches` works every one out afresh, which costs two ticks."""
    return [
        *_misplaced(world),
        *_out_of_range(world),
        *(_stale(world) if caches else ()),
        *mode_of(world).faults(world),
    ]


def _misplaced(world: World) -> Iterator[str]:
    size = world.arena.size
    for entity, body in world.bodies.items():
        if not cmath.isfinite(body.at + body.velocity + body.shove + body.facing):
            yield f"{_name(world, entity)} has a number that is not finite: {body}"
        elif not (0 <= body.at.real <= size.real and 0 <= body.at.imag <= size.imag):
            yield f"{_name(world, entity)} is outside the arena, at {body.at}"
        elif world.arena.is_void(body.at):
            yield f"{_name(world, entity)} is in the void, at {body.at}"
    for entity in (*world.fighters, *world.creatures, *world.hunters):
        if _is_stuck(world, entity):
            yield f"{_name(world, entity)} is inside a solid, at {world.bodies[entity].at}"


def _out_of_range(world: World) -> Iterator[str]:
    for entity, vitals in world.vitals.items():
        if not 0 < vitals.health <= vitals.full * (1 + 1e-9):
            yield f"{_name(world, entity)} has {vitals.health} health of {vitals.full}"
    for entity, fighter in world.fighters.items():
        if not (
            0 <= fighter.spirit <= FULL_SPIRIT
            and 0 <= fighter.stars <= world.rules.combat.throw.pouch
        ):
            yield f"{_name(world, entity)} has {fighter.spirit} spirit and {fighter.stars} stars"
    most_bodies = _MOST_BODIES + len(world.arena.layout.things)
    if len(world.bodies) > most_bodies or len(world.wrecks) > MOST_WRECKS:
        yield f"there are {len(world.bodies)} bodies and {len(world.wrecks)} wrecks"


def _stale(world: World) -> Iterator[str]:
    for entity in (*world.fighters, *world.things):
        if stack_of(world, entity) != (world.stats[entity], world.triggers.get(entity, {})):
            yield f"{_name(world, entity)} bears something that its stats or triggers do not show"
    for view in thing_views_of(world):
        if view != look_at(world, view.id)[0]:
            yield f"{_name(world, view.id)} has changed, but its view was not stirred"


def _is_stuck(world: World, entity: Entity) -> bool:
    body = world.bodies[entity]
    if entity in world.things and not world.thing_of(entity).walks:
        return False
    layers = WINGS if body.aloft else FEET
    return bool(world.arena.space.touching(body.at, body.radius - _SLACK, layers, entity))


def _name(world: World, entity: Entity) -> str:
    return f"{world.look_of(entity)} {entity}"
