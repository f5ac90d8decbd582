"""Puts spawns, mechanisms, powerups and props on a floor plan, each with its twins."""

from collections.abc import Iterable

from brawler.mapmaking.floor_plans import Plan, box
from brawler.protocol.units import Cell
from brawler.rules.maps.arenas import Tile, rows_of
from brawler.rules.maps.generator import ArenaStyle, Stamp

BORDER = 2
"""Tiles of drop all round, or nobody could be knocked far enough to fall at once."""
_SPAWNS_APART = 4


class Furnishing:
    def __init__(self, plan: Plan, style: ArenaStyle) -> None:
        self._rng, self._symmetry = plan.rng, plan.symmetry
        self._middle = x, y = plan.across + BORDER, plan.down + BORDER
        self.size = 2 * x + 1, 2 * y + 1
        parts = {(dx + x, dy + y): part for (dx, dy), part in sorted(plan.parts.items())}
        grounds = {"floor": None, "accent": style.accent, "bridge": style.bridge, "wall": "wall"}
        self.tiles = dict.fromkeys(box(0, 0, 2 * x, 2 * y), Tile.model_construct(ground=style.drop))
        self.tiles |= {
            cell: Tile.model_construct(ground=grounds[part]) for cell, part in parts.items()
        }
        self._land = {cell: None for cell, part in parts.items() if part in ("floor", "accent")}
        self._footing = {cell for cell, part in parts.items() if part != "wall"}
        self._ways = _round(cell for cell, part in parts.items() if part == "bridge")
        self._ways |= {cell for cell, part in parts.items() if part == "accent"}
        self._taken: set[Cell] = set()
        self.spawns: list[Cell] = []

    def add_spawns(self, count: int) -> None:
        """Off the brink, far from one another, and about as far from the middle as each other."""
        reach = self._middle[0] * self._middle[0] // 3
        while len(self.spawns) < count:
            safe = [it for it in self._land if self._is_inland(it) and it not in self._taken]
            scores = {it: min(self._room_for(it), reach) + self._rng.random() * 6 for it in safe}
            best = max(scores, key=scores.__getitem__, default=None)
            if best is None or self._room_for(best) < _SPAWNS_APART * _SPAWNS_APART:
                return
            self.spawns += self._put({best: Tile(spot="spawn")}, margin=True)

    def add_powerups(self, count: int) -> None:
        """Toward the middle, where they are fought over."""
        for _ in range(0, count, 2):
            free = [it for it in self._land if it not in self._taken and self._is_inland(it)]
            pairs = [it for it in free if len(self._symmetry.twins(it, self.size)) == 2] or free
            near = sorted(pairs, key=lambda it: abs(_gap(it, self._middle) - 16))[:6]
            if near:
                self._put({self._rng.choice(near): Tile(spot="powerup")}, margin=True)

    def add_stamp(self, stamp: Stamp) -> bool:
        """False if there is no room for it."""
        rows = rows_of(stamp.map)
        marks = {(x, y): it for y, row in enumerate(rows) for x, it in enumerate(row)}
        (left, top), (width, height) = self._middle, (max(map(len, rows)), len(rows))
        corners = [(left - width // 2, top - height // 2)]
        if not stamp.middle:
            corners = [(x, y) for x, y in self._land if x + width // 2 < left]
            self._rng.shuffle(corners)
        for x, y in corners:
            laid = {(x + dx, y + dy): stamp.legend.get(it) for (dx, dy), it in marks.items()}
            if self._has_room(laid, alone=stamp.middle):
                tiles = {at: Tile.model_construct(**dict(it)) for at, it in laid.items() if it}
                self._taken |= {twin for at in laid for twin in self._symmetry.twins(at, self.size)}
                self._put(tiles, margin=False)
                return True
        return False

    def add_props(self, things: list[str], count: int) -> None:
        """Along edges and walls, and never in a way that people take."""
        placed = 0
        for thing in things * count:
            free = [it for it in self._land if it not in self._taken and it not in self._ways]
            free = [
                it
                for it in free
                if self._room_for(it, others=()) > 8 and self._is_beside_an_edge(it)
            ]
            if placed < count and free:
                cells = self._put(
                    {self._rng.choice(free): Tile.model_construct(thing=thing)}, margin=True
                )
                self._taken |= _round(_round(cells))
                placed += len(cells)

    def _put(self, tiles: dict[Cell, Tile], *, margin: bool) -> list[Cell]:
        twins = self._symmetry.spread(tiles, self.size)
        for cell, tile in twins.items():
            self.tiles[cell] = tile.model_copy(
                update={"ground": tile.ground or self.tiles[cell].ground}
            )
        self._taken |= _round(twins) if margin else set(twins)
        return list(twins)

    def _has_room(self, laid: Iterable[Cell], *, alone: bool) -> bool:
        cells = set(laid)
        twins = {twin for cell in cells for twin in self._symmetry.twins(cell, self.size)[1:]}
        is_apart = alone or (_round(cells).isdisjoint(twins) and self._has_whole_twins(cells))
        return is_apart and cells <= self._land.keys() - self._taken

    def _has_whole_twins(self, cells: set[Cell]) -> bool:
        twins = len(self._symmetry.value)
        return all(len(self._symmetry.twins(it, self.size)) == twins for it in cells)

    def _is_inland(self, cell: Cell) -> bool:
        return _round([cell]) <= self._footing

    def _is_beside_an_edge(self, cell: Cell) -> bool:
        """With room to walk round it."""
        return 5 <= len(_round([cell]) & self._land.keys()) <= 8

    def _room_for(self, cell: Cell, others: Iterable[Cell] | None = None) -> int:
        """The square of the distance to the nearest spawn, or twin of its own."""
        rest = (
            *self._symmetry.twins(cell, self.size)[1:],
            *(self.spawns if others is None else others),
        )
        return min((_gap(cell, other) for other in rest), default=0)


def _round(cells: Iterable[Cell]) -> set[Cell]:
    return {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def _gap(one: Cell, other: Cell) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + down * down
