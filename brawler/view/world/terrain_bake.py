"""Bakes an arena's ground once, from its tiles and its theme."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from brawler.protocol.frame import ArenaLook
from brawler.protocol.units import Vec
from brawler.view.gfx.colours import INK
from brawler.view.gfx.layout import HEIGHT, TILE, WIDTH, arena_corner
from brawler.view.gfx.svg_raster import Sprite, rasterise
from brawler.view.recipes.themes import Paint, Scatter, Theme, theme_for
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey
from brawler.view.world.terrain_outlines import blob, flowing_path, outlines

_BEYOND = 3
"""Tiles by which ground at the map's edge is taken to go on, so that a river runs off screen."""
_EDGES = {"top": -1j, "bottom": 1j, "left": -1, "right": 1}
_VARIANTS = ("a", "b", "c")


class AnimatedDecal(NamedTuple):
    """A decal that moves, such as a wave."""

    look: str
    at: Vec
    tint: str | None
    delay: float


class BakedGround(NamedTuple):
    picture: Sprite
    animated_decals: tuple[AnimatedDecal, ...]


def theme_of(renderer: Renderer, arena: ArenaLook) -> Theme:
    return theme_for(renderer.recipes.themes, arena)


def bake_ground(renderer: Renderer, arena: ArenaLook) -> BakedGround:
    return _baked(renderer, renderer.scale, arena)


@lru_cache(maxsize=1)
def _baked(renderer: Renderer, _scale: float, arena: ArenaLook) -> BakedGround:
    picture = renderer.canvas.copy()
    with renderer.render_to(picture):
        return BakedGround(Sprite(picture, 0, 0), tuple(_Baker(renderer, arena).bake()))


