"""A league, for a terminal, as JSON and as a web page. Names from YAML are only ever text."""

import statistics
from collections import Counter
from html import escape

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from brawler.datafile.problem import printable
from brawler.match.balance import BalanceRun, Rate

_BUCKET = 10
_KEY = "The row's percentage of wins against the column, with its 95% interval."
_STYLE = """
body { font: 15px system-ui, sans-serif; margin: 2em auto; max-width: 68em; color: #1a1626 }
table { border-collapse: collapse } th, td { padding: .45em .6em; text-align: center }
td { border: 2px solid white } small { display: block; color: #444 }
th[scope=row] { text-align: right }
.bar { text-align: left; width: 30em } .bar div { background: #3f7fc4; height: 1.1em }
"""


def as_json(run: BalanceRun) -> dict[str, object]:
    def entry(rate: Rate) -> dict[str, object]:
        return {
            "wins": rate.wins,
            "played": rate.played,
            "rate": rate.share,
            "interval": rate.interval,
        }

    names = run.names
    return {
        "classes": {name: entry(run.against(name)) for name in names},
        "matrix": {
            one: {other: entry(run.against(one, other)) for other in names if other != one}
            for one in names
        },
        "first_seat_in_mirrors": entry(run.first_seat),
        "ended_before_closing": entry(run.ended_in_time),
        "seconds": [round(duel.seconds, 1) for duel in run.duels],
    }


def print_balance(run: BalanceRun, before: BalanceRun | None) -> None:
    table = Table(box=box.SIMPLE_HEAD, padding=0, caption=_KEY)
    table.add_column(max_width=14)
    for heading in (*(printable(name)[:5] for name in run.names.values()), "All"):
        table.add_column(Text(heading), justify="center", min_width=5)
    for one, name in run.names.items():
        cells = [
            Text("\n".join(lines), "red" if share < 0.35 else "green" if share > 0.65 else "")
            for share, lines in _row(run, before, one)
        ]
        table.add_row(Text(printable(name)), *cells)
    Console().print(table)
    print("\n".join(_findings(run, before)))


def as_html(run: BalanceRun, before: BalanceRun | None) -> str:
    heads = "".join(f"<th>{escape(name)}</th>" for name in (*run.names.values(), "All"))
    rows = ""
    for one, name in run.names.items():
        rows += f'<tr><th scope="row">{escape(name)}</th>'
        for share, (figure, *notes) in _row(run, before, one):
            heat = f"hsl({210 if share > 0.5 else 25} 80% {97 - abs(share - 0.5) * 70:.0f}%)"
            small = "".join(f"<small>{note}</small>" for note in notes)
            rows += f'<td style="background: {heat}">{figure}{small}</td>'
        rows += "</tr>\n"
    lengths = Counter(int(duel.seconds // _BUCKET) for duel in run.duels)
    bars = "".join(
        f'<tr><th scope="row">{bucket * _BUCKET} to {(bucket + 1) * _BUCKET} s</th>'
        f'<td>{lengths[bucket]}</td><td class="bar">'
        f'<div style="width: {lengths[bucket] / max(lengths.values()):.0%}"></div></td></tr>\n'
        for bucket in range(min(lengths), max(lengths) + 1)
    )
    findings = "".join(f"<li>{line}</li>" for line in _findings(run, before))
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Brawler balance</title>\n'
        f"<style>{_STYLE}</style>\n<h1>Balance, in duels between bots</h1><p>{_KEY}</p>\n"
        f"<table><tr><td></td>{heads}</tr>\n{rows}</table>\n<ul>{findings}</ul>\n"
        f"<h2>Match lengths</h2>\n<table>{bars}</table></html>\n"
    )


def _row(run: BalanceRun, before: BalanceRun | None, one: str) -> list[tuple[float, list[str]]]:
    """Each cell's share of wins, and its lines of text."""
    cells = []
    for others in (*((other,) for other in run.names), ()):
        rate = run.against(one, *others)
        lines = [f"{rate.share:.0%}", "{:.0f}-{:.0f}".format(*(end * 100 for end in rate.interval))]
        if before and (old := before.against(one, *others)).played:
            lines.append(f"{(rate.share - old.share) * 100:+.0f}")
        cells.append((rate.share, lines if rate.played else [""]))
    return cells


def _findings(run: BalanceRun, before: BalanceRun | None) -> list[str]:
    seat, median = run.first_seat, statistics.median(duel.seconds for duel in run.duels)
    return [
        *(["A signed figure is the change from the shipped rules, in points."] if before else []),
        f"{len(run.duels)} duels, with a median length of {median:.0f} s.",
        f"{run.ended_in_time.share:.1%} ended before the arena closed in.",
        f"The first seat won {seat.share:.0%} of {seat.played} mirror matches.",
    ]
