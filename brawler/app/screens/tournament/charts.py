"""Draws a bracket, or a queue."""

from collections.abc import Mapping

from brawler.series.bracket import Bracket
from brawler.series.winner_stays import WinnerStays
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT, RIGHT, Renderer

_AREA = Box(10, 104, WIDTH - 20, 356)
_WIDEST_PITCH, _PER_COLUMN = 250, 4


def draw_bracket(renderer: Renderer, bracket: Bracket, up: Mapping[str, str]) -> None:
    """Its halves close in on the champion. `up` has the colour of each who plays next."""
    columns, following = bracket.columns, bracket.next_place
    last = len(columns) - 1
    pitch = min(_WIDEST_PITCH, _AREA.width / (2 * last + 1))

    def centre(stage: int, row: int) -> complex:
        half = max(1, len(columns[stage]) // 2)
        across = (last - stage) * pitch * (-1 if row < half else 1)
        return complex(WIDTH / 2 + across, _AREA.top + (row % half + 0.5) * _AREA.height / half)

    places = [
        (stage, row, name)
        for stage, column in enumerate(columns)
        for row, name in enumerate(column)
        if stage or column[row | 1]  # One who has a bye first shows in the second stage.
    ]
    for stage, row, name in places:
        if stage < last:
            start, end = centre(stage, row), centre(stage + 1, row // 2)
            bend, won = (start.real + end.real) / 2, name and columns[stage + 1][row // 2] == name
            way = [start, complex(bend, start.imag), complex(bend, end.imag), end]
            renderer.lines(way, colours.GOLD if won else colours.MUTED)
    for stage, row, name in places:
        is_champion, is_next = stage == last, following == (stage + 1, row // 2)
        box = Box.around(centre(stage, row), pitch - 16, 54 if is_champion or last < 4 else 36)
        edge = up.get(name or "", colours.PAPER) if is_next else colours.PANEL
        fill = colours.GOLD if is_champion and name else colours.PANEL if name else colours.NIGHT
        ink = colours.INK if is_champion else colours.PAPER
        if not name or bracket.is_beaten(stage, row):
            fill, ink = colours.NIGHT, colours.MUTED
        renderer.panel(box, fill, colours.GOLD if is_champion else edge, 12)
        words = name or "Champion" * is_champion
        renderer.text(words, box.centre, 23 if last < 4 else 18, ink, width=box.width - 12)


def draw_queue(renderer: Renderer, line: WinnerStays, up: Mapping[str, str]) -> None:
    columns, most = -(-len(line.queue) // _PER_COLUMN), max(line.wins.values(), default=0)
    for place, name in enumerate(line.queue):
        across, row = place // _PER_COLUMN - (columns - 1) / 2, place % _PER_COLUMN
        box = Box.around(complex(WIDTH / 2 + across * 312, _AREA.top + 48 + row * 82), 300, 68)
        wins, left = line.wins.get(name, 0), box.centre - 132
        turn = "Plays now" if name in up else f"Number {place - len(up) + 1} in the queue"
        if name == line.holder:
            turn = f"Stays on, {line.streak} in a row" if line.streak > 1 else "Stays on"
        renderer.panel(
            box, colours.PANEL if name in up else colours.NIGHT, up.get(name, colours.PANEL), 14
        )
        renderer.text(name, left - 11j, 24, align=LEFT, width=200)
        renderer.text(turn, left + 17j, 15, colours.SOFT, align=LEFT)
        ink = colours.GOLD if wins and wins == most else colours.SOFT
        renderer.text(str(wins), left + 264 - 8j, 30, ink, align=RIGHT)
        renderer.text("win" if wins == 1 else "wins", left + 264 + 19j, 13, ink, align=RIGHT)
