"""Draws a WorldView's layers with OpenGL."""

from collections.abc import Sequence
from struct import pack

import moderngl

from brawler.view import draw_list
from brawler.view.backends.gl_ground import GlGround
from brawler.view.backends.gl_quads import Quads
from brawler.view.backends.gl_resources import RectShader, Shader, grade_matrix, rgb
from brawler.view.gfx.figure import Placed

OVER = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
_MULTIPLY = moderngl.DST_COLOR, moderngl.ZERO
_LIGHT_REDUCTION = 4


class GlWorld:
    def __init__(
        self, context: moderngl.Context, canvas: moderngl.Framebuffer, quads: Quads
    ) -> None:
        self._context, self._canvas, self._quads = context, canvas, quads
        self._ground = GlGround(context, canvas.size)
        self._picture = RectShader(context, "picture")
        self._spotlight = RectShader(context, "spotlight")
        self._embers = Shader(context, "embers", "embers")
        self._bursts = context.buffer(reserve=36, dynamic=True)
        self._specks = context.vertex_array(
            self._embers.program, [(self._bursts, "4f 3f 2f/i", "burst", "ink", "batch")]
        )
        for shader in (self._picture, self._spotlight, self._embers):
            shader.set(canvas=canvas.size)
        width, height = (max(1, side // _LIGHT_REDUCTION) for side in canvas.size)
        self._light = context.texture((width, height), 4)
        self._light.repeat_x = self._light.repeat_y = False
        self._light_buffer = context.framebuffer(self._light)
        self._depth_alone = context.framebuffer(depth_attachment=canvas.depth_attachment)

    def draw(self, view: draw_list.WorldView) -> None:
        transform = view.origin.real, view.origin.imag, view.scale
        self._quads.shader.set(view=transform, grade=grade_matrix(view.grade))
        for layer in view.layers:
            match layer:
                case draw_list.Figures(placed) if placed:
                    self._start_depth("<")
                    self._quads.draw_figures(placed)
                    self._context.disable(moderngl.DEPTH_TEST)
                case draw_list.Ground(chunks):
                    self._ground.draw(chunks, view)
                case draw_list.Silhouettes(covered) if covered:
                    self._draw_silhouettes(covered)
                case draw_list.Darkness():
                    self._draw_darkness(layer, view)
                case draw_list.Spotlight():
                    self._draw_spotlight(layer, view)
                case draw_list.Embers(bursts) if bursts:
                    self._embers.set(view=transform)
                    self._draw_embers(layer)

    def _start_depth(self, test: str) -> None:
        self._depth_alone.clear()
        self._context.enable(moderngl.DEPTH_TEST)
        self._context.depth_func = test

    def _draw_silhouettes(self, covered: Sequence[tuple[Placed, Sequence[Placed]]]) -> None:
        """A cover leaves only its depth, and a silhouette shows where that is in front of it."""
        self._start_depth("<")
        numbered = list(enumerate(covered))
        covers = [(cover, at, 0, 2 * n + 1) for n, (_, each) in numbered for cover, at, _ in each]
        self._quads.draw_solids(covers)
        self._context.depth_func = ">"
        self._quads.draw_solids([(*placed, 2 * n) for n, (placed, _) in reversed(numbered)])
        self._context.disable(moderngl.DEPTH_TEST)

    def _draw_darkness(self, darkness: draw_list.Darkness, view: draw_list.WorldView) -> None:
        self._light_buffer.use()
        self._light_buffer.clear(color=(*rgb(darkness.ambient), 1))
        self._quads.shader.set(grade=grade_matrix(None))
        self._quads.draw_figures(darkness.lights)
        self._quads.shader.set(grade=grade_matrix(view.grade))
        self._canvas.use()
        self._light.use()
        self._context.blend_func = _MULTIPLY
        self._picture.draw(box=(0, 0, *self._canvas.size), opacity=1)
        self._context.blend_func = OVER

    def _draw_spotlight(self, spot: draw_list.Spotlight, view: draw_list.WorldView) -> None:
        at = spot.centre * view.scale + view.origin
        circle = at.real, at.imag, spot.radius * view.scale
        self._spotlight.set(box=(0, 0, *self._canvas.size), circle=circle)
        self._context.blend_func = _MULTIPLY
        self._spotlight.draw(ink=rgb(spot.outside), line=0)
        self._context.blend_func = OVER
        self._spotlight.draw(ink=rgb(spot.edge), line=spot.line * view.scale)

    def _draw_embers(self, embers: draw_list.Embers) -> None:
        data = b"".join(
            pack("9f", at.real, at.imag, age, reach, *rgb(colour), count, seed)
            for at, age, colour, count, reach, seed in embers.bursts
        )
        self._bursts.orphan(len(data))
        self._bursts.write(data)
        most = max(burst[3] for burst in embers.bursts)
        self._specks.render(moderngl.TRIANGLES, 6 * most, instances=len(embers.bursts))
