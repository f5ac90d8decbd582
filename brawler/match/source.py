"""All that a screen may know of a match, wherever it is being played."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from brawler.protocol.command import Answer, Command, Order, Query
from brawler.protocol.events.base import Event
from brawler.protocol.frame import Frame
from brawler.protocol.perception import Perception
from brawler.protocol.setup import MatchSetup, Result
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules


class Moment(NamedTuple):
    frame: Frame
    events: Sequence[Event]


class MatchSource(Protocol):
    """Commands and orders go in; frames, events and answers come out. A replay ignores input."""

    @property
    def teams(self) -> Mapping[int, int | None]:
        """The team that each seat began on, or None if it began alone."""

    def frame(self) -> Frame:
        """The latest."""

    def advance(self, commands: Mapping[int, Command]) -> Sequence[Event]:
        """Goes on by one tick. `commands` go by seat."""

    def send(self, order: Order) -> None:
        """It is carried out in a coming tick."""

    def ask(self, query: Query[Answer]) -> Answer | None:
        """None unless the mode knows the question, and has an answer."""

    def use_spare_time(self) -> None:
        """Does whatever need not delay a picture."""


class RunningMatch(MatchSource, Protocol):
    """A source that is being simulated, and so can also tell what no replay holds.

    Online, `frame` and the events of `advance` are a prediction. All else is confirmed, and lags.
    """

    is_online: bool

    def settle(self) -> Iterator[Moment]:
        """After each `advance`, the ticks that are now certain. It stands at each in turn."""

    @property
    def speed(self) -> float:
        """How fast its ticks should come, to keep in step with other sofas."""

    @property
    def setup(self) -> MatchSetup: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def mode(self) -> str: ...

    @property
    def mode_rules(self) -> ModeRules: ...

    @property
    def arena(self) -> str: ...

    @property
    def tick(self) -> int: ...

    @property
    def result(self) -> Result | None: ...

    def perceive(self, seat: int) -> Perception | None: ...

    def class_of(self, seat: int) -> str: ...

    def skill_of(self, seat: int) -> str | None: ...

    def state_hash(self) -> str: ...

    def crash_report(self, traceback: str) -> str: ...
