"""A league's report, for a terminal and as a web page. Names from YAML are only ever text."""

from collections import Counter
from html import escape

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from brawler.cli.balance.report import Grid, Report, findings, pairings, standings
from brawler.datafile.problem import printable

_BUCKET = 10
_NAME_WIDTH, _CELL_WIDTH = 14, 6
_LOPSIDED = 0.3
_STYLE = """
body { font: 15px system-ui, sans-serif; margin: 2em auto; max-width: 76em; color: #1a1626 }
table { border-collapse: collapse } th, td { padding: .45em .6em; text-align: center }
td { border: 2px solid white } small { display: block; color: #444 }
th[scope=row] { text-align: right }
.bar { text-align: left; width: 30em } .bar div { background: #3f7fc4; height: 1.1em }
"""


def print_report(report: Report) -> None:
    """A table that is wider than the terminal is printed in parts."""
    console = Console()
    grid = pairings(report) if report.league.players == 2 else standings(report)
    room = max(1, (console.width - _NAME_WIDTH - 2) // (_CELL_WIDTH + 1))
    for first in range(0, len(grid.headings), room):
        console.print(_terminal_table(grid, slice(first, first + room)))
    print("\n".join(map(printable, [grid.key, *findings(report)])))


def as_html(report: Report) -> str:
    duels = report.league.players == 2
    grids = [pairings(report)] if duels else [standings(report), pairings(report)]
    lengths = Counter(int(seconds // _BUCKET) for seconds in report.run.seconds)
    bars = "".join(
        f'<tr><th scope="row">{bucket * _BUCKET} to {(bucket + 1) * _BUCKET} s</th>'
        f'<td>{lengths[bucket]}</td><td class="bar">'
        f'<div style="width: {lengths[bucket] / max(lengths.values()):.0%}"></div></td></tr>\n'
        for bucket in range(min(lengths), max(lengths) + 1)
    )
    lines = "".join(f"<li>{escape(line)}</li>" for line in findings(report))
    played = "duels between" if duels else f"matches between {report.league.players}"
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Brawler balance</title>\n'
        f"<style>{_STYLE}</style>\n<h1>Balance, in {played} bots</h1>\n"
        f"{''.join(map(_html_table, grids))}<ul>{lines}</ul>\n"
        f"<h2>Match lengths</h2>\n<table>{bars}</table></html>\n"
    )


def _terminal_table(grid: Grid, columns: slice) -> Table:
    table = Table(box=box.SIMPLE_HEAD, padding=0)
    table.add_column(max_width=_NAME_WIDTH)
    for heading in grid.headings[columns]:
        table.add_column(
            Text(printable(heading)[:_CELL_WIDTH]), justify="center", width=_CELL_WIDTH
        )
    for name, cells in grid.rows:
        texts = [
            Text("\n".join(lines), "red" if lean < -_LOPSIDED else "green" * (lean > _LOPSIDED))
            for lines, lean in cells[columns]
        ]
        table.add_row(Text(printable(name)), *texts)
    return table


def _html_table(grid: Grid) -> str:
    heads = "".join(f"<th>{escape(heading)}</th>" for heading in grid.headings)
    rows = ""
    for name, cells in grid.rows:
        rows += f'<tr><th scope="row">{escape(name)}</th>'
        for (figure, *notes), lean in cells:
            heat = f"hsl({210 if lean > 0 else 25} 80% {97 - abs(lean) * 35:.0f}%)"
            small = "".join(f"<small>{note}</small>" for note in notes)
            rows += f'<td style="background: {heat}">{figure}{small}</td>'
        rows += "</tr>\n"
    return f"<p>{grid.key}</p>\n<table><tr><td></td>{heads}</tr>\n{rows}</table>\n"
