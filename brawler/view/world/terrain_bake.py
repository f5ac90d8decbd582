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
from brawler.view.renderer import Painter
from brawler.view.sprites.schemas import Paint, Scatter, Theme
from brawler.view.sprites.skeleton import Shot
from brawler.view.world.terrain_outlines import blob, flowing_path, outlines

_BEYOND = 3
"""Tiles by which ground at the map's edge is taken to go on, so that a river runs off screen."""
_EDGES = {"top": -1j, "bottom": 1j, "left": -1, "right": 1}
_VARIANTS = ("a", "b", "c")


class Stir(NamedTuple):
    """A decal that moves, such as a wave."""

    look: str
    at: Vec
    tint: str | None
    delay: float


class Ground(NamedTuple):
    picture: Sprite
    stirs: tuple[Stir, ...]


def theme_of(painter: Painter, arena: ArenaLook) -> Theme:
    themes = painter.recipes.themes
    return themes.get(arena.theme) or next(iter(themes.values()))


def bake_ground(painter: Painter, arena: ArenaLook) -> Ground:
    return _baked(painter, painter.scale, arena)


@lru_cache(maxsize=1)
def _baked(painter: Painter, _scale: float, arena: ArenaLook) -> Ground:
    picture = painter.canvas.copy()
    with painter.aside(picture):
        return Ground(Sprite(picture, 0, 0), tuple(_Baker(painter, arena).bake()))


class _Baker:
    def __init__(self, painter: Painter, arena: ArenaLook) -> None:
        self._painter, self._theme = painter, theme_of(painter, arena)
        self._dice = Random(arena.name)
        self._corner = arena_corner(arena)
        self._size = columns, rows = len(arena.grounds[0]), len(arena.grounds)
        self._looks = {
            complex(x, y): arena.grounds[min(max(y, 0), rows - 1)][min(max(x, 0), columns - 1)]
            for y in range(-_BEYOND, rows + _BEYOND)
            for x in range(-_BEYOND, columns + _BEYOND)
        }

    def bake(self) -> Iterator[Stir]:
        painter = self._painter
        painter.canvas.fill(self._theme.floor)
        for look, paint in self._theme.grounds.items():
            own = [tile for tile, ground in self._looks.items() if ground == look]
            if not own:
                continue
            self._coat(look, paint, own)
            if paint.stamp:
                self._stamp(look, paint, own)
            for decal, at, tint in self._strew(paint.scatter, look, own):
                tags = (self._dice.choice(_VARIANTS),)
                mirrored = self._dice.random() < 0.5
                painter.shot(Shot(decal, tint=tint, tags=tags, mirrored=mirrored), at)
            for decal, at, tint in self._strew(paint.stirs, look, own):
                yield Stir(decal, at, tint, self._dice.uniform(0, 10))
        for emblem, ink in self._theme.emblem.items():
            painter.shot(
                Shot(f"ground/{emblem}", tint=ink),
                self._corner + complex(self._size[0], self._size[1] + 1) * TILE / 2,
            )
        self._plant_fringe()
        self._light()

    def _plant_fringe(self) -> None:
        (columns, rows), dice = self._size, self._dice
        border = [complex(x, y) for y in range(1, rows) for x in (0, columns)]
        border += [complex(x, rows + 0.3) for x in range(columns + 1)]
        for spot in border:
            tile = complex(min(spot.real, columns - 1), min(spot.imag, rows - 1) // 1)
            for decal, scatter in self._theme.fringe.items():
                if (
                    self._looks[tile] == next(iter(self._theme.grounds))
                    and dice.random() < scatter.per_tile
                ):
                    shot = Shot(
                        f"ground/{decal}", tint=scatter.tint, tags=(dice.choice(_VARIANTS),)
                    )
                    stray = complex(dice.uniform(-10, 10), dice.uniform(0, 14))
                    self._painter.shot(
                        shot._replace(mirrored=dice.random() < 0.5),
                        self._corner + spot * TILE + stray,
                    )

    def _coat(self, look: str, paint: Paint, own: list[Vec]) -> None:
        dice, markup = self._dice, ""
        beside = {tile + way for tile in own for way in _EDGES.values()}
        tiles = {*own, *(tile for tile in beside if self._looks.get(tile) in paint.joins)}
        loops = [[self._corner + point * TILE for point in loop] for loop in outlines(tiles)]
        for coat in paint.coats:
            path = "".join(flowing_path(loop, coat.grow, coat.wobble, dice) for loop in loops)
            markup += (
                f'<path d="{path}" fill="{coat.colour}" opacity="{coat.opacity}"'
                f' transform="translate(0 {coat.drop})"/>'
            )
        for colour in paint.patches:
            path = ""
            for tile in dice.sample(own, len(own) // 22):
                radius = dice.uniform(30, 95)
                path += flowing_path(blob(self._corner + tile * TILE, radius), 0, radius / 3, dice)
            markup += f'<path d="{path}" fill="{colour}"/>'
        if markup:
            self._painter.sprite(rasterise(markup, (0, 0, WIDTH, HEIGHT), self._painter.scale), 0j)

    def _stamp(self, look: str, paint: Paint, own: list[Vec]) -> None:
        for tile in own:
            edges = (
                edge for edge, way in _EDGES.items() if self._looks.get(tile + way, look) != look
            )
            tags = (self._dice.choice(_VARIANTS), *edges)
            shot = Shot(f"ground/{paint.stamp}", tint=paint.tint, tags=tags)
            self._painter.shot(shot, self._corner + tile * TILE)

    def _strew(
        self, scatters: Mapping[str, Scatter], look: str, own: list[Vec]
    ) -> Iterator[tuple[str, Vec, str | None]]:
        for decal, scatter in scatters.items():
            for _ in range(round(len(own) * scatter.per_tile)):
                spot = self._dice.choice(own) + complex(self._dice.random(), self._dice.random())
                round_it = (spot + way * 0.45 for way in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j))
                if all(
                    self._looks.get(complex(at.real // 1, at.imag // 1)) == look for at in round_it
                ):
                    yield f"ground/{decal}", self._corner + spot * TILE, scatter.tint

    def _light(self) -> None:
        """Darkens toward the edges, and blacks out what lies beyond a small map."""
        painter, theme = self._painter, self._theme
        x, y = np.linspace(-1, 1, 64)[:, None], np.linspace(-1.2, 1, 36)[None, :]
        shade = np.clip((x**4 + y**4) * 0.45 + (x**2 + y**2) * 0.15, 0, 1)[..., None]
        lit, dark = (np.array(pygame.Color(colour)[:3]) for colour in (theme.light, theme.vignette))
        small = pygame.Surface((64, 36), depth=32)
        pygame.surfarray.blit_array(small, lit * (1 - shade) + dark * shade)
        canvas = painter.canvas
        canvas.blit(
            pygame.transform.smoothscale(small, canvas.size), (0, 0), None, pygame.BLEND_RGB_MULT
        )
        left, top = painter.pixel(self._corner)
        right, bottom = painter.pixel(self._corner + complex(*self._size) * TILE)
        width, height = canvas.size
        for margin in (
            (0, 0, width, top),
            (0, 0, left, height),
            (right, 0, width, height),
            (0, bottom, width, height),
        ):
            canvas.fill(INK, margin)
