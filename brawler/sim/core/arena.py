"""The arena's fixed layout, with the indexes over whatever stands on it.

Nothing here is state: it can always be built again from the components.
"""

from functools import cached_property

from brawler.protocol.perception import SeenLever
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, cell_of, centre_of
from brawler.rules.maps.layout import VOID, ArenaLayout, grounds_of, lay_out
from brawler.rules.root import Rules
from brawler.sim.core.ground_map import ChangedTile, GroundMap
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
        self.ground_map = GroundMap(rules, arena, self.layout)
        self.grounds, self.look = self.ground_map.grounds, self.ground_map.look
        tiles = {cell: grounds[name] for cell, name in self.ground_map.tiles()}
        self.view_cache = ViewCache()
        self.pathfinder = Pathfinder(
            {cell: self._cost(cell) for cell, tile in tiles.items() if not tile.solid},
            large=self.is_large,
        )
        self.levers: dict[Entity, SeenLever] = {}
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

    def move(self, entity: Entity, at: Vec) -> None:
        self.space.move(entity, at)
        if deck := self.ground_map.decks.get(entity):
            self.ground_map.decks[entity] = deck._replace(at=at)

    def set_tile(self, cell: Cell, tile: ChangedTile | None) -> None:
        self.ground_map.set(cell, tile)
        self.pathfinder.set_cost(cell, self._cost(cell))

    @cached_property
    def outside_in(self) -> list[tuple[float, Cell]]:
        """The open tiles, each with how far its farthest corner may be from the middle."""
        gaps = ((length(centre_of(it) - self.middle) + 0.5, it) for it in self.pathfinder.ground)
        return sorted(gaps, reverse=True)

    def remove(self, entity: Entity) -> None:
        self.space.remove(entity)
        self.pathfinder.unblock(entity)
        self.shadow_map.remove(entity)
        self.view_cache.remove(entity)
        self.levers.pop(entity, None)
        if self.ground_map.decks.pop(entity, None):
            self.pathfinder.unbridge(entity)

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

    @property
    def has_perils(self) -> bool:
        return bool(self.ground_map.perils)

    def peril(self, at: Vec) -> float:
        return self.ground_map.peril(self.inside(at, 0.01))

    def ground_at(self, at: Vec) -> tuple[str, Vec]:
        at = self.inside(at, 0.01)
        cell, ground = cell_of(at), self.ground_map.ground_at(at)
        current = ground.current and ground.current * self.ground_map.facing(cell)
        return self.ground_map.names[cell[1]][cell[0]], current

    def _cost(self, cell: Cell) -> float:
        return 1 / self.grounds[cell[1]][cell[0]].speed + self.ground_map.perils.get(cell, 0)

    def _is_bank(self, cell: Cell) -> bool:
        return any((cell[0] + x, cell[1] + y) in self.pathfinder.ground for x, y, _ in STEPS)
