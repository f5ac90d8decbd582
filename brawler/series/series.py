"""One series, from its first round to its winners."""

from dataclasses import replace
from typing import Self

from msgspec import Struct, field

from brawler.datafile.problem import printable
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, Result, SetupError, lone_team
from brawler.rules.names import validate_name
from brawler.rules.playlists import Playlist
from brawler.rules.root import Rules
from brawler.series.programme import Programme, Round, fits, setup_of
from brawler.series.scores import Scores

COUNTDOWN = 2
"""Seconds at most, before each round but the first."""
_ONE_MODE = Playlist.model_construct(name="", vote=False, longest=3600, most_rounds=99)


class Series(Struct, kw_only=True):
    """`next_setup` and `take_result` go by turns. Between them come the vote and any draft."""

    playlist_id: str | None
    """Without one, it is one mode until someone has won enough rounds."""
    scores: Scores
    programme: Programme
    rng: Rng
    """For what is drawn between the rounds."""
    played: int = 0
    base: MatchSetup | None = None
    """What the latest round was made from."""
    ballot: list[Round] = field(default_factory=list)
    """What may come next."""
    votes: dict[int, int] = field(default_factory=dict)
    """By seat, a place on the ballot."""
    winners: tuple[int, ...] = ()

    @classmethod
    def begin(
        cls, rules: Rules, playlist_id: str | None, seed: int, programme: Programme | None = None
    ) -> Self:
        validate_playlist(rules, playlist_id, None)
        scores = Scores(target=rules.match.rounds)
        if playlist_id is not None:
            it = rules.playlists[playlist_id]
            scores = Scores(target=it.target, win=it.win, kill=it.kill, most_kills=it.most_kills)
        return cls(
            playlist_id=playlist_id,
            scores=scores,
            programme=programme or Programme(Rng.seeded(f"programme {seed}")),
            rng=Rng.seeded(f"series {seed}"),
        )

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    def playlist(self, rules: Rules) -> Playlist:
        return rules.playlists.get(self.playlist_id or "", _ONE_MODE)

    def is_draft_due(self, rules: Rules) -> bool:
        """After the round that has just been counted."""
        every = self.playlist(rules).draft_every
        return bool(every and self.played) and self.played % every == 0 and not self.is_over

    def vote(self, seat: int, choice: int) -> None:
        if 0 <= choice < len(self.ballot):
            self.votes[seat] = choice

    @property
    def favourite(self) -> int:
        """The place on the ballot with most votes. The order was drawn, so a tie is the first's."""
        return max(range(len(self.ballot)), key=list(self.votes.values()).count, default=0)

    def next_setup(self, rules: Rules, base: MatchSetup) -> MatchSetup:
        """`base` holds who plays, the seed, the mutators that are always on, and any mode or arena
        that is fixed. Asked again before a result, it gives the same round.
        """
        playlist, programme = self.playlist(rules), self.programme
        self.scores.seat_only(seat.seat for seat in base.seats)
        if not self.ballot or (self.base and _fixed(self.base) != _fixed(base)):
            self.ballot, self.votes = programme.offer(rules, playlist, base, self.played), {}
        chosen = self.ballot[self.favourite]
        if self.played >= len(playlist.opening) or not fits(rules, playlist, base, chosen):
            chosen = programme.refit(rules, playlist, base, chosen)
        programme.play(chosen)
        self.base, self.ballot, self.votes = base, [chosen], {}
        seats = tuple(
            replace(seat, patches=(*seat.patches, *self._charms_of(rules, seat.seat)))
            for seat in base.seats
        )
        limits = (("match.countdown", COUNTDOWN),) if self.played else ()
        return setup_of(rules, playlist, replace(base, seats=seats, limits=limits), chosen)

    def take_result(self, rules: Rules, result: Result) -> None:
        assert self.base
        teams = {each.seat: lone_team(each.seat) for each in result.standings}
        teams |= {seat.seat: seat.team for seat in self.base.seats if seat.team}
        playlist = self.playlist(rules)
        self.played += 1
        mode = rules.modes.get(self.ballot[0].mode) if self.ballot else None
        by_score = mode is not None and mode.pays_for == "score"
        self.winners, self.ballot = self.scores.count(result, teams, by_score=by_score), []
        if not self.winners and self.played >= playlist.most_rounds:
            self.winners = tuple(self.scores.leaders)
        if not self.is_over:
            # An edit during the round may have removed its mode.
            base = self.base if self.base.mode in rules.modes else replace(self.base, mode=None)
            self.ballot = self.programme.offer(rules, playlist, base, self.played)

    def _charms_of(self, rules: Rules, seat: int) -> list[str]:
        return [name for name in self.scores.entrants[seat].charms if name in rules.all_patches]


def validate_playlist(rules: Rules, playlist_id: str | None, mode: str | None) -> None:
    """`mode` is to be that of its every round. Raises SetupError."""
    validate_name("playlist", playlist_id, rules.playlists)
    if playlist_id and (own := rules.modes.get(mode or "")) and own.cooperative:
        raise SetupError(
            printable(f"In {own.name} everyone is on one side, so it cannot be in a playlist.")
        )


def _fixed(base: MatchSetup) -> tuple[str | None, str | None]:
    return base.mode, base.arena
