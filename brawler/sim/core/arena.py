"""The arena's fixed layout, with the indexes over whatever stands on it.

Nothing here is state: it can always be built again from the components.
"""

from brawler.protocol.frame import ArenaLook, EntityView
from brawler.protocol.units import Entity, Vec, centre_of
from brawler.rules.arena_layout import lay_out
from brawler.rules.root import Rules
from brawler.sim.spatial.collision import FEET, MISSILES, SIGHT, WINGS, Space
from brawler.sim.spatial.pathfinding import Pathfinder
from brawler.sim.spatial.shadow_map import ShadowMap

_BEDROCK = FEET | WINGS | MISSILES | SIGHT


class ArenaIndex:
    """Solid tiles are in the `space` too, under negative ids."""

    def __init__(self, rules: Rules, arena_id: str) -> None:
        arena, grounds = rules.arenas[arena_id], rules.terrain.grounds
        self.arena_id = arena_id
        self.layout = lay_out(arena, rules.terrain)
        self.size = self.layout.size
        self._width, self._height = self.size.real, self.size.imag
        self.grounds = [[grounds[name] for name in row] for row in self.layout.grounds]
        self.look = ArenaLook(
            arena.name, arena.theme, tuple(tuple(each.look for each in row) for row in self.grounds)
        )
        tiles = {
            (column, row): ground
            for row, line in enumerate(self.grounds)
            for column, ground in enumerate(line)
        }
        self.felt_grounds = {
            (column, row): self.layout.grounds[row][column]
            for (column, row), ground in tiles.items()
            if ground.statuses or ground.has_traits
        }
        """The tiles that do something to whoever stands on them."""
        self.stills: dict[Entity, tuple[float, int, EntityView]] = {}
        """How each prop that is doing nothing looked, at what health, and since which tick."""
        self.pathfinder = Pathfinder(
            {cell: 1 / tile.speed for cell, tile in tiles.items() if not tile.solid}
        )
        self.shadow_map = ShadowMap()
        self.space = Space()
        for number, cell in enumerate((cell for cell, tile in tiles.items() if tile.solid), 1):
            self.space.add(-number, centre_of(cell), 0.5, _BEDROCK, square=True)

    def add(self, entity: Entity, at: Vec, radius: float, layers: int, *, square: bool) -> None:
        if layers:
            self.space.add(entity, at, radius, layers, square=square)
        if layers & FEET:
            self.pathfinder.block(entity, at, radius)

    def remove(self, entity: Entity) -> None:
        self.space.remove(entity)
        self.pathfinder.unblock(entity)
        self.shadow_map.remove(entity)
        self.stills.pop(entity, None)

    def inside(self, at: Vec, radius: float) -> Vec:
        """The nearest point at which a circle is wholly in the arena."""
        x, y, right, bottom = at.real, at.imag, self._width - radius, self._height - radius
        if radius <= x <= right and radius <= y <= bottom:
            return at
        return complex(min(max(x, radius), right), min(max(y, radius), bottom))

    def next_step(self, start: Vec, goal: Vec) -> Vec:
        return self.pathfinder.next_step(start, self.inside(goal, 0.5))

    def is_clear(self, start: Vec, end: Vec) -> bool:
        return not self.space.between(start, end, MISSILES)
