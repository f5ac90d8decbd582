"""Shaders, colours and textures as OpenGL wants them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib.resources import files
from typing import cast
from weakref import WeakKeyDictionary

import moderngl
import numpy as np
import pygame

from brawler.view.recipes.themes import Grade

_LUMA = np.array([0.299, 0.587, 0.114])


class Shader:
    """A program from shaders/. Setting a uniform to the value that it has costs nothing."""

    def __init__(self, context: moderngl.Context, vertex: str, fragment: str) -> None:
        folder = files(__package__) / "shaders"
        self.program = context.program(
            (folder / f"{vertex}.vert").read_text("utf-8"),
            (folder / f"{fragment}.frag").read_text("utf-8"),
        )
        self._values: dict[str, object] = {}

    def set(self, **uniforms: object) -> None:
        for name, value in uniforms.items():
            if self._values.get(name) != value:
                self.program[name] = self._values[name] = value

    def writer(self, name: str) -> Callable[[bytes], None]:
        """For a uniform that changes with every call, and is never `set`."""
        return cast("moderngl.Uniform", self.program[name]).write


class RectShader(Shader):
    def __init__(self, context: moderngl.Context, fragment: str) -> None:
        super().__init__(context, "rect", fragment)
        self._corners = context.vertex_array(self.program, [])

    def draw(self, **uniforms: object) -> None:
        self.set(**uniforms)
        self._corners.render(moderngl.TRIANGLE_STRIP, 4)


class Textures:
    """For opaque images that are too large for the atlas. Each lasts as long as its image."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context = context
        self._kept: WeakKeyDictionary[pygame.Surface, moderngl.Texture] = WeakKeyDictionary()
        self._seen: WeakKeyDictionary[pygame.Surface, int] = WeakKeyDictionary()

    def of(self, image: pygame.Surface, repaints: Sequence[pygame.Rect] = ()) -> moderngl.Texture:
        """`repaints` are all the parts of the image that have ever changed."""
        if (texture := self._kept.get(image)) is None:
            texture = self._kept[image] = self._context.texture(image.size, 4, image.get_view("0"))
            texture.swizzle, texture.repeat_x, texture.repeat_y = "BGR1", False, False
        else:
            for part in repaints[self._seen.get(image, 0) :] if repaints else ():
                pixels = image.subsurface(part).copy().get_view("0")
                texture.write(pixels, (*part.topleft, *part.size))
        if repaints:
            self._seen[image] = len(repaints)
        return texture


@lru_cache(maxsize=256)
def rgb(colour: str) -> tuple[float, float, float]:
    return pygame.Color(colour).normalized[:3]


@lru_cache(maxsize=16)
def grade_matrix(grade: Grade | None) -> tuple[float, ...]:
    """It is linear in premultiplied colour, so grading each sprite grades the whole picture."""
    matrix = np.identity(4)
    if grade:
        lift, gain = np.array(rgb(grade.shadows)), np.array(rgb(grade.highlights))
        vivid = np.identity(3) * grade.saturation + _LUMA * (1 - grade.saturation)
        matrix[:3, :3] = (gain - lift)[:, None] * vivid * grade.contrast
        matrix[:3, 3] = lift + (gain - lift) * 0.4 * (1 - grade.contrast)
    return tuple(matrix.T.flatten().tolist())
