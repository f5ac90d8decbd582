"""All that one tile adds to the picture, apart from its floor: its face, its rim and its walls."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from brawler.protocol.units import Cell, Vec, unit
from brawler.view.gfx.colours import WHITE, mix
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.relief import Edge, Line, Trim
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.terrain.outlines import chance
from brawler.view.world.terrain.pieces import Blit, Pieces
from brawler.view.world.terrain.shoreline import Shoreline, Side
from brawler.view.world.terrain.tile_map import SIDES, TileMap

FOAM, FACES, HANGING, LINES, TRIM, SPANS, WALLS = range(0, 700, 100)
"""The order of drawing. The floor goes between what hangs and the lines."""
DEEPEST_FACE = 5 * TILE
_HOLE_WALL = 17
_SQUARE = 0.5
"""An edge with less ease than this has corners at which a face ends."""


class TileArt(NamedTuple):
    """`shape` is in pixels."""

    pit: str | None
    shape: list[tuple[int, int]]
    layers: dict[int, list[Blit]]


class TileArtist:
    def __init__(self, tiles: TileMap, shoreline: Shoreline, pieces: Pieces) -> None:
        self._map, self._shoreline, self._pieces = tiles, shoreline, pieces

    def art(self, tile: Cell) -> TileArt:
        pit, layers = self._map.pit(tile), defaultdict(list)
        for side in () if pit else self._shoreline.sides(tile):
            for layer, blit in self._edge(tile, side, self._shoreline.edge_of(tile)):
                layers[layer].append(blit)
        paint = self._map.paint(self._map.look(tile))
        if paint.stamp and paint.level in ("span", "wall"):
            light = mix(self._map.theme.light, WHITE, 0.2)
            key = SpriteKey(f"ground/{paint.stamp}", tint=paint.tint, light=light)
            key = key._replace(tags=self._tags(tile))
            layer = SPANS if paint.level == "span" else WALLS
            layers[layer].append(self._put(key, complex(*tile) * TILE))
        return TileArt(pit, list(map(self._pieces.pixel, self._shoreline.shape(tile))), layers)

    def preload(self, tiles: Iterable[Cell]) -> Iterator[bool]:
        """Every face that these tiles may come to have. A tall one takes too long for a fight."""
        edges = ((tile, self._shoreline.edge_of(tile)) for tile in tiles)
        faces = {(it.face, self._tint(tile, it)) for tile, it in edges if it.face}
        ends = (), ("hole",), ("left",), ("right",), ("left", "right")
        for (art, tint), pit, end in product(faces, self._map.first_pit_looks, ends):
            for tags in product("abc", ("odd", "even")):
                self._pieces.flat_face(*self._face(art, tint, pit, *tags, *end))
                yield True

    def _tags(self, tile: Cell) -> tuple[str, ...]:
        tiles, (x, y), look = self._map, tile, self._map.look(tile)
        tags = ["abc"[int(chance(x, y, 0) * 3)], "odd" if x % 2 else "even"]
        for side, (dx, dy) in SIDES.items():
            beside = tiles.look((x + dx, y + dy))
            tags += [side] * (beside != look) + [f"{side}_pit"] * (beside in tiles.pit_looks)
        behind = ((x, y - step) for step in (1, 2))
        is_back = all(
            not tiles.is_inside(it) or tiles.first_look(it) in tiles.pit_looks for it in behind
        )
        tags += ["back"] * is_back + ["upright"] * (tile in tiles.upright)
        return (*tags, "aloft") if tiles.pit(tile) else tuple(tags)

    def _edge(self, tile: Cell, side: Side, edge: Edge) -> Iterator[tuple[int, Blit]]:
        pit, tint = self._map.paint(side.pit), self._tint(tile, edge)
        for order, line in enumerate(pit.foam if edge.solid and not side.is_hole else ()):
            yield FOAM + order, self._line(side, line, (pit.depth or 0) * 1j)
        (right, low), (left, high) = map(self._pieces.pixel, (side.start, side.end))
        if edge.face and right - left > max(1, abs(low - high) / 5):
            tags = ["abc"[int(chance(*tile, 3) * 3)], "odd" if tile[0] % 2 else "even"]
            if side.is_hole:
                tags.append("hole")
            elif side.way == "south" and edge.ease < _SQUARE:
                tags += ["left"] * side.ends_at_corner + ["right"] * side.starts_at_corner
            flat = self._face(edge.face, tint, side.pit, *tags)
            face = self._pieces.face(*flat, right - left, low - high)
            yield FACES, self._pieces.placed(face, side.end)
        for order, line in enumerate(edge.lines):
            yield LINES + order, self._line(side, line)
        for name, trim in edge.trim.items() if not side.is_hole else ():
            for at in _places(tile, side, trim):
                tags = ["abc"[int(chance(at.real, at.imag, 0) * 3)], side.way, side.pit]
                key = SpriteKey(f"edges/{name}", tint=trim.tint or tint, tags=tuple(tags))
                yield HANGING if trim.hangs else TRIM, self._put(key, at + trim.drop * 1j)

    def _tint(self, tile: Cell, edge: Edge) -> str | None:
        return edge.tints[self._map.islands.get(tile, 0) % len(edge.tints)] if edge.tints else None

    def _face(
        self, art: str, tint: str | None, pit: str, *tags: str
    ) -> tuple[SpriteKey, float, str]:
        """With how far down it shows, and the colour that it fades to."""
        paint = self._map.paint(pit)
        depth, haze = paint.depth or DEEPEST_FACE, "" if paint.depth else self._map.theme.haze
        if "hole" in tags:
            depth, haze = min(depth, _HOLE_WALL), paint.hole or ""
        return SpriteKey(f"edges/{art}", tint=tint, tags=(pit, *tags)), depth, haze

    def _line(self, side: Side, line: Line, by: Vec = 0j) -> Blit:
        by += line.drop * 1j
        (x, y), (to_x, to_y) = map(self._pieces.pixel, (side.start + by, side.end + by))
        image, left, top = self._pieces.stroke(to_x - x, to_y - y, line.colour, line.width)
        return image, x + left, y + top

    def _put(self, key: SpriteKey, at: Vec) -> Blit:
        return self._pieces.placed(self._pieces.sprite(key), at)


def _places(tile: Cell, side: Side, trim: Trim) -> list[Vec]:
    if side.way not in trim.sides:
        return []
    if trim.corners:
        return [side.start] * side.starts_at_corner + [side.end] * side.ends_at_corner
    if trim.tips:
        return [(side.start + side.end) / 2] * (side.starts_at_corner and side.ends_at_corner)
    way = side.end - side.start
    count = round(abs(way) / trim.every) if trim.every <= TILE else 1
    if trim.every > TILE and sum(tile) % round(trim.every / TILE):
        return []
    inward = unit(way) * 1j * trim.inset
    return [side.start + way * (each + 0.5) / count + inward for each in range(count)]
