"""Draws a draw list with blits."""

from collections.abc import Iterable, Sequence

import pygame

from brawler.protocol.units import Vec
from brawler.view import draw_list
from brawler.view.backends.software_ground import SoftwareGround
from brawler.view.backends.software_sprites import ScaledSprites
from brawler.view.gfx.colours import BLACK, WHITE, mix
from brawler.view.gfx.figure import Figure, Placed

_ROUNDING = 0.5 + 0.5j
"""Blitting truncates."""


class SoftwareBackend:
    def __init__(self, canvas: pygame.Surface | None = None) -> None:
        self._canvas = canvas or pygame.Surface((0, 0), depth=32)
        self._sprites = ScaledSprites()
        self._ground = SoftwareGround(self._sprites)
        self._scratch: dict[str, pygame.Surface] = {}

    def resize(self, size: tuple[int, int]) -> None:
        self._canvas, self._scratch = pygame.Surface(size, depth=32), {}
        self.forget_figures()

    def forget_figures(self) -> None:
        self._sprites = ScaledSprites(self._canvas.height)
        self._ground = SoftwareGround(self._sprites)

    def picture(self) -> pygame.Surface:
        return self._canvas

    def prepare(self, figure: Figure, step: float) -> None:
        self._sprites.of_figure(figure, step)

    def draw(self, commands: Iterable[draw_list.Command]) -> None:
        canvas = self._canvas
        for command in commands:
            match command:
                case draw_list.Blits(placed):
                    for image, x, y, opacity in placed:
                        if opacity >= 1:
                            canvas.blit(image, (x, y))
                        else:
                            _blit_faintly(canvas, image, (x, y), opacity)
                case draw_list.WorldView():
                    self._draw_world(command)
                case draw_list.Fill(box, colour, opacity):
                    _fill(canvas, canvas.get_rect().clip(box), colour, opacity)
                case draw_list.Picture(image, opacity):
                    _blit_faintly(canvas, image, (0, 0), opacity)
                case draw_list.Lines(points, colour, width):
                    pygame.draw.lines(canvas, colour, False, points, width)
                case draw_list.Clip(box):
                    canvas.set_clip(box)

    def _draw_world(self, view: draw_list.WorldView) -> None:
        """Sprites are kept only for the steps. Between two, a smaller picture is stretched."""
        shrink = view.step / view.scale
        size = round(self._canvas.width * shrink), round(self._canvas.height * shrink)
        canvas = self._canvas if size == self._canvas.size else self._spare("zoom", size)
        origin = view.origin * shrink
        origin = complex(round(origin.real), round(origin.imag)) + _ROUNDING
        for layer in view.layers:
            match layer:
                case draw_list.Figures(placed):
                    self._draw_figures(canvas, placed, origin, view.step)
                case draw_list.Ground(chunks):
                    self._ground.draw(canvas, chunks, origin, view.step)
                case draw_list.Silhouettes(covered):
                    for placed_one, covers in covered:
                        self._draw_silhouette(canvas, placed_one, covers, origin, view.step)
                case draw_list.Darkness(ambient, lights):
                    light = self._spare("light", size)
                    light.fill(ambient)
                    self._draw_figures(light, lights, origin, view.step)
                    canvas.blit(light, (0, 0), None, pygame.BLEND_RGB_MULT)
                case draw_list.Spotlight():
                    self._draw_spotlight(canvas, layer, origin, view.step)
        if canvas is not self._canvas:
            pygame.transform.smoothscale(canvas, self._canvas.size, self._canvas)

    def _draw_figures(
        self, canvas: pygame.Surface, placed: Iterable[Placed], origin: Vec, scale: float
    ) -> None:
        kept = self._sprites.kept_at(scale)
        run: list[tuple[pygame.Surface, tuple[float, float]]] = []
        for figure, at, opacity in placed:
            image, left, top = kept.get(figure) or self._sprites.of_figure(figure, scale)
            at = at * scale + origin
            if figure.additive:
                canvas.fblits(run, pygame.BLEND_PREMULTIPLIED)
                canvas.blit(image, (at.real + left, at.imag + top), None, pygame.BLEND_RGB_ADD)
                run.clear()
            elif opacity >= 1:
                run.append((image, (at.real + left, at.imag + top)))
            elif opacity > 0:
                run.append((_faded(image.copy(), opacity), (at.real + left, at.imag + top)))
        canvas.fblits(run, pygame.BLEND_PREMULTIPLIED)

    def _draw_silhouette(
        self,
        canvas: pygame.Surface,
        placed: Placed,
        covers: Sequence[Placed],
        origin: Vec,
        scale: float,
    ) -> None:
        figure, at, opacity = placed
        image, left, top = self._sprites.of_figure(figure, scale)
        at = at * scale + origin
        corner = complex(int(at.real + left), int(at.imag + top))
        shown = pygame.Surface(image.size, pygame.SRCALPHA, 32)
        whole = ((cover, place, 1.0) for cover, place, _ in covers)
        self._draw_figures(shown, whole, origin - corner, scale)
        shown.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        shown.premul_alpha_ip().blit(image, (0, 0), None, pygame.BLEND_RGBA_MULT)
        place = corner.real, corner.imag
        canvas.blit(_faded(shown, opacity), place, None, pygame.BLEND_PREMULTIPLIED)

    def _draw_spotlight(
        self, canvas: pygame.Surface, spot: draw_list.Spotlight, origin: Vec, scale: float
    ) -> None:
        mask, at = self._spare("light", canvas.size), spot.centre * scale + origin
        centre, radius = (at.real, at.imag), spot.radius * scale
        mask.fill(spot.outside)
        pygame.draw.circle(mask, WHITE, centre, radius)
        canvas.blit(mask, (0, 0), None, pygame.BLEND_RGB_MULT)
        pygame.draw.aacircle(canvas, spot.edge, centre, radius, max(1, round(spot.line * scale)))

    def _spare(self, use: str, size: tuple[int, int]) -> pygame.Surface:
        if use not in self._scratch:
            self._scratch[use] = pygame.Surface(self._canvas.size, depth=32)
        return self._scratch[use].subsurface((0, 0), size)


def _faded(premultiplied: pygame.Surface, opacity: float) -> pygame.Surface:
    """In place."""
    premultiplied.fill([round(opacity * 255)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return premultiplied


def _blit_faintly(
    canvas: pygame.Surface, image: pygame.Surface, at: tuple[float, float], opacity: float
) -> None:
    if opacity > 0:
        image.set_alpha(min(255, round(opacity * 255)))
        canvas.blit(image, at)
        image.set_alpha(255)


def _fill(canvas: pygame.Surface, box: pygame.Rect, colour: str, opacity: float) -> None:
    if opacity >= 1:
        canvas.fill(colour, box)
    else:
        canvas.fill(mix(WHITE, BLACK, opacity), box, pygame.BLEND_RGB_MULT)
        canvas.fill(mix(BLACK, colour, opacity), box, pygame.BLEND_RGB_ADD)
