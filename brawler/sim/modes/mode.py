"""What every mode must answer."""

from abc import ABC, abstractmethod

from brawler.protocol.frame import Meter
from brawler.sim.components import Player
from brawler.sim.world import World


class Mode(ABC):
    """A mode keeps its state in the world, never in itself. A lone fighter is a team of one."""

    @abstractmethod
    def begin(self, world: World) -> None:
        """Called once, before the countdown."""

    @abstractmethod
    def update(self, world: World) -> None:
        """Called at the end of each tick of the fight."""

    @abstractmethod
    def survives_death(self, world: World, player: Player) -> bool:
        """Called once for each death. False puts the player out of the match."""

    @abstractmethod
    def winning_teams(self, world: World) -> list[int] | None:
        """None while the fight goes on. An empty list is a draw."""

    @abstractmethod
    def merit(self, world: World, team: int) -> float:
        """Ranks the teams at the end; more is better."""

    @abstractmethod
    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        """What the player's HUD card shows of the mode."""

    @abstractmethod
    def time_limit(self, world: World) -> float:
        """The seconds from which the match clock counts down."""
