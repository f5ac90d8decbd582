"""Everyone on a plinth that bears their totals."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from brawler.series.scores import Entrant
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, RIGHT, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_WIDEST_PITCH, _FLOOR = 250, 676
_HEIGHTS = (356, 322, 300, 280)


class Plinth(NamedTuple):
    entrant: Entrant
    place: int
    look: str
    award: tuple[str, str] | None
    tonight: int
    """The series that it has won this evening."""


def draw_podium(
    renderer: Renderer,
    ranked: Sequence[Plinth],
    styles: Sequence[PlayerStyle],
    ready: Container[int],
    age: float,
) -> None:
    """The best stand in the middle, and rise last."""
    row = [*ranked[1::2][::-1], *ranked[::2]]
    pitch = min(_WIDEST_PITCH, (WIDTH - 24) // len(row))
    for order, plinth in sorted(enumerate(row), key=lambda each: -each[1].place):
        height, seat = _HEIGHTS[min(plinth.place, len(_HEIGHTS)) - 1], plinth.entrant.seat
        sunk = 600 * (1 - ease_out(age * 2.2 - 0.8 / plinth.place))
        left = WIDTH / 2 + (order - len(row) / 2) * pitch + 6
        box = Box(left, _FLOOR - height + sunk, pitch - 12, height + 20)
        _draw_plinth(renderer, plinth, styles[seat], box, age)
        if seat in ready:
            renderer.text("Ready", box.corner + box.width - 8 - 12j, 16, colours.GOOD, align=RIGHT)


def _draw_plinth(
    renderer: Renderer, plinth: Plinth, style: PlayerStyle, box: Box, age: float
) -> None:
    entrant, won = plinth.entrant, plinth.place == 1
    top, inner = box.corner + box.width / 2, box.width - 22
    fill = colours.mix(colours.NIGHT, style.colour, 0.25 if won else 0.06)
    renderer.panel(box, fill, colours.GOLD if won else style.colour)
    pose, size = ("victory", min(2.8, round(box.width / 60, 1))) if won else ("idle", 1.6)
    look, seconds = style.wearing(plinth.look), age + entrant.seat / 3
    renderer.keyed_sprite(
        renderer.library.key(look, pose, 0, seconds, tint=style.colour, size=size), top - 4 - 3j
    )
    draw_marker(renderer, entrant.seat, style, box.corner + 22 + 24j)
    if won:
        renderer.keyed_sprite(SpriteKey("ui/crown", size=1.6), top + 27j)
    else:
        renderer.text(str(plinth.place), top + 27j, 34, colours.SOFT)
    renderer.text(style.name, top + 62j, 24, style.colour, width=inner + 8)
    figures = {
        "Points": entrant.points,
        "Rounds won": entrant.wins,
        "Kills": entrant.kills,
        "Deaths": entrant.deaths,
        "Series won": plinth.tonight,
    }
    for row, (name, figure) in enumerate(figures.items()):
        line, ink = top + (94 + row * 25) * 1j, colours.PAPER if row else colours.GOLD
        renderer.text(name, line - inner / 2, 16, colours.SOFT, align=LEFT)
        renderer.text(str(figure), line + inner / 2, 20, ink, align=RIGHT)
    if plinth.award:
        middle = top + (box.height - 58) * 1j
        renderer.panel(Box.around(middle, inner + 8, 48), colours.INK, radius=10)
        renderer.text(plinth.award[0], middle - 10j, 19, colours.GOLD, width=inner)
        renderer.text(plinth.award[1], middle + 12j, 14, colours.SOFT, width=inner)
