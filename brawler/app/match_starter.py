"""From the party and its rules to the next match."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from brawler.app import routes
from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Seat
from brawler.app.lobby.personas import experience_of
from brawler.app.mode_screens import ModeScreensByKind
from brawler.app.navigation import Route
from brawler.app.online.online import Online
from brawler.app.play.evening import Evening
from brawler.app.play.live_match import LiveMatch
from brawler.app.replays.archive import ReplayArchive
from brawler.app.shell.launch import Launch
from brawler.app.shell.mod_shelf import ModShelf
from brawler.app.shell.trace import Trace
from brawler.app.sources.local_match import LocalMatch
from brawler.match.source import RunningMatch
from brawler.match.validation import validate_setup
from brawler.protocol.setup import MatchSetup, SeatSetup, SetupError
from brawler.protocol.units import MOST_SEATS
from brawler.rules.root import Rules
from brawler.view.renderer import Renderer


class MatchStarter:
    def __init__(
        self,
        launch: Launch,
        lobby: Lobby,
        modes: ModeScreensByKind,
        trace: Trace,
        evening: Evening,
        online: Online,
        mods: ModShelf,
    ) -> None:
        self._launch, self._lobby, self._modes, self._trace = launch, lobby, modes, trace
        self._rng = Random(launch.seed)
        self.evening, self._online, self._mods = evening, online, mods
        self._checked: tuple[Rules, MatchSetup, str | None] | None = None
        """The last objection. It is asked for in every frame, and mutators make it slow to find."""
        self.matches_begun = 0

    def objection(self, *, with_lost: bool = False) -> str | None:
        """Why this party cannot begin."""
        lobby = self._lobby
        seats = [seat for seat in lobby.party if with_lost or not seat.lost]
        free = sorted(set(range(MOST_SEATS)) - {seat.number for seat in seats})
        seats += map(Seat, free[: lobby.bots_needed])  # In place of the bots that would be found.
        rules, setup = lobby.rules, self._setup(seats, lambda names: names[0])
        if not (self._checked and self._checked[0] is rules and self._checked[1] == setup):
            self._checked = rules, setup, _objection_to(rules, setup)
        return self._checked[2]

    def rematch_route(self) -> Route:
        """The rules may have been edited since, into some that this party cannot play."""
        cannot = not self._online.is_guest and self.objection(with_lost=True)
        return routes.Select() if cannot else routes.NextMatch()

    def begin(self, renderer: Renderer, replays: ReplayArchive) -> LiveMatch:
        lobby = self._lobby
        lobby.dismiss_automatic_bots()
        lobby.find_bots()
        lobby.party.under_way = True
        setup = self.evening.next_setup(self._setup(lobby.party, self._rng.choice))
        return self.start(setup, renderer, replays)

    def start(self, setup: MatchSetup, renderer: Renderer, replays: ReplayArchive) -> LiveMatch:
        room = self._online.room
        match = room.begin_match(setup) if room else LocalMatch.start(self._lobby.rules, setup)
        return self._show(match, renderer, replays)

    def join(self, renderer: Renderer, replays: ReplayArchive) -> LiveMatch:
        """The host's. Someone who comes in late has no replay of it."""
        room = self._online.room
        assert room
        match, fixture = room.join_match(), room.table and room.table.fixture
        self._modes.of_match(match).join(match.setup)
        return self._show(match, renderer, None if fixture and fixture.has_begun else replays)

    def _show(
        self, match: RunningMatch, renderer: Renderer, replays: ReplayArchive | None
    ) -> LiveMatch:
        self.matches_begun += 1
        self._trace.write(
            "match_started",
            classes=[seat.class_id for seat in match.setup.seats],
            seats=[seat.seat for seat in match.setup.seats],
            seed=match.setup.seed,
            mode=match.mode,
            arena=match.arena,
        )
        file = replays.new_file() if replays and self._modes.of_match(match).keeps_replays else None
        room = self._online.room
        mods = room.table.mods if room and room.table else self._mods.names
        return LiveMatch(match, renderer, file, self._lobby.personas(), mods)

    def _setup(self, seats: Iterable[Seat], pick: Callable[[Sequence[str]], str]) -> MatchSetup:
        """Random picks a class that nobody has, if there is one. A co-op mode has no teams."""
        rules = self._lobby.rules
        classes, taken = list(rules.classes), {seat.class_id for seat in self._lobby.party}
        chosen = []
        for seat in seats:
            fresh = [name for name in classes if name not in taken]
            taken.add(class_id := seat.class_id or pick(fresh or classes))
            chosen.append(
                SeatSetup(
                    seat=seat.number,
                    class_id=class_id,
                    skill=None if seat.user_bot else seat.skill,
                    team=None if rules.mode.cooperative else seat.team,
                    health=seat.health / 100,
                    experience=experience_of(seat, self._lobby.profile_store),
                )
            )
        seed = self._launch.seed + self.matches_begun
        setup = MatchSetup(seats=tuple(chosen), seed=seed, mutators=self._lobby.mutators)
        return self._modes.of(rules.mode).complete_setup(setup)


def _objection_to(rules: Rules, setup: MatchSetup) -> str | None:
    try:
        validate_setup(rules, setup)
    except SetupError as error:
        return str(error).removesuffix(".")
    return None
