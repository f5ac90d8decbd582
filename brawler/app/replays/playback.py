"""Shows a replay through the same scene as live play."""

from collections.abc import Collection

from brawler.app.sources.match_view import MatchView
from brawler.app.sources.replay_source import ReplaySource
from brawler.protocol.frame import Frame
from brawler.protocol.units import Entity
from brawler.storage.replays.reader import Replay
from brawler.view.renderer import Renderer

_REVEALED = 0.6


class ReplayPlayer(MatchView[ReplaySource]):
    """Any of its methods may raise ReplayError. A `close_up` shows fighters who were hidden."""

    def __init__(
        self,
        replay: Replay,
        renderer: Renderer,
        start: int = 0,
        *,
        bars: float | None = None,
        close_up: Collection[Entity] = (),
    ) -> None:
        self.replay, self._reveal = replay, bool(close_up)
        source, personas = ReplaySource(replay, start), replay.header.personas
        super().__init__(source, renderer, bars=bars, close_up=close_up, personas=personas)

    @property
    def index(self) -> int:
        return self.source.index

    @property
    def is_at_end(self) -> bool:
        return self.source.is_at_end

    def seek(self, index: int) -> None:
        self.source.seek(index)
        self.rebuild_scene()

    def shown(self, frame: Frame) -> Frame:
        if not self._reveal:
            return frame
        fighters = {card.entity for card in frame.cards}
        return frame._replace(
            entities=tuple(
                view._replace(visibility=max(view.visibility, _REVEALED))
                if view.id in fighters
                else view
                for view in frame.entities
                if not self._renderer.library.model(f"things/{view.look}").cloud
            )
        )
