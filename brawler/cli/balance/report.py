"""What a league shows, as JSON and as tables that any page can draw."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from brawler.match.balance import BalanceRun, Rate, Showing, win_rate
from brawler.match.balance_fixtures import League

_MEANS = ("place", "kills", "deaths")


class Report(NamedTuple):
    """`before` is under the shipped rules. `comparison` explains it, or its absence."""

    league: League
    mode_name: str
    run: BalanceRun
    before: BalanceRun | None
    comparison: str


class Cell(NamedTuple):
    """`lean` is how far it is from even: -1 for no wins, and 1 for twice an even share."""

    lines: list[str]
    lean: float = 0


class Grid(NamedTuple):
    key: str
    headings: list[str]
    rows: list[tuple[str, list[Cell]]]


def as_json(report: Report) -> dict[str, object]:
    league = report.league
    return {
        "mode": league.mode,
        "players": league.players,
        "skill": league.skill,
        **_figures(report.run),
        "comparison": report.comparison,
        **({"shipped": _figures(report.before)} if report.before else {}),
    }


def pairings(report: Report) -> Grid:
    run, before, duels = report.run, report.before, report.league.players == 2
    rows = []
    for one, name in run.names.items():
        cells = [
            _cell(run.ahead(one, other), before.ahead(one, other) if before else None)
            for other in run.names
        ]
        rows.append((name, [*cells, _wins(report, one)] if duels else cells))
    counts = "wins against" if duels else "finishes ahead of"
    key = f"The row's percentage of {counts} the column, with its 95% interval."
    return Grid(key, [*run.names.values(), *["All"] * duels], rows)


def standings(report: Report) -> Grid:
    run, before, even = report.run, report.before, report.run.everyone.share
    rows = []
    for one, name in run.names.items():
        won = _wins(report, one)
        share, interval, change = (*won.lines, "", "")[:3]
        means = [f"{mean:.2f}" if mean is not None else "" for mean in _means(run.showings[one])]
        figures = [interval, *[change] * bool(before), *means, str(run.won(one).played)]
        rows.append((name, [Cell([share], won.lean), *(Cell([it]) for it in figures)]))
    headings = ["Won", "95%", *["Change"] * bool(before), *map(str.title, _MEANS), "Seats"]
    key = f"An even share of wins is {even:.1%}. Place, kills and deaths are means."
    return Grid(key, headings, rows)


def findings(report: Report) -> list[str]:
    run, league = report.run, report.league
    if league.players == 2:
        played = "duels"
        seats = f"The first seat won {run.first_seat.share:.0%} of {run.first_seat.played}"
        seats += " mirror matches."
    else:
        played = f"matches of {league.players}"
        shares = ", ".join(f"{win_rate(each).share:.0%}" for each in run.seats.values())
        seats = f"The seats won {shares}."
    where = run.arenas[0] if len(run.arenas) == 1 else f"{len(run.arenas)} arenas"
    median = statistics.median(run.seconds)
    return [
        f"{report.mode_name} between {league.skill} bots, in {where}.",
        f"{len(run.seconds)} {played}, with a median length of {median:.0f} s.",
        f"{run.ended_in_time.share:.1%} ended before the arena closed in.",
        seats,
        report.comparison,
    ]


def _wins(report: Report, class_id: str) -> Cell:
    old = report.before.won(class_id) if report.before else None
    return _cell(report.run.won(class_id), old, report.run.everyone.share)


def _cell(rate: Rate, old: Rate | None, even: float = 0.5) -> Cell:
    if not rate.played:
        return Cell([""])
    lines = [f"{rate.share:.0%}", "{:.0f}-{:.0f}".format(*(end * 100 for end in rate.interval))]
    if old and old.played:
        lines.append(f"{round((rate.share - old.share) * 100):+d}")
    return Cell(lines, min(1, rate.share / even - 1))


def _means(showings: Sequence[Showing]) -> list[float | None]:
    return [
        statistics.fmean(getattr(it, name) for it in showings) if showings else None
        for name in _MEANS
    ]


def _figures(run: BalanceRun) -> dict[str, object]:
    return {
        "classes": {
            name: _entry(run.won(name)) | dict(zip(_MEANS, _means(showings), strict=True))
            for name, showings in run.showings.items()
        },
        "matrix": {
            one: {other: _entry(run.ahead(one, other)) for other in run.names if other != one}
            for one in run.names
        },
        "even_share": run.everyone.share,
        "seats": [_entry(win_rate(showings)) for showings in run.seats.values()],
        "arenas": {
            arena: {
                name: _entry(win_rate([it for it in showings if it.arena == arena]))
                for name, showings in run.showings.items()
            }
            for arena in run.arenas
        },
        "first_seat_in_mirrors": _entry(run.first_seat),
        "ended_before_closing": _entry(run.ended_in_time),
        "seconds": [round(seconds, 1) for seconds in run.seconds],
    }


def _entry(rate: Rate) -> dict[str, object]:
    return {"wins": rate.wins, "played": rate.played, "rate": rate.share, "interval": rate.interval}
