"""The arena's fixed layout, with the indexes over whatever stands on it.

Nothing here is state: it can always be built again from the components.
"""

from brawler.protocol.frame import ArenaLook
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, centre_of
from brawler.rules.arena_layout import VOID, ArenaLayout, grounds_of, lay_out
from brawler.rules.root import Rules
from brawler.sim.core.view_cache import ViewCache
from brawler.sim.spatial.collision import FEET, MISSILES, SIGHT, WINGS, Space
from brawler.sim.spatial.pathfinding import STEPS, Pathfinder
from brawler.sim.spatial.shadow_map import ShadowMap
from brawler.sim.spatial.vicinity import SCREEN, Box, screen_round
from brawler.sim.spatial.work import Work

_BEDROCK = FEET | WINGS | MISSILES | SIGHT
_STEPS_A_TILE = 4


class ArenaIndex:
    """Solid tiles that border open ground are in the `space` too, under negative ids."""

    def __init__(self, rules: Rules, arena_id: str, layout: ArenaLayout | None = None) -> None:
        arena, grounds = rules.arenas[arena_id], grounds_of(rules.terrain)
        self.arena_id = arena_id
        self.layout = layout or lay_out(arena, rules.terrain)
        self.size, self.middle = self.layout.size, self.layout.middle
        self._width, self._height = self.size.real, self.size.imag
        self.is_large = self._width > SCREEN.real or self._height > SCREEN.imag
        self.has_void = any(VOID in row for row in self.layout.grounds)
        self.grounds = [[grounds[name] for name in row] for row in self.layout.grounds]
        self.look = ArenaLook(
            arena.name, arena.theme, tuple(tuple(each.look for each in row) for row in self.grounds)
        )
        tiles = {
            (column, row): ground
            for row, line in enumerate(self.grounds)
            for column, ground in enumerate(line)
        }
        felt = {name for name, ground in grounds.items() if ground.statuses or ground.has_traits}
        self.felt_grounds = {
            (column, row): name
            for row, names in enumerate(self.layout.grounds)
            for column, name in enumerate(names)
            if name in felt
        }
        """The tiles that do something to whoever stands on them."""
        self.view_cache = ViewCache()
        self.pathfinder = Pathfinder(
            {cell: 1 / tile.speed for cell, tile in tiles.items() if not tile.solid},
            large=self.is_large,
        )
        self.shadow_map = ShadowMap()
        self.work = Work()
        self.space = Space(self.work)
        banks = [cell for cell, tile in tiles.items() if tile.solid and self._is_bank(cell)]
        for number, cell in enumerate(banks, 1):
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
        self.view_cache.remove(entity)

    def survey(self) -> None:
        """Best done once the props stand, and before the fight."""
        if self.pathfinder.regions:
            self.pathfinder.regions.survey(int(self._width), int(self._height))

    def inside(self, at: Vec, radius: float) -> Vec:
        """The nearest point at which a circle is wholly in the map's rectangle."""
        if radius <= at.real <= self._width - radius and radius <= at.imag <= self._height - radius:
            return at
        x, y, right, bottom = at.real, at.imag, self._width - radius, self._height - radius
        return complex(min(max(x, radius), right), min(max(y, radius), bottom))

    def is_void(self, at: Vec) -> bool:
        """Whether it is in the map's rectangle, but outside the outline."""
        x, y = at.real, at.imag
        within = 0 <= x < self._width and 0 <= y < self._height
        return within and self.layout.grounds[int(y)][int(x)] == VOID

    def short_of_void(self, start: Vec, end: Vec) -> Vec:
        """How far a straight line gets. It is `end` itself, unless the void is in the way."""
        if not self.has_void:
            return end
        steps, last = int(length(end - start) * _STEPS_A_TILE) + 1, start
        for step in range(1, steps + 1):
            at = end if step == steps else start + (end - start) * step / steps
            if self.is_void(self.inside(at, 0.01)):
                break
            last = at
        return last

    def screen_round(self, at: Vec) -> Box:
        return screen_round(at, self.size)

    def next_step(self, start: Vec, goal: Vec) -> Vec:
        return self.pathfinder.next_step(start, self.inside(goal, 0.5))

    def is_clear(self, start: Vec, end: Vec) -> bool:
        return not self.space.between(start, end, MISSILES)

    def _is_bank(self, cell: Cell) -> bool:
        return any((cell[0] + x, cell[1] + y) in self.pathfinder.ground for x, y, _ in STEPS)
