"""Draws the baked ground with OpenGL, a chunk at a time."""

from collections.abc import Sequence
from struct import pack

import moderngl
import pygame

from brawler.view.backends.gl_resources import Shader, Textures, grade_matrix
from brawler.view.draw_list import Chunk, WorldView


class GlGround:
    def __init__(self, context: moderngl.Context, canvas: tuple[int, int]) -> None:
        self._shader = Shader(context, "ground", "ground")
        self._shader.set(canvas=canvas, water=1)
        self._corners = context.vertex_array(self._shader.program, [], mode=moderngl.TRIANGLE_STRIP)
        self._corners.vertices = 4
        self._textures, self._dry = Textures(context), pygame.Surface((3, 3), depth=32)
        self._chunks: list[Chunk] = []
        self._repaints = 0
        self._ready: list[tuple[moderngl.Texture, moderngl.Texture, bytes]] = []
        """For each chunk: its picture, its water and its place."""

    def draw(self, chunks: Sequence[Chunk], view: WorldView) -> None:
        repaints = sum([len(chunk.repaints) for chunk in chunks])
        if chunks != self._chunks or repaints != self._repaints:
            self._chunks, self._repaints = list(chunks), repaints
            self._ready = [
                (
                    self._textures.of(image, repainted),
                    self._textures.of(water or self._dry),
                    pack("3f", corner.real, corner.imag, side),
                )
                for image, corner, side, water, repainted in chunks
            ]
        transform = view.origin.real, view.origin.imag, view.scale
        self._shader.set(view=transform, seconds=view.seconds, grade=grade_matrix(view.grade))
        move_to, render, last = self._shader.writer("chunk"), self._corners.render, None
        for picture, water, place in self._ready:
            picture.use(0)
            if water is not last:
                (last := water).use(1)
            move_to(place)
            render()
