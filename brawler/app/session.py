"""All that outlives one screen."""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from brawler.app.backdrop import Backdrop
from brawler.app.bout import Bout
from brawler.app.party import Party
from brawler.app.trace import Trace
from brawler.input.device import Device
from brawler.input.devices import Devices
from brawler.protocol.units import Vec
from brawler.rules.rulebook import Rules
from brawler.view.painter import Painter


@dataclass(frozen=True, kw_only=True)
class Launch:
    """What the command line asked for."""

    seed: int
    debug: bool = False
    mode: str | None = None
    arena: str | None = None
    bots: int = 0
    fullscreen: bool = False


class Route(StrEnum):
    TITLE = auto()
    MENU = auto()
    SELECT = auto()
    MATCH = auto()
    PAUSE = auto()
    RESULTS = auto()


class Change(NamedTuple):
    """To a `route`, which may lie `over` the present screen. With none, back to the one under."""

    route: Route | None
    over: bool = False


@dataclass
class Session:
    launch: Launch
    rules: Rules
    painter: Painter
    devices: Devices
    party: Party
    trace: Trace
    backdrop: Backdrop
    in_hand: Device
    """The device that was last used, whose buttons the prompts show."""
    dice: Random
    bout: Bout | None = None
    matches_begun: int = 0
    bots_owed: int = 0
    pointer: Vec | None = None
    """Where the mouse is on the stage, while it is in use."""
    change: Change | None = None
    over: bool = False

    def go(self, route: Route) -> None:
        """The first change that is asked for wins, however many people press at once."""
        self.change = self.change or Change(route)

    def open(self, route: Route) -> None:
        self.change = self.change or Change(route, over=True)

    def close(self) -> None:
        self.change = self.change or Change(None)

    def quit(self) -> None:
        self.over = True

    def skill_or_first(self, wanted: str) -> str:
        """The rules may have renamed the usual skills."""
        return wanted if wanted in self.rules.bots else next(iter(self.rules.bots))
