"""What every mode must answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from brawler.protocol.frame import Item, Meter
from brawler.protocol.perception import Objective
from brawler.protocol.setup import Option
from brawler.sim.components import Player, Side
from brawler.sim.world import World

TIME = Option("time", "Time", (30, 60, 90, 120, 180, 240, 300, 600), "s")


class Mode(ABC):
    """A mode keeps its state in the world, never in itself. A lone fighter is a team of one."""

    options: tuple[Option, ...]

    def begin(self, world: World) -> None:  # noqa: B027 (not every mode sets anything up)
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
    def score(self, world: World, team: int) -> float:
        """How well a team is doing now; more is better."""

    def merit(self, world: World, team: int) -> float:
        """Ranks the losers at the end."""
        return self.score(world, team)

    @abstractmethod
    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        """What the player's HUD card shows of the mode: `lives` or `score`."""

    @abstractmethod
    def time_limit(self, world: World) -> float:
        """The seconds from which the match clock counts down."""

    def items(self, world: World) -> Iterable[Item]:
        return ()

    def objective(self, world: World, side: Side) -> Objective | None:
        return None


def members(world: World, team: int) -> list[Player]:
    return [player for player in world.players.values() if player.team == team]
