"""One series after another, with what each leaves for its finale."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Seat
from brawler.app.lobby.rounds import count_round, count_win
from brawler.app.play.highlights import Highlight, Highlights
from brawler.app.play.live_match import LiveMatch
from brawler.app.shell.launch import Launch
from brawler.app.shell.trace import Trace
from brawler.match.validation import with_mutators
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, Result
from brawler.rules.maps.arena_draw import arena_chosen, suited_arenas
from brawler.rules.match import RANDOM
from brawler.series.draft import Draft
from brawler.series.programme import Programme
from brawler.series.series import Series

_CLIPS = 3


class Clip(NamedTuple):
    highlight: Highlight
    round: int
    replay: bytes


class Evening:
    def __init__(self, launch: Launch, lobby: Lobby, trace: Trace) -> None:
        self._launch, self._lobby, self._trace = launch, lobby, trace
        self._programme = Programme(Rng.seeded(f"programme {launch.seed}"))
        self.series: Series | None = None
        """The latest. It waits while the party is in the menus, or in the village."""
        self.draft: Draft | None = None
        """While one is on the screen."""
        self._holders: dict[int, Seat] = {}
        """Whose the points of each seat's number are."""
        self.clips: list[Clip] = []
        """Its best moments, in order. Once it is over, its last kill ends them."""
        self.event_counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.were_last: set[int] = set()
        """The seats that have trailed everyone, after any round but the first."""

    @property
    def plays_series(self) -> bool:
        """Under the rules that are chosen. Otherwise each match stands alone."""
        rules = self._lobby.rules
        return bool(rules.playlist_id or (rules.match.rounds > 1 and not rules.mode.cooperative))

    @property
    def unfinished(self) -> Series | None:
        """The series that the next match would belong to, if it has begun."""
        rules, series = self._lobby.rules, self.series
        if not series or series.is_over or series.playlist_id != rules.playlist_id:
            return None
        is_same = rules.playlist_id or series.scores.target == rules.match.rounds
        return series if is_same and self.plays_series else None

    def next_setup(self, base: MatchSetup) -> MatchSetup:
        """`base` has the seats, the seed and the mutators that are switched on."""
        rules, programme = self._lobby.rules, self._programme
        own = with_mutators(rules, base)
        if not self.plays_series:
            if arena_chosen(own) != RANDOM or own.mode.has_own_maps:
                return base
            suited = suited_arenas(own, own.match.mode, len(base.seats))
            return replace(base, arena=programme.arenas.draw(suited, programme.rng))
        if (series := self.unfinished) is None:
            self.end_series()
            series = self.series = Series.begin(rules, rules.playlist_id, base.seed, programme)
        self.seat_the_party()
        if not rules.playlist_id:
            base = replace(base, mode=rules.match.mode, arena=arena_chosen(own))
        elif rules.playlist_id == self._launch.playlist:
            mode = self._launch.mode if self._launch.mode in rules.modes else None
            base = replace(base, mode=mode, arena=self._launch.arena)
        return series.next_setup(rules, base)

    def count(self, live: LiveMatch, result: Result, highlights: Highlights) -> None:
        """A round of the series, whose recording has ended."""
        series, lobby = self.series, self._lobby
        assert series
        for number, seat in self._holders.items():
            series.scores.entrants[number].present = lobby.party.numbered(number) is seat
        series.take_result(lobby.rules, result)
        if not series.is_over:
            self.seat_the_party()
        count_round(lobby, result)
        count_win(lobby, series.winners)
        for kind, counts in live.event_counts.items():
            self.event_counts[kind] += counts
        self._keep_clips(series, live, highlights)
        points = {each.seat: each.points for each in series.scores.ranked}
        seats, least = sorted(points), min(points.values(), default=0)
        if series.played > 1 and least < max(points.values(), default=0):
            self.were_last |= {seat for seat in seats if points[seat] == least}
        self._trace.write(
            "round_scored",
            round=series.played,
            seats=seats,
            points=[points[seat] for seat in seats],
            winners=series.winners,
        )

    def seat_the_party(self) -> None:
        """Points stay with whoever earned them, even if another takes their seat's number."""
        assert self.series
        scores, seats = self.series.scores, {seat.number: seat for seat in self._lobby.party}
        for number, seat in seats.items():
            if self._holders.setdefault(number, seat) is not seat:
                self._holders[number] = seat
                scores.forget(number)
        scores.seat_only(seats)

    def adopt(self, series: Series) -> None:
        """The host's, into the object that the screens hold."""
        self.series = own = self.series or series
        for name in series.__struct_fields__:
            setattr(own, name, getattr(series, name))
        self._programme = series.programme
        self._holders = {
            it.number: it for it in self._lobby.party if it.number in own.scores.entrants
        }

    def end_series(self) -> None:
        self._holders, self.were_last = {}, set()
        self.series, self.clips, self.event_counts = None, [], defaultdict(Counter)

    def _keep_clips(self, series: Series, live: LiveMatch, highlights: Highlights) -> None:
        """The best of each kind, so that the reel shows no deed twice."""
        if not (live.recording and (best := highlights.best())):
            return
        data, last = bytes(live.recording.recorder.data), highlights.all[-1]
        clips = list(self.clips)
        if not (series.is_over and best is last):
            clips.append(Clip(best, series.played, data))
        kinds = {clip.highlight.caption: clip for clip in clips}
        kept = sorted(kinds.values(), key=lambda clip: clip.highlight.worth)[-_CLIPS:]
        self.clips = sorted(kept, key=lambda clip: clip.round)
        if series.is_over:
            self.clips.append(Clip(last._replace(caption="The last kill"), series.played, data))
