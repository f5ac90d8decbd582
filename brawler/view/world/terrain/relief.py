"""Puts any area together from pieces: what lies below, the land's faces, its top and its rim."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping

import pygame

from brawler.protocol.units import Cell
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.themes import Paint
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.terrain.outlines import chance
from brawler.view.world.terrain.pieces import Blit, Pieces, draw, varied
from brawler.view.world.terrain.scenery import Scenery
from brawler.view.world.terrain.shoreline import Shoreline
from brawler.view.world.terrain.strewing import strew
from brawler.view.world.terrain.tile_art import DEEPEST_FACE, LINES, TileArt, TileArtist
from brawler.view.world.terrain.tile_map import SIDES, TileMap, tiles_of

TALLEST_WALL = 3
"""In tiles."""
_SHADOW, _CAST = 0.28, 14 + 12j


class Relief:
    def __init__(self, tiles: TileMap, shoreline: Shoreline, pieces: Pieces, view: Bounds) -> None:
        self._map, self.pieces = tiles, pieces
        self.artist = TileArtist(tiles, shoreline, pieces)
        self._scenery = Scenery(tiles.theme, view, pieces)
        self._arts: dict[Cell, TileArt] = {}
        self._casts: set[tuple[int, int]] = set()
        """How far, in pixels, each shadow that has been painted lies from its land."""
        self.doubtful: dict[Cell, None] = {}
        """Tiles near a change, whose art may be out of date."""

    def doubt(self, tiles: Iterable[Cell]) -> None:
        self.doubtful |= {tile: None for tile in tiles if tile in self._arts}

    def review(self) -> pygame.Rect | None:
        """Works out one doubtful tile again. Returns the pixels that need repainting, if any."""
        del self.doubtful[tile := next(iter(self.doubtful))]
        old, new = self._arts.pop(tile), self._art(tile)
        if old == new:
            return None
        was, now = ({blit for it in art.layers.values() for blit in it} for art in (old, new))
        boxes = [image.get_rect(left=x, top=y) for image, x, y in was ^ now]
        own = self.pieces.area(pygame.Rect(tile, (1, 1)))
        if (old.pit, old.shape) != (new.pit, new.shape) or not (was and now):
            own.unionall_ip([(x - 1, y - 1, 3, 3) for x, y in (*old.shape, *new.shape)])
            boxes += [own.move(cast) for cast in self._casts]
        return own.unionall(boxes)

    def scenery(self, area: pygame.Rect) -> pygame.Surface:
        image = pygame.Surface(area.size, depth=32)
        self._scenery.paint_sky(image, area)
        self._scenery.paint(image, area, front=False)
        return image

    def compose(
        self,
        image: pygame.Surface,
        area: pygame.Rect,
        floor: pygame.Surface,
        scenery: pygame.Surface | None,
    ) -> None:
        """Each surface holds just the `area` of pixels. Without `scenery`, it paints its own."""
        tiles = self.pieces.tiles(area)
        near = {tile: self._art(tile) for tile in tiles_of(tiles, 1)}
        pits = {tile: art for tile, art in near.items() if art.pit}
        reach = tiles.inflate(4, 0)
        reach.top -= math.ceil(DEEPEST_FACE / TILE) + 1 if pits else 1
        reach.height = tiles.bottom + TALLEST_WALL - reach.top
        layers: dict[int, list[Blit]] = defaultdict(list)
        for tile in tiles_of(reach):
            for layer, blits in (self._arts.get(tile) or self._art(tile)).layers.items():
                layers[layer] += blits
        order = sorted(layers)
        on_land, on_spans = list[Blit](), list[Blit]()
        for tile in near:
            if mark := self._map.marks.get(tile):
                is_span = self._map.paint(self._map.look(tile)).level != "floor"
                (on_spans if is_span else on_land).append(self._mark(tile, mark))
        if on_land:
            floor = floor.copy()
            draw(floor, area, on_land)
        if pits:
            self._paint_below(image, area, pits, scenery)
            draw(image, area, [blit for it in order if it < LINES for blit in layers[it]])
            self._scenery.paint(image, area, front=True)
            self._lay_land(image, area, floor, near)
        else:
            image.blit(floor)
        draw(image, area, [blit for it in order if it >= LINES for blit in layers[it]] + on_spans)

    def _art(self, tile: Cell) -> TileArt:
        if (art := self._arts.get(tile)) is None:
            art = self._arts[tile] = self.artist.art(tile)
        return art

    def _mark(self, tile: Cell, mark: str) -> Blit:
        sprite = self.pieces.sprite(mark_key(self._map, tile, mark))
        return self.pieces.placed(sprite, complex(tile[0] + 0.5, tile[1] + 0.5) * TILE)

    def _paint_below(
        self,
        image: pygame.Surface,
        area: pygame.Rect,
        pits: Mapping[Cell, TileArt],
        scenery: pygame.Surface | None,
    ) -> None:
        tile_map, own = self._map, defaultdict[str, dict[Cell, str | None]](dict)
        for tile, art in pits.items():
            paint = tile_map.paint(look := art.pit or "")
            own[look][tile] = (tile in tile_map.holes and paint.hole) or paint.fill
        if not all(fill for fills in own.values() for fill in fills.values()):
            image.blit(scenery or self.scenery(area))
        # A shadow falls everywhere, so a pit that takes none is painted after it.
        shaded = [look for look in own if tile_map.paint(look).shadow]
        for look in shaded:
            self._paint_pit(image, area, look, own.pop(look))
        if shaded:
            self._cast_shadow(image, area, tile_map.paint(min(shaded)))
        for look, fills in own.items():
            self._paint_pit(image, area, look, fills)

    def _paint_pit(
        self, image: pygame.Surface, area: pygame.Rect, look: str, fills: Mapping[Cell, str | None]
    ) -> None:
        pieces, paint = self.pieces, self._map.paint(look)
        for tile, fill in fills.items():
            if fill:
                pygame.draw.polygon(image, fill, _within(area, self._art(tile).shape))
        if paint.texture and paint.fill:
            pattern = pieces.repeat(SpriteKey(f"ground/{paint.texture}", tint=paint.tint)).image
            pieces.repeat_on_tiles(image, area, pattern, fills)
        strewn = strew(paint.scatter, fills, lambda tile: self._map.pit(tile) == look)
        keys = ((varied(f"ground/{name}", tint, luck), at) for name, at, tint, luck in strewn)
        draw(image, area, [pieces.placed(pieces.sprite(key), at) for key, at in keys])

    def _cast_shadow(self, image: pygame.Surface, area: pygame.Rect, pit: Paint) -> None:
        shade = pygame.Surface(area.size, pygame.SRCALPHA, 32)
        colour = *pygame.Color(pit.shadow or "")[:3], round(255 * _SHADOW)
        x, y = self.pieces.pixel(_CAST + (pit.depth or 0) * 1j)
        self._casts.add((x, y))
        moved = area.move(-x, -y)
        for tile in tiles_of(self.pieces.tiles(moved), 1):
            if (art := self._art(tile)).layers or not art.pit:
                pygame.draw.polygon(shade, colour, _within(moved, art.shape))
        image.blit(shade)

    def _lay_land(
        self,
        image: pygame.Surface,
        area: pygame.Rect,
        floor: pygame.Surface,
        near: Mapping[Cell, TileArt],
    ) -> None:
        """The line along its edge hides that the shape is not smoothed."""
        if shapes := [art.shape for art in near.values() if not art.pit]:
            land = pygame.Surface(area.size, pygame.SRCALPHA, 32)
            for shape in shapes:
                pygame.draw.polygon(land, "black", _within(area, shape))
            land.blit(floor, (0, 0), None, pygame.BLEND_RGB_ADD)
            image.blit(land)


def mark_key(tiles: TileMap, tile: Cell, mark: str) -> SpriteKey:
    """A mark is tagged with the look that it lies on, and the sides on which it goes on."""
    look = tiles.look(tile)
    tags: tuple[str, ...] = "abc"[int(chance(*tile, 5) * 3)], look
    for side, (dx, dy) in SIDES.items() if tiles.marks.get(tile) == mark else ():
        tags += (side,) * (tiles.marks.get((tile[0] + dx, tile[1] + dy)) == mark)
    return SpriteKey(f"tiles/{mark}", tint=tiles.paint(look).tint, tags=tags)


def _within(area: pygame.Rect, shape: list[tuple[int, int]]) -> list[tuple[int, int]]:
    left, top = area.topleft
    return [(x - left, y - top) for x, y in shape]
