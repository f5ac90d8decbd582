"""A replay, as a source of frames."""

from collections.abc import Mapping, Sequence

from brawler.protocol.command import Answer, Command, Order, Query
from brawler.protocol.events.base import Event
from brawler.protocol.frame import Frame
from brawler.storage.replays.reader import Replay


class ReplaySource:
    """A `MatchSource` that can also seek. Any of its methods may raise ReplayError."""

    def __init__(self, replay: Replay, start: int = 0) -> None:
        self.replay = replay
        self.teams = {entrant.seat: entrant.team for entrant in replay.header.entrants}
        self.seek(start)

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.replay) - 1

    def seek(self, index: int) -> None:
        self.index = max(0, min(index, len(self.replay) - 1))

    def frame(self) -> Frame:
        return self.replay.moment(self.index).frame

    def advance(self, commands: Mapping[int, Command]) -> Sequence[Event]:
        if self.is_at_end:
            return ()
        self.index += 1
        return self.replay.moment(self.index).events

    def send(self, order: Order) -> None:
        """The past takes no orders."""

    def ask(self, query: Query[Answer]) -> Answer | None:
        return None

    def use_spare_time(self) -> None:
        """It has nothing to put off."""
