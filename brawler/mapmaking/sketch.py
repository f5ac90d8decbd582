"""An arena while it is being made. Each change gives a new one, so undoing is keeping the old."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from brawler.protocol.units import Cell
from brawler.rules.maps.arenas import Arena, Terrain, Tile
from brawler.rules.maps.flaws import Flaw, find_flaws
from brawler.rules.maps.layout import VOID
from brawler.rules.root import Rules

FLOOR, OUTSIDE = Tile(), Tile.model_construct(ground=VOID)
_SPARE_SYMBOLS = "xoaedfghijklmnpqrtuvyzADEFIJNQUVZ123456789;!?&$@<>()[]{}|" + "".join(
    map(chr, range(0xC0, 0x250))
)


class Sketch(NamedTuple):
    """The `arena`'s own map and legend count only as a hint of which symbols to use."""

    arena: Arena
    rows: tuple[tuple[Tile, ...], ...]

    @classmethod
    def of(cls, arena: Arena, terrain: Terrain) -> Self:
        """A symbol that means nothing is outside."""
        legend, width = terrain.legend | arena.legend, max(map(len, arena.rows))
        rows = (row.ljust(width, "\0") for row in arena.rows)
        return cls(arena, tuple(tuple(legend.get(it, OUTSIDE) for it in row) for row in rows))

    @property
    def size(self) -> Cell:
        return len(self.rows[0]), len(self.rows)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows[0]) and 0 <= cell[1] < len(self.rows)

    def at(self, cell: Cell) -> Tile:
        return self.rows[cell[1]][cell[0]] if self.holds(cell) else OUTSIDE

    def tiles(self) -> Iterator[tuple[Cell, Tile]]:
        return (((x, y), it) for y, row in enumerate(self.rows) for x, it in enumerate(row))

    def with_tiles(self, changes: Mapping[Cell, Tile]) -> Self:
        rows = list(self.rows)
        for (x, y), tile in changes.items():
            if self.holds((x, y)):
                rows[y] = (*rows[y][:x], tile, *rows[y][x + 1 :])
        return self._replace(rows=tuple(rows))

    def with_keys(self, **keys: object) -> Self:
        return self._replace(arena=self.arena.model_copy(update=keys))

    def resized(self, width: int, height: int) -> Self:
        """About its middle. It grows by repeating its edges' grounds."""
        (across, down), rows = self.size, []
        left, top = int((across - width) / 2), int((down - height) / 2)
        for y in range(top, top + height):
            nearest = [
                (min(max(x, 0), across - 1), min(max(y, 0), down - 1))
                for x in range(left, left + width)
            ]
            rows.append(
                tuple(
                    self.at(cell)
                    if cell == (x, y)
                    else Tile.model_construct(ground=self.at(cell).ground)
                    for x, cell in enumerate(nearest, left)
                )
            )
        return self._replace(rows=tuple(rows))

    def as_arena(self, terrain: Terrain) -> Arena:
        """With the usual symbols where there are any, and otherwise a letter of the tile's name."""
        usual = {tile: symbol for symbol, tile in reversed(terrain.legend.items())}
        hinted = {tile: symbol for symbol, tile in self.arena.legend.items()}
        symbols, legend = {OUTSIDE: "-"} | usual, dict[str, Tile]()
        for tile in dict.fromkeys(tile for _, tile in self.tiles() if tile not in symbols):
            wanted = hinted.get(tile, ""), *(tile.thing or tile.spot or tile.ground or "")[:1]
            taken = {"", " ", *symbols.values(), *terrain.legend}
            symbols[tile] = next(it for it in (*wanted, *_SPARE_SYMBOLS) if it not in taken)
            legend[symbols[tile]] = tile
        drawing = "".join("".join(symbols[tile] for tile in row) + "\n" for row in self.rows)
        return self.arena.model_copy(update={"legend": legend, "map": drawing})

    def flaws(self, rules: Rules) -> list[Flaw]:
        """With any ground or thing that these rules lack."""
        known = {None, VOID, *rules.terrain.grounds}, {None, *rules.things}
        lacking = [
            Flaw(cell, f"the rules have no '{name}'.")
            for cell, tile in self.tiles()
            for name, names in zip(
                (tile.ground or self.arena.floor, tile.thing), known, strict=True
            )
            if name not in names
        ]
        return lacking[:64] or find_flaws(self.as_arena(rules.terrain), rules.terrain, rules.things)


def blank_sketch(rules: Rules) -> Sketch:
    """An island with a spawn at each corner, which can be played at once."""
    like = next(iter(rules.arenas.values()))
    style = next(
        (it for it in rules.generator.styles.values() if it.floor in rules.terrain.grounds), None
    )
    drop = next((name for name, it in rules.terrain.grounds.items() if it.drop), None)
    tiles = {
        "x": Tile.model_construct(ground=drop),
        ".": FLOOR,
        "S": Tile(spot="spawn"),
        "P": Tile(spot="powerup"),
    }
    half = ["x" * 27] * 2 + [
        f"xx{row}xx" for row in ("." * 23, "." * 23, "...S" + "." * 15 + "S...", *["." * 23] * 3)
    ]
    rows = [*half, "xx" + "." * 6 + "P" + "." * 9 + "P" + "." * 6 + "xx", *half[::-1]]
    arena = Arena.model_construct(
        name="My arena", theme=(style or like).theme, floor=(style or like).floor, map=""
    )
    return Sketch(arena, tuple(tuple(tiles[symbol] for symbol in row) for row in rows))
