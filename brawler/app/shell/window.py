"""The one window. The canvas grows wider with it, and is letterboxed in a narrow one."""

import os
import time
from contextlib import suppress

import pygame

from brawler.app.shell.presenters import GlPresenter, Presenter, SoftwarePresenter
from brawler.protocol.units import TICK_RATE, Vec
from brawler.view.backends.backend import NoGlError
from brawler.view.canvas import Canvas
from brawler.view.gfx.layout import CENTRE, HEIGHT, WIDTH
from brawler.view.sprites.skeleton import SpriteKey

ICON = SpriteKey("fighters/samurai", view="portrait", size=1.5)
_SMALLEST = 320, 180
_WIDEST = 2 * WIDTH
_SETTLE = 0.25
"""Seconds. A new size costs a new bake of all the art."""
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
    """`renderer` is `auto`, `gl` or `software`. If GL was asked for and fails, `notes` says why."""

    def __init__(self, icon: pygame.Surface, renderer: str, *, fullscreen: bool) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        desktop = pygame.display.get_desktop_sizes()[0]
        fit = min(1, desktop[0] / WIDTH, desktop[1] / HEIGHT)
        self.notes: list[str] = []
        self.presenter = self._open((WIDTH * fit, HEIGHT * fit), renderer)
        self._window = self.presenter.window
        self._window.minimum_size = _SMALLEST
        self._window.set_icon(icon)
        self._canvas = self._wanted = self._pixels = WIDTH, HEIGHT
        self._wanted_since = 0.0
        rate = pygame.display.get_desktop_refresh_rates()[0] or TICK_RATE
        self.refresh_rate = rate + (rate % 6 == 5)  # 59.94 may be reported as 59.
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

    def fit(self, canvas: Canvas, lines: int) -> None:
        """Gives the canvas the window's back end and shape. It waits for a drag to end."""
        pixels = self.presenter.pixels
        width, height = map(max, pixels, _SMALLEST)
        height = min(height, round(width * HEIGHT / WIDTH))
        lines = self.presenter.lines(height, lines)
        wide = min(round(width * lines / height), lines * _WIDEST // HEIGHT)
        narrowest = round(lines * WIDTH / HEIGHT)
        wanted = wide if wide > narrowest + 2 else narrowest, lines
        if wanted != self._wanted:
            is_dragged = pixels != self._pixels
            self._wanted, self._wanted_since = wanted, time.monotonic() if is_dragged else 0
        self._pixels = pixels
        is_new = canvas.backend is not self.presenter.backend
        if is_new or (wanted != canvas.size and time.monotonic() - self._wanted_since > _SETTLE):
            canvas.backend = self.presenter.backend
            canvas.resize(lines, wanted[0])
        self._canvas = canvas.size

    def show(self) -> None:
        self.presenter.show(self._letterbox(self.presenter.pixels))

    def on_stage(self, pixel: tuple[int, int]) -> Vec:
        box = self._letterbox(self._window.size)
        return (complex(*pixel) - complex(*box.center)) * HEIGHT / max(1, box.height) + CENTRE

    def close(self) -> None:
        self.presenter.close()

    def _open(self, size: tuple[float, float], renderer: str) -> Presenter:
        if renderer != "software":
            try:
                return GlPresenter(size, needs_hardware=renderer == "auto")
            except NoGlError as error:
                if renderer == "gl":
                    self.notes.append(f"OpenGL cannot be used ({error}). Drawing in software.")
        return SoftwarePresenter(size)

    def _letterbox(self, size: tuple[int, int]) -> pygame.Rect:
        return pygame.Rect((0, 0), self._canvas).fit((0, 0), size)
