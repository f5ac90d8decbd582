"""A row for each drafter: who it is, what it holds, and its three cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from brawler.app.widgets.icon import draw_icon
from brawler.rules.composing.patches import Charm
from brawler.series.draft import OFFERED, Hand
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.spots import Spot
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, MIDDLE, Renderer
from brawler.view.sprites.schemas import PlayerStyle

_FIELD = Box(16, 72, 1248, 596)
_OWNER, _GAP, _TALLEST, _UPRIGHT_FROM = 250, 8, 360, 230
_MOST_HELD = 8


class DraftRow(NamedTuple):
    seat: int
    style: PlayerStyle
    look: str | None
    hand: Hand
    held: Sequence[str]


def draw_rows(
    renderer: Renderer,
    charms: Mapping[str, Charm],
    rows: Sequence[DraftRow],
    click: Callable[[int, int], None],
) -> None:
    """An edit may have removed any charm."""
    pitch = min(_TALLEST, _FIELD.height // max(1, len(rows)))
    top, across = _FIELD.centre.imag - pitch * len(rows) / 2, (_FIELD.width - _OWNER) // OFFERED
    for order, row in enumerate(rows):
        owner = Box(_FIELD.left, top + order * pitch, _OWNER, pitch - _GAP)
        _draw_owner(renderer, charms, row, owner)
        for place, name in enumerate(row.hand.offer):
            box = owner._replace(left=owner.left + _OWNER + _GAP + place * across)
            box = box._replace(width=across - _GAP)
            renderer.mark(Spot(box, click=partial(click, row.seat, place)))
            if name in charms:
                _draw_card(renderer, charms[name], row, place, box)


def _draw_owner(renderer: Renderer, charms: Mapping[str, Charm], row: DraftRow, box: Box) -> None:
    colour, gift = row.style.colour, charms.get(row.hand.gift or "")
    renderer.panel(box, colours.mix(colours.NIGHT, colour, 0.16), colours.PANEL, 14)
    held = [charms[name] for name in row.held if name in charms][-_MOST_HELD:]
    lines = 1 + bool(held) + bool(gift)
    pitch = min(32, (box.height - 6) / lines)
    line = box.centre - (lines - 1) * pitch / 2 * 1j
    if row.look and (room := box.height - lines * pitch) > 70:
        size = min(2.6, round(room / 85, 1))
        line += size * 33j
        pose, look = "victory" if row.hand.confirmed else "idle", row.style.wearing(row.look)
        key = renderer.library.key(look, pose, tint=colour, size=size)
        renderer.keyed_sprite(key, line - 22j)
    wide = min(box.width - 60, renderer.text_width(row.style.name, 22))
    draw_marker(renderer, row.seat, row.style, line - wide / 2 - 4, 1.1)
    renderer.text(
        row.style.name, line - wide / 2 + 16, 22, colour, align=LEFT, width=box.width - 60
    )
    if held:
        line += pitch * 1j
        for place, charm in enumerate(held):
            at = line + (place - (len(held) - 1) / 2) * 28
            draw_icon(renderer, f"icons/{charm.icon}", at, min(26, pitch - 2))
    if gift:
        line, words = line + pitch * 1j, f"+ free {gift.name}"
        wide = min(box.width - 50, renderer.text_width(words, 16))
        renderer.text(words, line - 14, 16, colours.GOOD, width=box.width - 50)
        draw_icon(renderer, f"icons/{gift.icon}", line + wide / 2 + 2, 22)


def _draw_card(renderer: Renderer, charm: Charm, row: DraftRow, place: int, box: Box) -> None:
    hand, colour = row.hand, row.style.colour
    is_picked = place == hand.pick
    if is_picked:
        renderer.panel(box, colours.GOLD if hand.confirmed else colour, radius=14)
        inside = Box.around(box.centre, box.width - 8, box.height - 8)
        fill = colours.mix(colours.NIGHT, colour, 0.38 if hand.confirmed else 0.2)
        renderer.panel(inside, fill, radius=11)
    else:
        renderer.panel(box, colours.NIGHT, colours.PANEL, 14)
    stacks = row.held.count(hand.offer[place])
    name, ink = charm.name + f" ×{stacks + 1}" * bool(stacks), colours.GOLD
    ink = colours.PAPER if is_picked and hand.confirmed else ink
    if box.height >= _UPRIGHT_FROM:
        radius, size = box.height * 0.2, 21
        badge = box.corner + box.width / 2 + (radius + 22) * 1j
        title = badge + (radius + 28) * 1j
        renderer.text(name, title, 30, ink, width=box.width - 24)
        words, align = Box(box.left + 18, title.imag + 22, box.width - 36, 82), MIDDLE
    else:
        radius, size = min(42, box.height * 0.38), 19 if box.height > 130 else 15
        badge, left = complex(box.left + radius + 11, box.centre.imag), box.left + 2 * radius + 20
        lines, room = (
            (4 if box.height > 170 else 3 if size > 15 else 2),
            box.left + box.width - left,
        )
        title = complex(left, box.centre.imag - min(3, lines) * size * 0.62 - 1)
        renderer.text(name, title, size + 5, ink, align=LEFT, width=room - 13)
        words, align = Box(left, title.imag + size * 0.8, room - 13, lines * size * 1.26), LEFT
    renderer.ellipse(badge, radius, colours.mix(colours.MUTED, colours.PAPER, 0.45 * is_picked))
    draw_icon(renderer, f"icons/{charm.icon}", badge, radius * 1.55)
    renderer.paragraph(
        charm.about, words, size, colours.PAPER if is_picked else colours.SOFT, align
    )
    if hand.confirmed and not is_picked:
        renderer.panel(box, colours.INK, radius=14, opacity=0.75)
