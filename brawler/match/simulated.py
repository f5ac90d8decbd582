"""What every source that holds a `Match` can tell of it."""

from brawler.match.crash_report import write_report
from brawler.match.match import Match
from brawler.protocol.command import Answer, Query
from brawler.protocol.perception import Perception
from brawler.protocol.setup import MatchSetup, Result
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules


class SimulatedMatch:
    is_online = False

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def teams(self) -> dict[int, int | None]:
        return {seat.seat: seat.team for seat in self.setup.seats}

    @property
    def setup(self) -> MatchSetup:
        return self._match.setup

    @property
    def rules(self) -> Rules:
        return self._match.rules

    @property
    def mode(self) -> str:
        return self._match.mode

    @property
    def mode_rules(self) -> ModeRules:
        return self._match.mode_rules

    @property
    def mutators(self) -> tuple[str, ...]:
        return self._match.mutators

    @property
    def arena(self) -> str:
        return self._match.arena

    @property
    def tick(self) -> int:
        return self._match.tick

    @property
    def result(self) -> Result | None:
        return self._match.result

    @property
    def speed(self) -> float:
        return 1

    def ask(self, query: Query[Answer]) -> Answer | None:
        return self._match.ask(query)

    def perceive(self, seat: int) -> Perception | None:
        return self._match.perceive(seat)

    def class_of(self, seat: int) -> str:
        return self._match.class_of(seat)

    def skill_of(self, seat: int) -> str | None:
        return self._match.skill_of(seat)

    def state_hash(self) -> str:
        return self._match.state_hash()

    def crash_report(self, traceback: str) -> str:
        return write_report(self._match, traceback)
