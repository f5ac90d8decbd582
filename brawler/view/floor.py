"""The ground with all that lies still on it, repainted only when some of that changes."""

from collections.abc import Sequence

from brawler.protocol.frame import ArenaLook, Shadow
from brawler.protocol.units import Vec
from brawler.view.figures import Figure
from brawler.view.ground import bake_ground
from brawler.view.painter import Painter
from brawler.view.posing import Shot
from brawler.view.raster import Sprite
from brawler.view.shadows import Shadows
from brawler.view.stage import arena_corner
from brawler.view.underlays import draw_footing


class Floor:
    def __init__(self, painter: Painter, arena: ArenaLook, shadows: Sequence[Shadow]) -> None:
        ground = bake_ground(painter, arena)
        self._painter = painter
        self._stained = ground.picture.image.copy()
        self._picture = Sprite(self._stained.copy(), 0, 0)
        self._stirs = [
            (painter.studio.reel(look, tint=tint), at, delay)
            for look, at, tint, delay in ground.stirs
        ]
        self._shadows = Shadows(painter, arena_corner(arena), shadows)
        self._painted: object = None

    def stain(self, shot: Shot, at: Vec) -> None:
        for image in (self._stained, self._picture.image):
            with self._painter.aside(image):
                self._painter.shot(shot, at)

    def draw(self, still: Sequence[Figure], shadows: Sequence[Shadow], now: float) -> None:
        painter = self._painter
        state = [(figure.item.id, figure.settled) for figure in still]
        if self._shadows.fade(shadows, now) or state != self._painted:
            self._painted = state
            self._repaint(still)
        painter.sprite(self._picture, 0j)
        for reel, at, delay in self._stirs:
            painter.sprite(reel.at(0, now + delay), at)

    def _repaint(self, still: Sequence[Figure]) -> None:
        painter = self._painter
        with painter.aside(self._picture.image):
            painter.canvas.blit(self._stained)
            for figure in still:
                if figure.settled:
                    painter.sprite(figure.reel.at(1, 0), figure.at)
            self._shadows.draw()
            for figure in still:
                draw_footing(painter, figure)
