"""Paints the top of the land, as if none of it had fallen away.

Every chance follows from a tile's place alone, so that neighbouring areas meet with no seam.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import pygame

from brawler.protocol.units import Cell, Vec
from brawler.view.gfx.colours import INK, WHITE
from brawler.view.gfx.layout import TILE
from brawler.view.gfx.svg_raster import rasterise_whole
from brawler.view.recipes.themes import Paint, TerrainLayer
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.terrain.light import Light
from brawler.view.world.terrain.outlines import blob, chance, flowing_path, outlines
from brawler.view.world.terrain.pieces import Pieces, draw, repeat_over, varied
from brawler.view.world.terrain.slopes import quarters
from brawler.view.world.terrain.strewing import strew
from brawler.view.world.terrain.tile_map import SIDES, TileMap, tiles_of

_MARGIN = 4
"""Tiles round the area whose paint can reach into it."""
_PATCH_EVERY = 22
_VERGE = (
    TerrainLayer(colour=INK, grow=3, opacity=0.18),
    TerrainLayer(colour=INK, grow=-5, opacity=0.12),
)


class FloorPainter:
    """The `image` holds just the `tiles`. From too far, small `details` are left out."""

    def __init__(
        self,
        tile_map: TileMap,
        pieces: Pieces,
        image: pygame.Surface,
        tiles: pygame.Rect,
        *,
        details: bool,
    ) -> None:
        self._map, self._pieces, self._image, self._tiles = tile_map, pieces, image, tiles
        self._area, self._details = pieces.area(tiles), details
        self._looks = {tile: tile_map.floor(tile) for tile in tiles_of(tiles, _MARGIN)}

    def steps(self, light: Light) -> Iterator[bool]:
        """A whole chunk takes longer than a frame."""
        tile_map, theme = self._map, self._map.theme
        self._image.fill(theme.floor)
        own, near = defaultdict(list), set(tiles_of(self._tiles, 1))
        for tile, look in self._looks.items():
            own[look].append(tile)
            if like := tile_map.paint(look).like:
                own[like].append(tile)
        looks = [it for it in dict.fromkeys([*theme.grounds, *own]) if it in own]
        # What has a flowing edge goes under what is cut to its tiles.
        looks.sort(key=lambda it: it != tile_map.base and not tile_map.paint(it).coats)
        for look in looks:
            paint = tile_map.paint(look)
            if paint.level == "floor":
                coats = self._coats(paint.coats, self._joined(own[look], paint))
                yield True
                self._paint(coats + _patches(paint, own[look]), paint)
                yield True
                self._decorate(look, paint, [tile for tile in own[look] if tile in near])
        middle = complex(tile_map.columns, tile_map.rows + 1) * TILE / 2
        for emblem, ink in theme.emblem.items():
            self._stamp(SpriteKey(f"ground/{emblem}", tint=ink), middle)
        yield True
        self._paint_wilds()
        yield True
        light.fall_on(self._image, self._tiles)

    def _joined(self, own: list[Cell], paint: Paint) -> list[Cell]:
        beside = ((x + dx, y + dy) for x, y in own if paint.joins for dx, dy in SIDES.values())
        return own + [tile for tile in beside if self._looks.get(tile) in paint.joins]

    def _coats(self, coats: Sequence[TerrainLayer], tiles: list[Cell]) -> str:
        reach = self._tiles.inflate(4, 4)
        if not (coats and any(map(reach.collidepoint, tiles))):
            return ""
        found = outlines({complex(*tile) for tile in tiles})
        loops, markup = [[point * TILE for point in loop] for loop in found], ""
        for salt, coat in enumerate(coats):
            path = "".join(flowing_path(loop, coat.grow, coat.wobble, salt) for loop in loops)
            markup += (
                f'<path d="{path}" fill="{coat.colour}" opacity="{coat.opacity}"'
                f' transform="translate(0 {coat.drop})"/>'
            )
        return markup

    def _paint(self, markup: str, paint: Paint) -> None:
        if not markup:
            return
        scale = self._pieces.scale
        corner = complex(*self._area.topleft) / scale
        coats = rasterise_whole(markup, corner, self._image.size, scale)
        self._image.blit(coats)
        if paint.texture:
            grain = pygame.Surface(coats.size, pygame.SRCALPHA, 32)
            repeat_over(grain, self._area, self._texture(paint))
            coats.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
            grain.blit(coats, (0, 0), None, pygame.BLEND_RGBA_MULT)
            self._image.blit(grain)

    def _texture(self, paint: Paint) -> pygame.Surface:
        return self._pieces.repeat(SpriteKey(f"ground/{paint.texture}", tint=paint.tint)).image

    def _decorate(self, look: str, paint: Paint, tiles: list[Cell]) -> None:
        if paint.texture and not paint.coats:
            self._pieces.repeat_on_tiles(self._image, self._area, self._texture(paint), tiles)
        if paint.stamp and paint.sloped:
            self._lay_slopes(look, paint, tiles)
        for x, y in tiles if paint.stamp and not paint.sloped else ():
            edges = (it for it, (dx, dy) in SIDES.items() if self._looks[x + dx, y + dy] != look)
            tags = ("abc"[int(chance(x, y, 0) * 3)], *edges)
            key = SpriteKey(f"ground/{paint.stamp}", tint=paint.tint, tags=tags)
            self._stamp(key, complex(x, y) * TILE)
        if self._details:
            for name, at, tint, luck in strew(paint.scatter, tiles, lambda it: self._is(it, look)):
                self._stamp(varied(f"ground/{name}", tint, luck), at)

    def _is(self, tile: Cell, look: str) -> bool:
        return self._map.floor(tile) == look

    def _lay_slopes(self, look: str, paint: Paint, tiles: list[Cell]) -> None:
        parts = [part for tile in tiles for part in quarters(self._map, tile, look)]
        key = SpriteKey(f"ground/{paint.stamp}", tint=paint.tint)
        for at, tags in parts:
            luck = chance(at.real, at.imag, 0)
            self._stamp(key._replace(tags=("tiles", tags[0], "abc"[int(luck * 3)])), at)
        for layer in ("under", "over"):
            for at, tags in parts:
                if len(tags) > 1 or len(tags[0]) > 1:
                    self._stamp(key._replace(tags=(layer, *tags)), at)

    def _paint_wilds(self) -> None:
        """Beyond the arena: darker ground, plants to mark the edge, and scenery clear of it."""
        tile_map, theme, base = self._map, self._map.theme, self._map.base
        is_inside, look = tile_map.is_inside, tile_map.first_look
        outside = [
            tile
            for tile in self._looks
            if not is_inside(tile) and look(tile) not in tile_map.pit_looks
        ]
        self._paint(self._coats(_VERGE, outside), Paint())
        fringe, wild = [], []
        for x, y in (tile for tile in outside if self._looks[tile] == base):
            if any(is_inside((x + dx, y + dy)) for dx, dy in SIDES.values()):
                fringe += [(x, y)] * (look((x, y + 1)) == base)
            elif not any(is_inside((x + dx, y - dy)) for dx in (-1, 0, 1) for dy in (1, 2, 3)):
                wild.append((x, y))
        placed = [
            (at + 14j, varied(f"ground/{name}", tint, luck))
            for name, at, tint, luck in strew(theme.fringe, fringe + wild)
        ] + [
            (at, SpriteKey(f"things/{name}", tint=tint, tags=("stage0",), mirrored=luck < 0.5))
            for name, at, tint, luck in strew(theme.backdrop, wild, lambda it: look(it) == base)
        ]
        for at, key in sorted(placed, key=lambda each: each[0].imag):
            self._stamp(key, at)

    def _stamp(self, key: SpriteKey, at: Vec) -> None:
        draw(self._image, self._area, [self._pieces.placed(self._pieces.sprite(key), at)])


def _patches(paint: Paint, tiles: Sequence[Cell]) -> str:
    markup = ""
    for salt, colour in enumerate(paint.patches):
        path = ""
        for x, y in tiles:
            if (luck := chance(x, y, salt) * _PATCH_EVERY) < 1:
                radius = 30 + 65 * luck
                path += flowing_path(blob(complex(x, y) * TILE, radius), 0, radius / 3, salt)
        markup += f'<path d="{path}" fill="{colour}"/>' * bool(path)
    return markup
