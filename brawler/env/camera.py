"""Pictures of an environment's match, with no window."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from brawler.datafile.assets import Assets
from brawler.datafile.folders import ExtraFolders, asset_folders
from brawler.match.match import Match
from brawler.protocol.events.base import Event
from brawler.rules.loading.mod_check import mod_folders
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene
from brawler.view.sprites.schemas import ArtData

_LINES = 360


class Filming:
    def __init__(self, config: ExtraFolders) -> None:
        assets = Assets(asset_folders(config, mod_folders()))
        self._renderer = Renderer(assets, ArtData(assets), _LINES)

    def begin(self, match: Match) -> None:
        self._match, self._scene = (
            match,
            Scene(self._renderer, match.frame(), self._renderer.palette),
        )

    def advance(self, events: Sequence[Event]) -> None:
        self._scene.advance(self._match.frame(), events)

    def picture(self) -> NDArray[np.uint8]:
        """By row, column and colour."""
        self._scene.draw()
        return np.ascontiguousarray(pygame.surfarray.array3d(self._renderer.canvas).swapaxes(0, 1))
