"""Arenas' figures, for a terminal and as JSON."""

from collections.abc import Iterator, Mapping

from brawler.datafile.problem import printable
from brawler.match.rating.figures import Figures
from brawler.protocol.means import Means

_HEADINGS = ("seats", "secs", *Means, "credited", "hiding", "hits", "idle", "stuck")
_STUCK = 3


def as_json(figures: Figures) -> dict[str, object]:
    return figures._asdict() | {
        "arena_causes": {name: cause._asdict() for name, cause in figures.arena_causes.items()},
        "spawns": [spawn._asdict() for spawn in figures.spawns],
    }


def print_ratings(arenas: Mapping[str, Figures], overall: Figures) -> None:
    rows = [*arenas.items(), *[("overall", overall)] * (len(arenas) > 1)]
    width = max(len(name) for name, _ in rows)
    print(" " * width, *(heading.rjust(4) for heading in _HEADINGS))
    for name, figures in rows:
        cells = zip(_cells(figures), _HEADINGS, strict=True)
        print(printable(name).ljust(width), *(cell.rjust(max(4, len(it))) for cell, it in cells))
    for name, figures in rows:
        print(f"\n{printable(name)}, in {figures.matches} matches")
        for label, parts in _details(figures):
            if parts:
                print(f"  {label}: {printable(', '.join(parts))}")


def _cells(figures: Figures) -> list[str]:
    deaths = sum(figures.deaths_by.values())
    return [
        f"{figures.players:.2g}",
        f"{figures.median_seconds:.0f}",
        *(_percent(count / deaths if deaths else None) for count in figures.deaths_by.values()),
        _percent(figures.arena_credited),
        _percent(figures.from_hiding),
        "-" if figures.hits_per_kill is None else f"{figures.hits_per_kill:.1f}",
        _percent(figures.idle),
        f"{figures.longest_stuck:.1f}",
    ]


def _details(figures: Figures) -> Iterator[tuple[str, list[str]]]:
    causes = figures.arena_causes.items()
    yield "arena deaths (credited)", [f"{name} {it.deaths} ({it.credited})" for name, it in causes]
    yield "catches a match", [f"{name} {count:.1f}" for name, count in figures.catches.items()]
    yield (
        "wins/fair by spawn",
        [
            f"({it.at[0]},{it.at[1]}) {it.wins}/{it.fair:.1f}{' UNFAIR' * it.flagged}"
            for it in figures.spawns
        ],
    )
    yield "scripts won", [f"{name} {share:.0%}" for name, share in figures.scripts.items()]
    if figures.stuck_at and figures.longest_stuck >= _STUCK:
        yield "STUCK at", ["({},{})".format(*figures.stuck_at)]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
