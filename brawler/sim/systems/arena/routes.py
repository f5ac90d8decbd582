"""Things follow their routes, and decks carry what stands on them."""

from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, cell_of
from brawler.sim.core.routes import place_on
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.physics.motion import move

_LONGEST_STEP = 1.5
"""After a longer one, it has come in again at the other side, and has left its riders."""


def follow_routes(world: World) -> None:
    if not world.routes or world.ended_at is not None:
        return
    arena, carried = world.arena, dict[Entity, Vec]()
    afloat = _afloat(world) if arena.ground_map.decks else []
    for entity, state in in_turn(world, "routes", world.routes.items()):
        body, route = world.bodies[entity], world.thing_of(entity).route
        if route is None:
            continue
        state.clock += 1
        at = arena.inside(place_on(route, state, body.facing, arena.size), 0.01)
        if arena.is_void(at):
            continue
        body.velocity = at - body.at if length(at - body.at) < _LONGEST_STEP else 0j
        if body.velocity and (deck := arena.ground_map.decks.get(entity)):
            arena.work.done += 2 * len(afloat)
            carried |= {it: body.velocity for it in afloat if deck.holds(world.bodies[it].at)}
        body.at = at
        arena.move(entity, at)
    for rider, stride in carried.items():
        move(world, rider, stride)
        arena.view_cache.stir(rider)


def _afloat(world: World) -> list[Entity]:
    """Whoever stands on the bank stays there, even if a deck lies over it."""
    loose = (*world.traps, *world.creatures, *world.remotes, *world.pulses)
    things = [it for it in dict.fromkeys(loose) if world.thing_of(it).falls]
    things = [it for it in things if not (world.thing_of(it).blocks or world.thing_of(it).deck)]
    world.arena.work.done += 4 * len(loose)
    return [
        entity
        for entity in (*world.fighters, *world.pickups, *things)
        for x, y in [cell_of(world.bodies[entity].at)]
        if not (world.arena.grounds[y][x].land or world.bodies[entity].aloft)
    ]
