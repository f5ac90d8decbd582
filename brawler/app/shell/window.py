"""One window, which shows one letterboxed canvas."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2.video import Renderer, Texture

from brawler.protocol.units import TICK_RATE, Vec
from brawler.view.gfx.layout import HEIGHT, WIDTH

_SMALLEST = 320, 180
MINIMISED_AFTER = {
    pygame.WINDOWMINIMIZED: True,
    pygame.WINDOWHIDDEN: True,
    pygame.WINDOWRESTORED: False,
    pygame.WINDOWMAXIMIZED: False,
    pygame.WINDOWSHOWN: False,
    pygame.WINDOWFOCUSGAINED: False,
}


def open_display() -> bool:
    """False if there is no screen to draw on, and the user has not asked for a driver."""
    # Or Windows would stretch, and so blur, the window on a scaled desktop.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    return chosen or pygame.display.get_driver() not in ("offscreen", "dummy")


class Window:
    def __init__(self, icon: pygame.Surface, *, fullscreen: bool) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        desktop = pygame.display.get_desktop_sizes()[0]
        fit = min(1, desktop[0] / WIDTH, desktop[1] / HEIGHT)
        self._window = pygame.Window(
            "Brawler", (WIDTH * fit, HEIGHT * fit), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(icon)
        self._renderer = Renderer(self._window, vsync=True)
        self._renderer.draw_color = "black"
        self._texture: Texture | None = None
        self.refresh_rate = pygame.display.get_desktop_refresh_rates()[0] or TICK_RATE
        self.fullscreen = self.minimised = False
        self.set_fullscreen(fullscreen)
        # Text input opens accent pickers when a key is held.
        pygame.key.stop_text_input()

    def set_fullscreen(self, wanted: bool) -> None:
        """If the system refuses, the window stays as it is."""
        if wanted != self.fullscreen:
            with suppress(pygame.error):
                if wanted:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()
                self.fullscreen = wanted

    def show(self, canvas: pygame.Surface) -> None:
        if self._texture is None or self._texture.get_rect().size != canvas.size:
            # In the canvas's own pixel format, or every update would convert it.
            self._texture = Texture.from_surface(self._renderer, canvas)
        self._texture.update(canvas)
        # In pixels, of which a scaled desktop has more than the window's size and the mouse count.
        size = self._renderer.get_viewport().size
        if (box := self._letterbox(size)).size != size:
            self._renderer.clear()
        self._texture.draw(None, box)
        self._renderer.present()

    def on_stage(self, pixel: tuple[int, int]) -> Vec:
        box = self._letterbox(self._window.size)
        return complex(pixel[0] - box.left, pixel[1] - box.top) * WIDTH / max(1, box.width)

    def close(self) -> None:
        self._texture = None
        del self._renderer
        self._window.destroy()

    @staticmethod
    def _letterbox(size: tuple[int, int]) -> pygame.Rect:
        return pygame.Rect(0, 0, WIDTH, HEIGHT).fit((0, 0), size)
