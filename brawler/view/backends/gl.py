"""Draws a draw list with OpenGL 3.3."""

import sys
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import moderngl
import pygame

from brawler.protocol.units import Vec, unit
from brawler.view import draw_list
from brawler.view.backends.backend import NoGlError
from brawler.view.backends.gl_quads import Quads
from brawler.view.backends.gl_resources import RectShader, Textures, grade_matrix
from brawler.view.backends.gl_world import OVER, GlWorld
from brawler.view.gfx.colours import WHITE
from brawler.view.gfx.figure import Figure, Part

_VERSION = 330
_DEPTH_STEP = 1 / 200_000
_ATLAS_SIDES = {1080: 4096}
_LARGEST_ATLAS = 8192
_SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")


class GlBackend:
    """It draws on a framebuffer of its own, top row first, which `present` shows in a window."""

    def __init__(self, *, headless: bool = False) -> None:
        """For the current window's context, or one of its own. Raises NoGlError."""
        try:
            settings: dict[str, Any] = (
                {"backend": "egl"} if headless and sys.platform == "linux" else {}
            )
            self._context = context = moderngl.create_context(_VERSION, headless, **settings)
            self._picture = RectShader(context, "picture")
        except Exception as error:  # glcontext raises nothing narrower.
            raise NoGlError(str(error)) from error
        context.gc_mode = "context_gc"
        context.enable(moderngl.BLEND)
        context.blend_func = OVER
        self.driver: str = context.info["GL_RENDERER"]
        self._textures = Textures(context)
        self._white = pygame.Surface((1, 1), depth=32)
        self._white.fill(WHITE)

    @property
    def has_hardware(self) -> bool:
        return not any(name in self.driver.lower() for name in _SOFTWARE_DRIVERS)

    def resize(self, size: tuple[int, int]) -> None:
        context = self._context
        self._colour = context.texture(size, 4)
        self._canvas = context.framebuffer(self._colour, context.depth_renderbuffer(size))
        sides = (side for lines, side in _ATLAS_SIDES.items() if size[1] <= lines)
        self._quads = Quads(context, next(sides, _LARGEST_ATLAS))
        self._quads.shader.set(canvas=size, depth_step=_DEPTH_STEP)
        self._world = GlWorld(context, self._canvas, self._quads)
        self._canvas.clear()

    def prepare(self, figure: Figure, step: float) -> None:
        self._quads.prepare(figure)

    def forget_figures(self) -> None:
        self._quads.empty()

    def draw(self, commands: Iterable[draw_list.Command]) -> None:
        self._context.gc()
        self._canvas.use()
        for command in commands:
            if isinstance(command, draw_list.WorldView):
                self._world.draw(command)
                continue
            self._quads.shader.set(view=(0, 0, 1), grade=grade_matrix(None))
            match command:
                case draw_list.Blits(placed):
                    self._quads.draw_images(placed)
                case draw_list.Fill((left, top, width, height), colour, opacity):
                    self._draw_flat([(complex(left, top), width, height * 1j)], colour, opacity)
                case draw_list.Lines(points, colour, width):
                    self._draw_flat(_segments(points, width), colour, 1)
                case draw_list.Picture(image, opacity):
                    self._textures.of(image).use()
                    size = self._canvas.size
                    self._picture.draw(canvas=size, box=(0, 0, *size), opacity=opacity)
                case draw_list.Clip(box):
                    self._canvas.scissor = box or (0, 0, *self._canvas.size)

    def picture(self) -> pygame.Surface:
        size, pixels = self._canvas.size, self._canvas.read(components=4)
        picture = pygame.Surface(size, depth=32)
        picture.blit(pygame.image.frombuffer(pixels, size, "RGBX"))
        return picture

    def present(self, window: tuple[int, int], box: pygame.Rect) -> None:
        """Both are in the window's pixels."""
        screen = self._context.screen
        screen.viewport = screen.scissor = 0, 0, *window
        screen.use()
        if box.size != window:
            screen.clear()
        self._colour.use()
        upside_down = box.left, window[1] - box.top, box.width, -box.height
        self._picture.draw(canvas=window, box=upside_down, opacity=1)

    def wait(self) -> None:
        """Until the driver has drawn all that it was given."""
        self._context.finish()

    def _draw_flat(self, quads: list[tuple[Vec, Vec, Vec]], colour: str, opacity: float) -> None:
        parts = [Part(self._white, *quad, opacity) for quad in quads if quad[1] and quad[2]]
        self._quads.draw_figures([(Figure(parts, flat=colour), 0j, 1)])


def _segments(points: Iterable[tuple[int, int]], width: int) -> list[tuple[Vec, Vec, Vec]]:
    return [
        (start - side / 2, end - start, side)
        for start, end in pairwise(complex(*point) for point in points)
        if (side := unit(end - start) * width * 1j)
    ]
