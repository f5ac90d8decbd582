"""What every mode must answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from brawler.protocol.frame import EntityView, Frame, Meter
from brawler.protocol.perception import Objective
from brawler.protocol.setup import MatchSetup, Option, SeatSetup
from brawler.protocol.units import MOST_SEATS, Entity
from brawler.protocol.village import RaiderPath, VillageInfo
from brawler.rules.fighters import Revive
from brawler.rules.root import Rules
from brawler.sim.core.components import Owner, Player
from brawler.sim.core.world import World

TIME = Option("time", "Time", (30, 60, 90, 120, 180, 240, 300, 600), "s")


class Mode(ABC):
    """A mode keeps its state in the world, never in itself. A lone fighter is a team of one."""

    options: tuple[Option, ...]
    cooperative = False
    """Whether every seat is on one team, against foes that the mode sends."""

    def adapt(self, rules: Rules) -> Rules:
        """The rules that its matches are played under."""
        return rules

    def validate_seats(self, rules: Rules, seats: Sequence[SeatSetup]) -> str | None:
        """Why these seats cannot play it."""
        teams = {seat.team for seat in seats}
        if len(seats) < 2:
            return f"A match needs 2 to {MOST_SEATS} fighters, not {len(seats)}."
        return "Everyone is on one team." if len(teams) == 1 and None not in teams else None

    def complete(self, rules: Rules, setup: MatchSetup) -> MatchSetup:
        """With any seats that the mode fills itself."""
        return setup

    def begin(self, world: World, setup: MatchSetup) -> None:  # noqa: B027 (most need nothing)
        """Called once, before the countdown."""

    def prepare(self, world: World) -> None:  # noqa: B027 (most need nothing)
        """Called in each tick of the fight, before its commands are obeyed."""

    def react(self, world: World) -> None:  # noqa: B027 (most need nothing)
        """Called in each tick of the fight, before its wounds are applied."""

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

    def rank(self, world: World, team: int) -> float:
        """Ranks the losers at the end."""
        return self.score(world, team)

    @abstractmethod
    def meters(self, world: World, player: Player) -> dict[str, Meter]:
        """What the player's HUD card shows of the mode: `lives`, `score` or `gold`."""

    @abstractmethod
    def time_limit(self, world: World) -> float:
        """The seconds from which the match clock counts down."""

    def entity_views(self, world: World) -> Iterable[EntityView]:
        return ()

    def objective(self, world: World, owner: Owner) -> Objective | None:
        return None

    def revival(self, world: World) -> Revive | None:
        """How anyone may revive a teammate, any number of times."""
        return None

    def briefing(self, world: World, entity: Entity) -> VillageInfo | RaiderPath | None:
        return None

    def decorate_frame(self, world: World, frame: Frame) -> Frame:
        """With whatever else the mode shows."""
        return frame


def members(world: World, team: int) -> list[Player]:
    return [player for player in world.players.values() if player.team == team]
