"""Turns a set of tiles into outlines that flow, so that no grid shows."""

import math
from collections.abc import Iterator, Set

from brawler.protocol.units import Vec, unit

_SIDES = ((0, 1), (1, 1j), (1 + 1j, -1), (1j, -1j))
"""Clockwise round a tile: where each side starts, and the way that it runs."""


def outlines(tiles: Set[Vec]) -> Iterator[list[Vec]]:
    """Closed loops, in tiles, with the inside on their right. `tiles` holds top left corners."""
    sides = {
        (tile + start, way): None
        for tile in sorted(tiles, key=lambda tile: (tile.imag, tile.real))
        for start, way in _SIDES
        if tile - way * 1j not in tiles
    }
    while sides:
        side: tuple[Vec, Vec] | None = next(iter(sides))
        loop = []
        while side:
            del sides[side]
            start, way = side
            loop.append(start + way / 2)
            onward = ((start + way, way * turn) for turn in (-1j, 1, 1j))
            side = next((following for following in onward if following in sides), None)
        yield _relaxed(loop)


def chance(x: float, y: float, salt: int) -> float:
    """From 0 up to 1, and always the same for the same numbers."""
    return math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453 % 1


def flowing_path(loop: list[Vec], grow: float, wobble: float, salt: int) -> str:
    """SVG path data for a smooth curve that lies `grow` outside the loop."""
    points = [
        point + unit(after - before) * -1j * (grow + wobble * luck)
        for before, point, after in _neighbours(loop)
        for luck in [chance(round(point.real, 1), round(point.imag, 1), salt) * 2 - 1]
    ]
    curves = "".join(
        f"Q{_pair(point)} {_pair((point + after) / 2)}" for _, point, after in _neighbours(points)
    )
    return f"M{_pair((points[-1] + points[0]) / 2)}{curves}Z"


def blob(centre: Vec, radius: float) -> list[Vec]:
    """A loop that lies flat on the ground."""
    turns = (math.tau * step / 11 for step in range(11))
    return [centre + complex(math.cos(turn), math.sin(turn) * 0.55) * radius for turn in turns]


def _relaxed(loop: list[Vec]) -> list[Vec]:
    """Irons out the stairs of a slanting edge. A small patch would only shrink, so it grows."""
    if len(loop) <= 12:
        middle = sum(loop) / len(loop)
        return [point + unit(point - middle) * 0.12 for point in loop]
    return [(before + 2 * point + after) / 4 for before, point, after in _neighbours(loop)]


def _neighbours(loop: list[Vec]) -> Iterator[tuple[Vec, Vec, Vec]]:
    return zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True)


def _pair(point: Vec) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
