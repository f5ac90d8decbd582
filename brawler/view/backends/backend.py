"""What the renderer asks of a back end."""

from collections.abc import Iterable
from typing import Protocol

import pygame

from brawler.view.draw_list import Command


class Backend(Protocol):
    def resize(self, size: tuple[int, int]) -> None: ...

    def draw(self, commands: Iterable[Command]) -> None:
        """Over what has been drawn before."""

    def picture(self) -> pygame.Surface:
        """What has been drawn. It may change with the next `draw`."""


class NoGlError(Exception):
    """Its message says why OpenGL cannot be used."""
