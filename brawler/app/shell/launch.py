"""What the command line asked for."""

from dataclasses import dataclass

from brawler.datafile.folders import ExtraFolders
from brawler.datafile.problem import Problem
from brawler.match.user_bots import UserBot
from brawler.relay.codes import RoomCode
from brawler.rules.loading.overrides import Value
from brawler.rules.match import UNCHOSEN
from brawler.rules.playlists import NO_PLAYLIST
from brawler.rules.root import Rules
from brawler.storage.replays.reader import Replay


@dataclass(frozen=True, kw_only=True)
class Launch:
    """None of it is remembered."""

    seed: int
    debug: bool = False
    mode: str | None = None
    arena: str | None = None
    playlist: str | None = None
    """With one, a `mode` or an `arena` is that of its every round."""
    mutators: tuple[str, ...] | None = None
    """In place of those that are switched on. One that is repeated stacks."""
    bots: int = 0
    user_bots: tuple[UserBot, ...] = ()
    phones: bool = False
    host: bool = False
    join: RoomCode | None = None
    server: str | None = None
    allows_http: bool = False
    fullscreen: bool | None = None
    renderer: str = "auto"
    config: ExtraFolders = None
    replay: Replay | None = None
    problems: tuple[Problem, ...] = ()
    """What was wrong with the user's rules, if the shipped ones stand in for them."""

    def rule_changes(self, rules: Rules) -> dict[str, Value]:
        """As the rules screen would make them, so that it shows them."""
        asked = {"match.mode": self.mode, "match.arena": self.arena}
        changes: dict[str, Value] = {path: value for path, value in asked.items() if value}
        if self.playlist:
            changes = choosing_playlist(self.playlist)
        elif changes:
            changes["match.playlist"] = NO_PLAYLIST
        if self.mutators is not None:
            changes |= {f"match.mutators.{name}": name in self.mutators for name in rules.mutators}
        return changes


def choosing_playlist(name: str) -> dict[str, Value]:
    """The changes to the rules that make Fight play it."""
    return {"match.playlist": name} | {f"match.{key}": it for key, it in UNCHOSEN.items()}
