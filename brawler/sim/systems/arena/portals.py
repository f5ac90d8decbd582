"""Fighters and missiles that enter a portal come out at the next one on its link."""

from brawler.protocol.events.powers import Teleported
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity
from brawler.sim.core.portals import portal_exits
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.physics.motion import nearest_free_spot

_CLEAR_OF = 0.35
"""How far outside a portal one must get before it can be entered again."""


def pass_through_portals(world: World) -> None:
    if not world.portals:
        return
    exits = portal_exits(world)
    mouths = [(it, world.bodies[it].at, world.bodies[it].radius) for it in exits]
    travellers = dict.fromkeys((*world.fighters, *world.missiles))
    for entity, _ in in_turn(world, "portals", travellers.items()):
        at, has_arrived = world.bodies[entity].at, entity in world.arrivals
        world.arena.work.done += 2 * len(mouths)
        slack = _CLEAR_OF * has_arrived
        portal = next(
            (it for it, mouth, radius in mouths if length(mouth - at) < radius + slack), 0
        )
        if not portal:
            world.arrivals.pop(entity, None)
        elif not has_arrived:
            _carry(world, entity, exits[portal])


def _carry(world: World, entity: Entity, portal: Entity) -> None:
    body, spot = world.bodies[entity], world.bodies[portal].at
    if flight := world.missiles.get(entity):
        flight.passed = []
    else:
        spot = nearest_free_spot(world, spot, body.radius) or body.at
    world.emit(Teleported(world.ref(entity), spot))
    body.at, world.arrivals[entity] = spot, None
    world.arena.space.move(entity, spot)
