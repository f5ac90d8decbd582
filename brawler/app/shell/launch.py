"""What the command line asked for."""

from dataclasses import dataclass
from pathlib import Path

from brawler.datafile.problem import Problem
from brawler.rules.overrides import Value
from brawler.storage.replays.reader import Replay


@dataclass(frozen=True, kw_only=True)
class Launch:
    """None of it is remembered."""

    seed: int
    debug: bool = False
    mode: str | None = None
    arena: str | None = None
    bots: int = 0
    fullscreen: bool | None = None
    config: Path | None = None
    replay: Replay | None = None
    problems: tuple[Problem, ...] = ()
    """What was wrong with the user's rules, if the shipped ones stand in for them."""

    def rule_changes(self) -> dict[str, Value]:
        """As the rules screen would make them, so that it shows them."""
        asked = {"match.mode": self.mode, "match.arena": self.arena}
        return {path: value for path, value in asked.items() if value}
