"""Any source of frames, together with the scene that shows it."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.sources.taunts import Taunts
from brawler.app.sources.world_stops import WorldStops
from brawler.match.source import MatchSource
from brawler.protocol.command import Command
from brawler.protocol.events.base import Event
from brawler.protocol.frame import Frame
from brawler.protocol.persona import Persona
from brawler.protocol.units import Entity
from brawler.view.gfx.layout import HEIGHT, Box
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene
from brawler.view.sprites.schemas import PlayerStyle

Source_co = TypeVar("Source_co", bound=MatchSource, covariant=True)


class MatchView(Generic[Source_co]):
    """`bars` is what is taken from the top and the bottom, if the HUD's own bar is not shown."""

    def __init__(
        self,
        source: Source_co,
        renderer: Renderer,
        *,
        bars: float | None = None,
        viewport: Box | None = None,
        close_up: Collection[Entity] = (),
        personas: Mapping[int, Persona] | None = None,
    ) -> None:
        self.personas = personas or {}
        self.source, self._renderer = source, renderer
        self._bars, self._viewport, self._close_up = bars, viewport, close_up
        self.stops, self.taunts = WorldStops(), Taunts()
        self.rebuild_scene()

    @property
    def scene(self) -> Scene:
        """A new one, if the canvas's size, the palette or the art has changed."""
        renderer = self._renderer
        if self._built_for != (renderer.size, renderer.palette, renderer.recipes):
            self.rebuild_scene()
        return self._scene

    def rebuild_scene(self) -> None:
        """After the source has jumped to another moment."""
        renderer, frame = self._renderer, self.shown(self.source.frame())
        self._built_for = renderer.size, renderer.palette, renderer.recipes
        screen, bars, styles = renderer.screen, self._bars, self._player_styles(frame)
        viewport = self._viewport
        if bars is not None:
            viewport = screen._replace(top=bars, height=HEIGHT - 2 * bars)
        self._scene = Scene(renderer, frame, styles, viewport=viewport, close_up=self._close_up)

    def dress(self, personas: Mapping[int, Persona]) -> None:
        """For when the players change, or were not known at first."""
        if personas != self.personas:
            self.personas = personas
            self.rebuild_scene()

    def advance(self, commands: Mapping[int, Command] | None = None) -> Sequence[Event]:
        scene, events = self.scene, self.source.advance(commands or {})
        frame = self.shown(self.source.frame())
        if self.taunts.wanted:
            events = [*events, *self.taunts.take(frame)]
        if _teams_in(frame) != _teams_in(scene.frame):
            scene.recolour(self._player_styles(frame))
        scene.advance(frame, events)
        self.stops.hear(events)
        return events

    def shown(self, frame: Frame) -> Frame:
        """A chance to change what the scene is given."""
        return frame

    def pass_spare_time(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        self.catch_up()
        while time.perf_counter() < until and self.scene.prepare():
            pass

    def catch_up(self) -> None:
        """The spare-time work that is done however little time there is."""
        self.source.use_spare_time()

    def _player_styles(self, frame: Frame) -> list[PlayerStyle]:
        palette, teams = self._renderer.palette, self.source.teams
        return player_styles_for(palette, teams, _teams_in(frame), self.personas)


def _teams_in(frame: Frame) -> dict[int, int | None]:
    """Empty in a cooperative match, where everyone is on one team and keeps their own colour."""
    return {} if frame.hud.cooperative else {card.seat: card.team for card in frame.cards}
