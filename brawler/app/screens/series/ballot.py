"""The rounds that may come next, and who has voted for each."""

from collections.abc import Sequence

from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import draw_glyph, glyph_width, menu_glyph
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.rules.match import GENERATED
from brawler.rules.root import Rules
from brawler.series.programme import Round
from brawler.series.series import Series
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.gfx.spots import Spot
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.schemas import PlayerStyle

WAYS = (Button.LEFT, Button.RIGHT)
_MIDDLE, _WIDE, _HIGH, _GAP = complex(WIDTH / 2, 606), 480, 96, 150


def draw_ballot(
    renderer: Renderer, rules: Rules, series: Series, styles: Sequence[PlayerStyle], device: Device
) -> None:
    if len(series.ballot) == 1:
        _draw_round(renderer, rules, series.ballot[0], _MIDDLE, "Next: ", is_ahead=True)
        return
    renderer.text("Next?", _MIDDLE - 18j, 26, colours.GOLD)
    for place, (offered, side) in enumerate(zip(series.ballot, (-1, 1), strict=False)):
        centre = _MIDDLE + side * (_WIDE + _GAP) / 2
        _draw_round(renderer, rules, offered, centre, "", is_ahead=place == series.favourite)
        renderer.mark(Spot(Box.around(centre, _WIDE, _HIGH), WAYS[place]))
        if glyph := menu_glyph(device, WAYS[place]):
            draw_glyph(
                renderer, glyph, _MIDDLE + side * 26 - glyph_width(renderer, glyph) / 2 + 18j
            )
        voters = [seat for seat, choice in sorted(series.votes.items()) if choice == place]
        for order, seat in enumerate(voters):
            at = centre + (order - (len(voters) - 1) / 2) * 32 - _HIGH / 2 * 1j
            draw_marker(renderer, seat, styles[seat], at, 1.2)


def _draw_round(
    renderer: Renderer, rules: Rules, offered: Round, centre: complex, lead: str, *, is_ahead: bool
) -> None:
    """An edit may have removed any part of it."""
    fill, edge = (colours.PANEL, colours.GOLD) if is_ahead else (colours.NIGHT, colours.MUTED)
    renderer.panel(Box.around(centre, _WIDE, _HIGH), fill, edge, 16)
    parts = rules.modes.get(offered.mode), rules.arenas.get(offered.arena or "")
    twists = [rules.mutators[name] for name in offered.mutators if name in rules.mutators]
    title = lead + "  ·  ".join(part.name for part in parts if part)
    title += "  ·  A new arena" * (offered.arena == GENERATED and not parts[1])
    ink = colours.PAPER if is_ahead else colours.SOFT
    top = centre - (26j if twists else 16j)
    renderer.text(title, top, 26, colours.GOLD if is_ahead else ink, width=_WIDE - 30)
    if mode := parts[0]:
        renderer.text(
            _first_sentence(mode.about), top + (27j if twists else 33j), 19, ink, width=_WIDE - 24
        )
    if twists:
        words = ", ".join(twist.name for twist in twists)
        left = centre + 28j - min(_WIDE - 70, renderer.text_width(words, 19)) / 2 + 17
        draw_icon(renderer, f"icons/{twists[0].icon}", left - 20, 24)
        renderer.text(words, left, 19, colours.SPIRIT, align=LEFT, width=_WIDE - 70)


def _first_sentence(text: str) -> str:
    return "".join(text.partition(". ")[:2]).strip()
