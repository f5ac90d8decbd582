"""Ground that changes in play, and ground that kills."""

import numpy as np
import pygame
import pytest

from brawler.protocol.frame import ArenaLook, TileView
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.view.camera_director import arena_bounds
from brawler.view.scene import Scene
from brawler.view.world.terrain.ground import Terrain
from tests.app_driver import renderer
from tests.pictures import Show, around, pixels

FLOORS = "grass path paving water paddy planks log roof clay tatami boards sand snow ice rock"
LOOKS = f"{FLOORS} rapids tall_grass stubble ash wall drop deep lava".split()
MARKS = [
    "weak",
    "cracking",
    "flooding",
    "trapdoor",
    "opening",
    "fuse",
    "burning",
    "swirl",
    "avalanche",
]
SPOT = 6, 4


def island(theme, floor, pit, facings=()):
    land = (pit, *[floor] * 12, pit)
    return ArenaLook("Island", theme, ((pit,) * 14, *[land] * 7, (pit,) * 14), facings)


def tile(cell, look, mark="", since=0, until=0):
    return TileView(cell[1] * LONGEST_ARENA_SIDE + cell[0], look, mark, since, until)


class Ground:
    """A scene with nobody in it."""

    def __init__(self, arena):
        empty = Show("plain", "plain").match.frame()._replace(entities=(), cards=())
        self.frame = empty._replace(arena=arena, tick=100)
        self.scene = Scene(renderer(), self.frame, renderer().palette)

    def spot(self, *tiles, tick=100):
        self.scene.advance(self.frame._replace(tiles=tiles, tick=tick), ())
        self.scene.draw(hud=False)
        return pixels(renderer().canvas, around(self.scene, complex(*SPOT) + 0.5 + 0.6j, 14))


def baked(arena, *changes, density=0.5):
    """The whole ground, after each change in turn has been painted."""
    theme = renderer().recipes.themes[arena.theme]
    terrain = Terrain(renderer().library, arena, theme, density)
    for tiles in changes:
        for _ in range(60):
            terrain.show(arena_bounds(arena, theme), density, tiles)
    assert not terrain.is_behind
    return terrain


def colours(terrain):
    return np.array([pygame.surfarray.array3d(it.image) for it in terrain.chunks]).astype(int)


def apart(one, other):
    return np.abs(one - other).max(axis=-1).mean()


def test_a_tile_that_falls_shows_within_four_pictures_and_is_back_after_a_seek():
    ground = Ground(island("warships", "boards", "deep"))
    whole = ground.spot()
    pictures = [ground.spot(tile(SPOT, "deep"), tick=tick) for tick in range(101, 105)]
    assert apart(pictures[-1], whole) > 80
    assert apart(ground.spot(tick=10), whole) < 3


def test_a_seek_across_a_great_change_shows_all_of_it_in_one_picture():
    ground = Ground(island("warships", "boards", "deep"))
    ground.spot()
    flood = [tile((x, y), "deep") for x in range(1, 13) for y in range(1, 8)]
    ground.spot(*flood, tick=900)
    first = pygame.surfarray.array3d(renderer().canvas)
    for _ in range(20):
        ground.spot(*flood, tick=900)
    assert (pygame.surfarray.array3d(renderer().canvas) == first).all()


@pytest.mark.parametrize(
    ("theme", "floor", "pit"),
    [("pagoda", "roof", "drop"), ("warships", "boards", "deep"), ("dusk", "grass", "drop")],
)
def test_repainted_ground_is_as_if_it_had_always_been_so(theme, floor, pit):
    arena = island(theme, floor, pit)
    hole = tile(SPOT, pit), tile((3, 3), floor, "weak"), tile((9, 2), "wall")
    breach = (*hole, *(tile((6, y), pit) for y in (5, 6, 7)), tile((12, 7), pit))
    bridged = (*breach[1:], tile(SPOT, "planks"), tile((0, 4), floor), tile((10, 5), "water"))
    for changes in ((hole, breach), (breach, bridged), (bridged, ())):
        wrong = np.abs(colours(baked(arena, (), *changes)) - colours(baked(arena, changes[-1])))
        assert (wrong.max(axis=-1) > 30).sum() < 10


def test_every_mark_shows_and_a_crack_widens():
    ground = Ground(island("warships", "boards", "deep"))
    bare = ground.spot()
    for mark in MARKS:
        ground.spot(tick=0)
        assert apart(ground.spot(tile(SPOT, "boards", mark, 50, 150)), bare) > 10, mark
    early = ground.spot(tile(SPOT, "boards", "cracking", 99, 200))
    late = ground.spot(tile(SPOT, "boards", "cracking", 0, 101))
    assert apart(late, bare) > 1.3 * apart(early, bare)
    assert not renderer().assets.notices


def test_a_current_is_drawn_the_way_that_it_runs():
    for sign, way in ((">", 1), ("^", -1j)):
        terrain = baked(island("dusk", "rapids", "drop", (sign * 14,) * 9), ())
        assert {it.facing for it in terrain.stirs if it.look == "ground/current"} == {way}


@pytest.mark.parametrize("name", sorted(renderer().recipes.themes))
def test_a_theme_paints_every_look_and_no_pit_looks_like_a_floor(name):
    theme = renderer().recipes.themes[name]
    assert theme.grounds.keys() >= set(LOOKS)
    looks = [*FLOORS.split(), "drop", "deep", "lava"]
    row = tuple(each for look in looks for each in (look, look, look, "grass"))
    lawn = ("grass",) * len(row)
    terrain = baked(ArenaLook("Row", name, (lawn, row, row, row, lawn)), (), density=0.2)
    picture = pygame.Surface((len(row) * 8, 40))
    for chunk in terrain.chunks:
        picture.blit(chunk.image, (chunk.corner.real / 5, chunk.corner.imag / 5))
    seen = {
        look: pixels(picture, (place * 32 + 6, 16, 12, 10)).mean(axis=(0, 1))
        for place, look in enumerate(looks)
    }
    alike = [
        (pit, floor)
        for pit in looks[-3:]
        for floor in FLOORS.split()
        if np.linalg.norm(seen[pit] - seen[floor]) < 45
    ]
    assert alike == []
