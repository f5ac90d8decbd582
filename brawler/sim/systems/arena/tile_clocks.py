"""Ground whose time is up changes, and may pass something on to the tiles beside it."""

from brawler.rules.maps.grounds import TIME
from brawler.sim.core.ground_map import cell_at
from brawler.sim.core.world import World
from brawler.sim.physics.tiles import disturb, set_tile, uncover

_MOST_A_TICK = 200
"""The rest are late."""


def change_tiles(world: World) -> None:
    if world.next_tile_change is None or world.tick < world.next_tile_change:
        return
    due = [(it.until, key) for key, it in world.tiles.items() if 0 < it.until <= world.tick]
    for _, key in sorted(due)[:_MOST_A_TICK]:
        tile, (x, y) = world.tiles[key], cell_at(key)
        if not 0 < tile.until <= world.tick:  # A neighbour has changed it.
            continue
        ground = world.arena.grounds[y][x]
        if tile.under and (TIME not in ground.becomes or tile.until == tile.under.until):
            uncover(world, (x, y))
        else:
            set_tile(world, (x, y), tile._replace(until=0))
            disturb(world, (x, y), TIME, tile.by)
        if passed_on := ground.passes_on:
            for beside in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                disturb(world, beside, passed_on, tile.by)
    world.next_tile_change = min(
        (it.until for it in world.tiles.values() if it.until), default=None
    )
