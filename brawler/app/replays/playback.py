"""Shows a replay through the same scene as live play."""

from collections.abc import Sequence

from brawler.app.lobby.player_colours import player_styles_for
from brawler.protocol.events import Event
from brawler.protocol.frame import Frame
from brawler.storage.replays.reader import Replay
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene

_REVEALED = 0.6


class ReplayPlayer:
    """Any of its methods may raise ReplayError."""

    def __init__(
        self, replay: Replay, renderer: Renderer, start: int = 0, *, reveal: bool = False
    ) -> None:
        self.replay, self._renderer, self._reveal = replay, renderer, reveal
        teams = ((entrant.seat, entrant.team) for entrant in replay.header.entrants)
        self._player_styles = player_styles_for(renderer.palette, teams)
        self.seek(start)

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.replay) - 1

    def seek(self, index: int) -> None:
        self.index = max(0, min(index, len(self.replay) - 1))
        self.scene = Scene(
            self._renderer, self._shown(self.replay.moment(self.index).frame), self._player_styles
        )

    def advance(self) -> Sequence[Event]:
        if self.is_at_end:
            return ()
        self.index += 1
        frame, events = self.replay.moment(self.index)
        self.scene.advance(self._shown(frame), events)
        return events

    def _shown(self, frame: Frame) -> Frame:
        if not self._reveal:
            return frame
        fighters = {card.entity for card in frame.cards}
        return frame._replace(
            entities=tuple(
                item._replace(visibility=max(item.visibility, _REVEALED))
                if item.id in fighters
                else item
                for item in frame.entities
                if not self._renderer.library.model(f"things/{item.look}").cloud
            )
        )
