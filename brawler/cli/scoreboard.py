"""A finished match, for a terminal and as JSON."""

from collections import Counter

from brawler.datafile.problem import printable
from brawler.match.headless import MatchStats
from brawler.protocol.means import Means
from brawler.protocol.units import TICK_RATE, on_the_clock
from brawler.rules.root import Rules


def print_scoreboard(rules: Rules, stats: MatchStats) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    result = stats.result
    seconds = result.ticks // TICK_RATE
    outcome = " and ".join(f"seat {seat}" for seat in result.winners)
    outcome = f"won by {outcome}" if outcome else "lost" if result.defeat else "a draw"
    beaten = "" if result.waves is None else f", {result.waves} waves,"
    title = f"Seed {stats.seed}: {outcome}{beaten}"
    table = Table("Place", "Seat", "Class", "Kills", "Deaths", "Damage")
    table.title = f"{title} in {on_the_clock(seconds)}"
    for row in sorted(result.standings, key=lambda standing: standing.place):
        name = Text(printable(rules.classes[row.class_id].name))
        figures = map(str, (row.kills, row.deaths, row.damage))
        table.add_row(str(row.place), str(row.seat), name, *figures)
    Console().print(table)


def deaths_by(counts: Counter[str]) -> dict[str, int]:
    return {means.value: counts[means] for means in Means}


def as_json(stats: MatchStats) -> dict[str, object]:
    return {
        "seed": stats.seed,
        "mode": stats.mode,
        "arena": stats.arena,
        "ticks": stats.result.ticks,
        "winners": stats.result.winners,
        "state_hash": stats.state_hash,
        "fighters": [
            {"seat": row.seat, "class": row.class_id, "kills": row.kills, "deaths": row.deaths}
            for row in stats.result.standings
        ],
        "deaths_by": deaths_by(stats.deaths_by),
        "events": dict(sorted(stats.events.items())),
        "topics": dict(sorted(stats.topics.items())),
    } | ({} if stats.result.waves is None else {"waves": stats.result.waves})