class _Baker:
    def __init__(self, renderer: Renderer, arena: ArenaLook) -> None:
        self._renderer, self._theme = renderer, theme_of(renderer, arena)
        self._rng = Random(arena.name)
        self._corner = arena_corner(arena)
        self._size = columns, rows = len(arena.grounds[0]), len(arena.grounds)
        self._looks = {
            complex(x, y): arena.grounds[min(max(y, 0), rows - 1)][min(max(x, 0), columns - 1)]
            for y in range(-_BEYOND, rows + _BEYOND)
            for x in range(-_BEYOND, columns + _BEYOND)
        }

    def bake(self) -> Iterator[AnimatedDecal]:
        renderer = self._renderer
        renderer.canvas.fill(self._theme.floor)
        for look, paint in self._theme.grounds.items():
            own = [tile for tile, ground in self._looks.items() if ground == look]
            if not own:
                continue
            self._paint_layers(look, paint, own)
            if paint.stamp:
                self._stamp(look, paint, own)
            for decal, at, tint in self._strew(paint.scatter, look, own):
                tags = (self._rng.choice(_VARIANTS),)
                mirrored = self._rng.random() < 0.5
                renderer.keyed_sprite(SpriteKey(decal, tint=tint, tags=tags, mirrored=mirrored), at)
            for decal, at, tint in self._strew(paint.stirs, look, own):
                yield AnimatedDecal(decal, at, tint, self._rng.uniform(0, 10))
        for emblem, ink in self._theme.emblem.items():
            renderer.keyed_sprite(
                SpriteKey(f"ground/{emblem}", tint=ink),
                self._corner + complex(self._size[0], self._size[1] + 1) * TILE / 2,
            )
        self._plant_fringe()
        self._light()

    def _plant_fringe(self) -> None:
        (columns, rows), rng = self._size, self._rng
        border = [complex(x, y) for y in range(1, rows) for x in (0, columns)]
        border += [complex(x, rows + 0.3) for x in range(columns + 1)]
        for spot in border:
            tile = complex(min(spot.real, columns - 1), min(spot.imag, rows - 1) // 1)
            for decal, scatter in self._theme.fringe.items():
                if (
                    self._looks[tile] == next(iter(self._theme.grounds))
                    and rng.random() < scatter.per_tile
                ):
                    key = SpriteKey(
                        f"ground/{decal}", tint=scatter.tint, tags=(rng.choice(_VARIANTS),)
                    )
                    stray = complex(rng.uniform(-10, 10), rng.uniform(0, 14))
                    self._renderer.keyed_sprite(
                        key._replace(mirrored=rng.random() < 0.5),
                        self._corner + spot * TILE + stray,
                    )

    def _paint_layers(self, look: str, paint: Paint, own: list[Vec]) -> None:
        rng, markup = self._rng, ""
        beside = {tile + way for tile in own for way in _EDGES.values()}
        tiles = {*own, *(tile for tile in beside if self._looks.get(tile) in paint.joins)}
        loops = [[self._corner + point * TILE for point in loop] for loop in outlines(tiles)]
        for layer in paint.coats:
            path = "".join(flowing_path(loop, layer.grow, layer.wobble, rng) for loop in loops)
            markup += (
                f'<path d="{path}" fill="{layer.colour}" opacity="{layer.opacity}"'
                f' transform="translate(0 {layer.drop})"/>'
            )
        for colour in paint.patches:
            path = ""
            for tile in rng.sample(own, len(own) // 22):
                radius = rng.uniform(30, 95)
                path += flowing_path(blob(self._corner + tile * TILE, radius), 0, radius / 3, rng)
            markup += f'<path d="{path}" fill="{colour}"/>'
        if markup:
            self._renderer.sprite(
                rasterise(markup, (0, 0, WIDTH, HEIGHT), self._renderer.scale), 0j
            )

    def _stamp(self, look: str, paint: Paint, own: list[Vec]) -> None:
        for tile in own:
            edges = (
                edge for edge, way in _EDGES.items() if self._looks.get(tile + way, look) != look
            )
            tags = (self._rng.choice(_VARIANTS), *edges)
            key = SpriteKey(f"ground/{paint.stamp}", tint=paint.tint, tags=tags)
            self._renderer.keyed_sprite(key, self._corner + tile * TILE)

    def _strew(
        self, scatters: Mapping[str, Scatter], look: str, own: list[Vec]
    ) -> Iterator[tuple[str, Vec, str | None]]:
        for decal, scatter in scatters.items():
            for _ in range(round(len(own) * scatter.per_tile)):
                spot = self._rng.choice(own) + complex(self._rng.random(), self._rng.random())
                round_it = (spot + way * 0.45 for way in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j))
                if all(
                    self._looks.get(complex(at.real // 1, at.imag // 1)) == look for at in round_it
                ):
                    yield f"ground/{decal}", self._corner + spot * TILE, scatter.tint

    def _light(self) -> None:
        """Darkens toward the edges, and blacks out what lies beyond a small map."""
        renderer, theme = self._renderer, self._theme
        x, y = np.linspace(-1, 1, 64)[:, None], np.linspace(-1.2, 1, 36)[None, :]
        shade = np.clip((x**4 + y**4) * 0.45 + (x**2 + y**2) * 0.15, 0, 1)[..., None]
        lit, dark = (np.array(pygame.Color(colour)[:3]) for colour in (theme.light, theme.vignette))
        small = pygame.Surface((64, 36), depth=32)
        pygame.surfarray.blit_array(small, lit * (1 - shade) + dark * shade)
        canvas = renderer.canvas
        canvas.blit(
            pygame.transform.smoothscale(small, canvas.size), (0, 0), None, pygame.BLEND_RGB_MULT
        )
        left, top = renderer.pixel(self._corner)
        right, bottom = renderer.pixel(self._corner + complex(*self._size) * TILE)
        width, height = canvas.size
        for margin in (
            (0, 0, width, top),
            (0, 0, left, height),
            (right, 0, width, height),
            (0, bottom, width, height),
        ):
            canvas.fill(INK, margin)
