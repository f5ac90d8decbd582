"""A finished match, for a terminal and as JSON."""

from brawler.datafile.problem import printable
from brawler.match.headless import Tally
from brawler.protocol.units import TICK_RATE, on_the_clock
from brawler.rules.root import Rules


def print_scoreboard(rules: Rules, tally: Tally) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    result = tally.result
    seconds = result.ticks // TICK_RATE
    outcome = " and ".join(f"seat {seat}" for seat in result.winners)
    outcome = f"won by {outcome}" if outcome else "lost" if result.defeat else "a draw"
    beaten = "" if result.waves is None else f", {result.waves} waves,"
    title = f"Seed {tally.seed}: {outcome}{beaten}"
    table = Table("Place", "Seat", "Class", "Kills", "Deaths", "Damage")
    table.title = f"{title} in {on_the_clock(seconds)}"
    for row in sorted(result.standings, key=lambda standing: standing.place):
        name = Text(printable(rules.classes[row.class_id].name))
        figures = map(str, (row.kills, row.deaths, row.damage))
        table.add_row(str(row.place), str(row.seat), name, *figures)
    Console().print(table)


def as_json(tally: Tally) -> dict[str, object]:
    return {
        "seed": tally.seed,
        "ticks": tally.result.ticks,
        "winners": tally.result.winners,
        "state_hash": tally.state_hash,
        "fighters": [
            {"seat": row.seat, "class": row.class_id, "kills": row.kills, "deaths": row.deaths}
            for row in tally.result.standings
        ],
        "events": dict(sorted(tally.events.items())),
        "topics": dict(sorted(tally.topics.items())),
    } | ({} if tally.result.waves is None else {"waves": tally.result.waves})
