"""What the renderer asks of a back end."""

from collections.abc import Iterable
from typing import Protocol

import pygame

from brawler.view.draw_list import Command
from brawler.view.gfx.figure import Figure


class Backend(Protocol):
    def resize(self, size: tuple[int, int]) -> None: ...

    def prepare(self, figure: Figure, step: float) -> None:
        """Does now what the figure's first drawing would. `step` is a `WorldView`'s."""

    def forget_figures(self) -> None:
        """Lets go of what it has prepared."""

    def draw(self, commands: Iterable[Command]) -> None:
        """Over what has been drawn before."""

    def picture(self) -> pygame.Surface:
        """What has been drawn. It may change with the next `draw`."""


class NoGlError(Exception):
    """Its message says why OpenGL cannot be used."""
