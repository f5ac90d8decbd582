"""Where a tile's twins are, and which way they face."""

from enum import Enum

from brawler.protocol.units import Cell
from brawler.rules.maps.arenas import Tile

_ACROSS, _DOWN = {"east": "west", "west": "east"}, {"north": "south", "south": "north"}
Flip = tuple[bool, bool]


class Symmetry(Enum):
    """Each holds its flips: from left to right, and from top to bottom."""

    NONE = ((False, False),)
    LEFT_AND_RIGHT = (False, False), (True, False)
    TOP_AND_BOTTOM = (False, False), (False, True)
    FOUR_WAYS = (False, False), (True, False), (False, True), (True, True)
    HALF_TURN = (False, False), (True, True)

    def twins(self, cell: Cell, size: Cell) -> list[Cell]:
        """Itself first."""
        return list(dict.fromkeys(flipped_cell(cell, size, flip) for flip in self.value))

    def spread(self, tiles: dict[Cell, Tile], size: Cell) -> dict[Cell, Tile]:
        """Where one is its own twin, it stays as it was given."""
        return {
            flipped_cell(cell, size, flip): _flipped_tile(tile, flip)
            for flip in reversed(self.value)
            for cell, tile in tiles.items()
        }


def flipped_cell(cell: Cell, size: Cell, flip: Flip) -> Cell:
    (x, y), (width, height) = cell, size
    return width - 1 - x if flip[0] else x, height - 1 - y if flip[1] else y


def _flipped_tile(tile: Tile, flip: Flip) -> Tile:
    turns = (_ACROSS if flip[0] else {}) | (_DOWN if flip[1] else {})
    return tile.model_copy(update={"facing": turns[tile.facing]}) if tile.facing in turns else tile
