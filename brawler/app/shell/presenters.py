"""The two ways in which a picture reaches the window."""

from typing import Protocol

import pygame
from pygame._sdl2.video import Renderer, Texture

from brawler.input.sdl import drawable_size, reset_gl_attributes, wait_for_vsync
from brawler.view.backends.backend import Backend, NoGlError
from brawler.view.backends.software import SoftwareBackend

_MOST_GL_LINES = 2160
_GL_ATTRIBUTES = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FLAGS: pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG,  # macOS needs it.
}


class Presenter(Protocol):
    window: pygame.Window

    @property
    def backend(self) -> Backend: ...

    @property
    def pixels(self) -> tuple[int, int]:
        """The window's, of which a scaled desktop has more than its size and the mouse count."""

    def lines(self, available: int, chosen: int) -> int:
        """The canvas's height, from the window's and from the player's option."""

    def show(self, box: pygame.Rect) -> None: ...

    def close(self) -> None: ...


class SoftwarePresenter:
    def __init__(self, size: tuple[float, float]) -> None:
        # With those of a GL attempt, SDL could not use a GPU to stretch the picture.
        reset_gl_attributes()
        self.window = pygame.Window("Brawler", size, resizable=True, allow_high_dpi=True)
        self.backend = SoftwareBackend()
        self._renderer = Renderer(self.window, vsync=True)
        self._renderer.draw_color = "black"
        self._texture: Texture | None = None

    @property
    def pixels(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def lines(self, available: int, chosen: int) -> int:
        return chosen

    def show(self, box: pygame.Rect) -> None:
        canvas = self.backend.picture()
        if self._texture is None or self._texture.get_rect().size != canvas.size:
            # In the canvas's own pixel format, or every update would convert it.
            self._texture = Texture.from_surface(self._renderer, canvas)
        self._texture.update(canvas)
        if box.size != self.pixels:
            self._renderer.clear()
        self._texture.draw(None, box)
        self._renderer.present()

    def close(self) -> None:
        self._texture = None
        del self._renderer
        self.window.destroy()


class GlPresenter:
    def __init__(self, size: tuple[float, float], *, needs_hardware: bool) -> None:
        """Raises NoGlError."""
        try:
            for attribute, value in _GL_ATTRIBUTES.items():
                pygame.display.gl_set_attribute(attribute, value)
            self.window = pygame.Window(
                "Brawler", size, resizable=True, allow_high_dpi=True, opengl=True, hidden=True
            )
        except pygame.error as error:
            raise NoGlError(str(error)) from None
        try:
            from brawler.view.backends.gl import GlBackend  # It would slow a launch without GL.

            self.backend = GlBackend()
            if needs_hardware and not self.backend.has_hardware:
                raise NoGlError(f"{self.backend.driver} is not graphics hardware")
        except NoGlError:
            self.window.destroy()
            raise
        wait_for_vsync()
        self.window.show()

    @property
    def pixels(self) -> tuple[int, int]:
        return drawable_size(self.window)

    def lines(self, available: int, chosen: int) -> int:
        return min(available, _MOST_GL_LINES)

    def show(self, box: pygame.Rect) -> None:
        self.backend.present(self.pixels, box)
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()
