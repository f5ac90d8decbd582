"""What the debug overlays show. It is built only on request, and never stored."""

from typing import NamedTuple

from brawler.protocol.units import Vec

Line = tuple[Vec, ...]


class DebugView(NamedTuple):
    """`overlays` holds lines in tiles, by name. `stats` holds each fighter's place and figures."""

    overlays: dict[str, list[Line]]
    stats: list[tuple[Vec, tuple[str, ...]]]
