"""Where each portal leads."""

from itertools import islice

from brawler.protocol.units import Entity, cell_of
from brawler.sim.core.world import World

MOST_PORTALS = 64
"""Any more are shut."""


def portal_exits(world: World) -> dict[Entity, Entity]:
    """To the next on its link. One that is alone there leads nowhere."""
    if not world.portals:
        return {}
    rings: dict[str | None, list[Entity]] = {}
    for portal in islice(world.portals, MOST_PORTALS):
        link = world.arena.ground_map.link(cell_of(world.bodies[portal].at))
        rings.setdefault(link, []).append(portal)
    return {
        portal: way_out
        for ring in rings.values()
        for portal, way_out in zip(ring, ring[1:] + ring[:1], strict=True)
        if portal != way_out
    }
