"""How one screen asks for another."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple


@dataclass(frozen=True)
class Route:
    """A screen to open. Its fields are passed, by name, to that screen's constructor."""

    name: ClassVar[str]
    """What the trace calls the screen."""


class Navigation(NamedTuple):
    """To a `route`, which may lie `over` the present screen. With none, back to the one under."""

    route: Route | None
    over: bool = False


class Navigator:
    """The first change that is asked for wins, however many people press at once."""

    def __init__(self) -> None:
        self.waiting: Navigation | None = None
        self.quitting = False

    def go(self, route: Route) -> None:
        """In place of every screen that is open."""
        self._ask(Navigation(route))

    def open(self, route: Route) -> None:
        self._ask(Navigation(route, over=True))

    def close(self) -> None:
        self._ask(Navigation(None))

    def quit(self) -> None:
        self.quitting = True

    def take(self) -> Navigation | None:
        waiting, self.waiting = self.waiting, None
        return waiting

    def _ask(self, navigation: Navigation) -> None:
        self.waiting = self.waiting or navigation
