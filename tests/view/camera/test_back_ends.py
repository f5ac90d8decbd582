"""GL and software draw the same list alike."""

import os

import numpy as np
import pygame
import pytest

from brawler.cli.graphics import make_renderer
from brawler.protocol.frame import SafeZone, TileView
from brawler.protocol.hud import Lighting, ModeHud
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.view import draw_list
from brawler.view.backends.backend import NoGlError
from brawler.view.backends.gl import GlBackend
from brawler.view.backends.software import SoftwareBackend
from brawler.view.gfx.layout import Box
from tests.view.camera.watching import Staged, bot_match, thing, unlike

PLACES = 8 + 8j, 24 + 8j


@pytest.fixture(scope="module")
def shown():
    """A renderer that draws with GL."""
    try:
        backend = GlBackend(headless=True)
    except NoGlError as error:
        if os.environ.get("BRAWLER_TESTS_NEED_GL"):
            raise
        pytest.skip(f"OpenGL 3.3 cannot be used without a window here: {error}")
    renderer = make_renderer(None)
    renderer.use(backend)
    return renderer


def both(shown):
    """What is waiting to be drawn, by GL and by software. Grading is GL's alone, so it is off."""
    software = SoftwareBackend()
    software.resize(shown.size)
    commands = [
        each._replace(grade=None) if isinstance(each, draw_list.WorldView) else each
        for each in shown._commands
    ]
    shown.start_again()
    for backend in (shown.backend, software):
        backend.draw(commands)
    return [pygame.surfarray.array3d(each.picture()) for each in (shown.backend, software)]


def blocks(picture, side=8):
    """As from the sofa, where it does not show how an edge was smoothed."""
    width, height, _ = picture.shape
    return picture.reshape(width // side, side, height // side, side, 3).mean(axis=(1, 3))


def assert_alike(gl, software):
    assert software.std() > 10
    assert np.abs(blocks(gl) - blocks(software)).mean() < 3
    assert unlike(blocks(gl), blocks(software), 60).mean() < 0.002


@pytest.mark.parametrize("arena", ["castle_yard", "ring", "large"])
def test_a_fight_looks_the_same(shown, arena):
    view = bot_match(4, arena, "shrine", shown_by=shown)
    for _ in range(2):
        for _ in range(210):
            view.advance()
        view.scene.draw(0.5)
        assert_alike(*both(shown))


def test_silhouettes_a_fading_fighter_and_the_closing_ring_look_the_same(shown):
    staged = Staged(32, 16, *PLACES, shown_by=shown)
    statue, ring = thing("statue", PLACES[0] + 0.3j), SafeZone(16 + 8j, 9.5)
    staged.run(1, *PLACES, seen={1: 0.4}, things=[statue], safe_ring=ring).scene.draw()
    gl, software = both(shown)
    assert_alike(gl, software)
    for at in PLACES:
        x, y = shown.pixel(staged.scene.on_stage(at - 0.5j))
        chests = [each[x - 8 : x + 8, y - 8 : y + 8].mean(axis=(0, 1)) for each in (gl, software)]
        assert chests[0] == pytest.approx(chests[1], abs=12)


def test_darkness_hides_the_same_things(shown):
    things = [
        thing("lantern", 16 + 3j),
        thing("slime", 16 + 13j, 901),
        thing("slime", 10 + 8j, 902),
    ]

    def pictures(dark):
        staged = Staged(32, 16, *PLACES, shown_by=shown)
        staged.run(1, *PLACES, things=things, hud=ModeHud(lighting=Lighting(dark))).scene.draw(
            hud=False
        )
        return [blocks(each, 16).sum(axis=2) for each in both(shown)]

    gl, software = (night / day for night, day in zip(pictures(1), pictures(0), strict=True))
    assert (software.min() < 0.7, software.max() > 0.95) == (True, True)
    assert np.abs(gl - software).max() < 0.06


def test_what_menus_are_made_of_looks_the_same(shown):
    shown.fill(shown.screen, "#4a6650")
    shown.panel(Box(100, 100, 400, 300), "#1a1626", "#f4c542", opacity=0.8)
    with shown.clipped(Box(0, 0, 300, 260)):
        shown.text("Half of this is cut off", 300 + 250j, 60)
    shown.lines([600 + 100j, 900 + 300j, 700 + 600j], "#ffffff")
    shown.dim(0.3)
    fading = pygame.Surface(shown.size, depth=32)
    fading.fill("#f0483e", (0, 0, 640, 200))
    shown.overlay(fading, 0.4)
    assert_alike(*both(shown))


def test_more_sprites_than_the_atlas_holds_are_all_drawn(shown):
    side, placed = shown.backend._quads.atlas.side, []
    for number, size in enumerate([side // 3] * 24 + [side + 50]):
        image = pygame.Surface((size, size), pygame.SRCALPHA, 32)
        image.fill((number * 10, 255 - number * 10, number % 2 * 255))
        placed.append((image, number * 48, 0, 1))
    shown.fill(shown.screen, "#000000")
    shown._commands.append(draw_list.Blits(placed))
    assert not unlike(*both(shown), 16).any()


def test_ground_that_has_changed_looks_the_same(shown):
    scene = bot_match(2, "two_warships", "survival", shown_by=shown).scene
    scene.draw()
    before, _ = both(shown)
    sunk = [TileView(y * LONGEST_ARENA_SIDE + x, "deep") for x in range(8, 22) for y in range(3, 6)]
    scene.advance(scene.frame._replace(tick=scene.frame.tick + 60, tiles=tuple(sunk)), ())
    scene.draw()
    gl, software = both(shown)
    assert unlike(blocks(gl), blocks(before), 60).mean() > 0.03
    assert unlike(blocks(gl), blocks(software), 60).mean() < 0.002
