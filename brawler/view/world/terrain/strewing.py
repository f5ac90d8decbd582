"""Where small things lie on the ground. Every chance follows from a tile's place alone."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from brawler.protocol.units import Cell, Vec
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.themes import Scatter
from brawler.view.world.terrain.outlines import chance


def strew(
    scatters: Mapping[str, Scatter],
    tiles: Iterable[Cell],
    has_room: Callable[[Cell], bool] | None = None,
) -> Iterator[tuple[str, Vec, str | None, float]]:
    """Each thing's name, place, tint and luck. It needs room on the three tiles nearest to it."""
    for name, scatter in scatters.items():
        salt = sum(name.encode()) * 100
        for x, y in tiles:
            for each in range(1, int(scatter.per_tile + chance(x, y, salt)) + 1):
                across, down = chance(x, y, salt + each), chance(y, x, -salt - each)
                beside, below = x + round(across) * 2 - 1, y + round(down) * 2 - 1
                if not has_room or all(map(has_room, ((beside, y), (x, below), (beside, below)))):
                    at = complex(x + across, y + down) * TILE
                    yield name, at, scatter.tint, (across + down) * 97 % 1
