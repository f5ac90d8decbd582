"""Who is in a series, and their points."""

from collections.abc import Iterable, Mapping

from msgspec import Struct, field

from brawler.protocol.setup import Result


class Entrant(Struct):
    seat: int
    points: int = 0
    wins: int = 0
    kills: int = 0
    deaths: int = 0
    damage: int = 0
    rounds: int = 0
    """Those that it has played."""
    charms: tuple[str, ...] = ()
    """Patches that are laid on it in every round. A repeated one stacks."""
    present: bool = True
    """One who has left keeps everything, in case they return."""
    from_win: int = 0
    from_kills: int = 0
    """The points that the last round brought."""

    @property
    def gained(self) -> int:
        return self.from_win + self.from_kills


class Scores(Struct, kw_only=True):
    """Only a round that is won at match point reaches the target. Other points stop one short."""

    target: int
    win: int = 1
    kill: int = 0
    most_kills: int = 0
    by_score: bool = False
    """Whether the last round paid for its mode's score, in place of kills."""
    entrants: dict[int, Entrant] = field(default_factory=dict)
    """By seat, with those who have left."""

    @property
    def ranked(self) -> list[Entrant]:
        """Those who are present, with the most points first."""
        present = (each for each in self.entrants.values() if each.present)
        return sorted(present, key=lambda each: (-each.points, -each.wins, each.seat))

    @property
    def leaders(self) -> list[int]:
        ranked = self.ranked
        return sorted(each.seat for each in ranked if each.points == ranked[0].points)

    def place_of(self, entrant: Entrant) -> int:
        """From 1, and shared by those who tie."""
        return 1 + len([each for each in self.ranked if each.points > entrant.points])

    def at_match_point(self, entrant: Entrant) -> bool:
        """Whether winning the next round would win it the series."""
        return entrant.points + self.win >= self.target

    def enter(self, seat: int) -> Entrant:
        """One who returns finds their points. A newcomer is level with the last."""
        if seat not in self.entrants:
            last = min((each.points for each in self.ranked), default=0)
            self.entrants[seat] = Entrant(seat, max(0, min(last, self.target - self.win - 1)))
        self.entrants[seat].present = True
        return self.entrants[seat]

    def leave(self, seat: int) -> None:
        if seat in self.entrants:
            self.entrants[seat].present = False

    def forget(self, seat: int) -> Entrant | None:
        """Before someone else takes that seat."""
        return self.entrants.pop(seat, None)

    def seat_only(self, seats: Iterable[int]) -> None:
        """These enter, and the rest leave."""
        wanted = list(seats)
        for seat in self.entrants:
            self.entrants[seat].present = seat in wanted
        for seat in wanted:
            self.enter(seat)

    def count(
        self, result: Result, teams: Mapping[int, int], *, by_score: bool = False
    ) -> tuple[int, ...]:
        """Returns those who have won the series by it.

        Teammates share their kills evenly. `by_score`, the best score is worth the most kills that
        count, and the others go in proportion. Nothing counts for someone who has left.
        """
        self.by_score, best = by_score, max(each.score or 0 for each in result.standings)
        for entrant in self.entrants.values():
            entrant.from_win = entrant.from_kills = 0
        present = [each.seat for each in self.ranked]
        played = [each for each in result.standings if each.seat in present]
        winning_teams = [
            teams[each.seat]
            for each in self.ranked
            if each.seat in result.winners and self.at_match_point(each)
        ]
        for standing in played:
            entrant, team = self.entrants[standing.seat], teams[standing.seat]
            won = standing.seat in result.winners
            kills = [max(0, each.kills) for each in result.standings if teams[each.seat] == team]
            share = -(-sum(kills) // len(kills))
            if by_score:
                share = round(self.most_kills * max(0, standing.score or 0) / max(1, best))
            earned = self.win * won + self.kill * min(share, self.most_kills)
            if team not in winning_teams:
                earned = min(earned, self.target - 1 - entrant.points)
            entrant.from_win = min(earned, self.win * won)
            entrant.from_kills = earned - entrant.from_win
            entrant.points += earned
            entrant.wins += won
            entrant.rounds += 1
            entrant.kills += standing.kills
            entrant.deaths += standing.deaths
            entrant.damage += standing.damage
        return tuple(each.seat for each in played if teams[each.seat] in winning_teams)
