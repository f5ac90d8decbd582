"""One seat's card in character select."""

from collections.abc import Callable, Container, Iterable, Mapping
from enum import StrEnum, auto

from brawler.app.lobby.party import Seat
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import draw_hints, glyph_width, join_glyphs
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.rules.fighters import FighterClass
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, MIDDLE, Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

CARD = Box(0, 0, 304, 236)
_STATS: dict[str, Callable[[FighterClass], float]] = {
    "Health": lambda kind: kind.health / (1 - kind.armor / 100),
    "Speed": lambda kind: kind.move_speed,
    "Blade": lambda kind: kind.melee_damage,
    "Stars": lambda kind: kind.throw_speed * kind.throws,
}


class Field(StrEnum):
    CLASS = auto()
    TEAM = auto()
    HEALTH = auto()
    COLOUR = auto()
    HAT = auto()
    WHO = auto()
    """A bot's skill, or a person's profile."""


_CLASS, _ROW = Box(112, 9, 184, 30), Box(8, 203, 288, 25)
_SHARES = {Field.TEAM: 62, Field.HEALTH: 48, Field.COLOUR: 27, Field.HAT: 29, Field.WHO: 106}
_ARROWS, _GAP, _WIDEST_GLYPH = 34, 3, 36


def fields_of(seat: Seat) -> list[Field]:
    """A bot does not dress up."""
    return [each for each in Field if not (seat.skill and each in (Field.COLOUR, Field.HAT))]


def places_of(seat: Seat, corner: complex, cursors: Container[Field]) -> dict[Field, Box]:
    """A field with a cursor on it widens, to make room for its arrows."""
    shares = {each: _SHARES[each] + _ARROWS * (each in cursors) for each in fields_of(seat)[1:]}
    room, left = _ROW.width - _GAP * (len(shares) - 1), _ROW.left
    places = {Field.CLASS: _CLASS.moved(corner)}
    for field, share in shares.items():
        width = round(room * share / sum(shares.values()))
        places[field] = _ROW._replace(left=left, width=width).moved(corner)
        left += width + _GAP
    return places


def draw_seat_card(
    renderer: Renderer,
    rules: Rules,
    seat: Seat,
    player_style: PlayerStyle,
    corner: complex,
    cursors: Mapping[Field, str],
    seconds: float,
    who: str,
    note: tuple[str, str] | None = None,
) -> None:
    """`cursors` holds the colour of whoever is changing each field.

    A `note` is a heading and a line, in place of the special's.
    """
    colour, kind = player_style.colour, rules.classes.get(seat.class_id or "")
    stats = (
        tuple(
            stat(kind) / (max(map(stat, rules.classes.values())) or 1) for stat in _STATS.values()
        )
        if kind
        else ()
    )
    special = (kind.special.name, kind.special.about) if kind and kind.special else ("", "")
    passive = kind.passive if kind else "A different class in every match."
    back = renderer.cached_panel(
        Box(-4, -4, 312, 244), _back, colour, seat.ready, stats, passive, note or special
    )
    renderer.sprite(back, corner)
    feet = corner + 60 + 142j
    if kind:
        pose = "victory" if seat.ready and seat.is_played else "idle"
        key = renderer.library.key(
            player_style.wearing(f"fighters/{kind.look}"), pose, 0, seconds, tint=colour, size=1.65
        )
        renderer.keyed_sprite(key, feet - 4)
    else:
        renderer.keyed_sprite(SpriteKey("ui/mystery", tint=colour, size=1.7), feet)
    draw_marker(renderer, seat.number, player_style, corner + 19 + 19j, 1.25)
    if seat.lost or (seat.ready and seat.is_played):
        gone = "Away" if seat.remote else "No pad"
        word, ink = (gone, colours.DANGER) if seat.lost else ("Ready!", colours.GOOD)
        renderer.text(word, feet + 2j, 24, ink)
    values = {
        Field.CLASS: kind.name if kind else "Random",
        Field.TEAM: "Together"
        if rules.mode.cooperative
        else f"Team {seat.team}"
        if seat.team
        else "No team",
        Field.HEALTH: f"{seat.health}%" + " life" * bool(seat.skill or Field.HEALTH in cursors),
        Field.WHO: who,
    }
    for field, box in places_of(seat, corner, cursors).items():
        _draw_field(renderer, values.get(field, ""), box, cursors.get(field))
        if field is Field.COLOUR:
            renderer.keyed_sprite(SpriteKey("ui/paint", tint=colour), box.centre)
        elif field is Field.HAT:
            hat = f"hats/{player_style.hat}" if player_style.hat else "ui/no_hat"
            draw_icon(renderer, hat, box.centre - 1j, 24 if player_style.hat else 20, tint=colour)
    if seat.device and not (seat.ready or seat.lost):
        # The bar below can show only one player's buttons.
        glyph = seat.device.source_of(Button.SOUTH)
        label = "Ready?" if glyph_width(renderer, glyph) <= _WIDEST_GLYPH else ""
        draw_hints(renderer, [([glyph], label)], feet + 6j)


def card_corner(seat: int) -> complex:
    return complex(14 + seat % 4 * 316, 118 + seat // 4 * 246)


def draw_empty_card(renderer: Renderer, corner: complex, free: Iterable[Device]) -> None:
    box = CARD.moved(corner)
    renderer.panel(box, colours.NIGHT, colours.PANEL, 14, 0.7)
    renderer.text("Join in", box.centre - 22j, 24, colours.MUTED)
    draw_hints(renderer, [(join_glyphs(free), "")], box.centre + 6 + 18j)


def _draw_field(renderer: Renderer, value: str, box: Box, cursor: str | None) -> None:
    renderer.panel(box, colours.INK, cursor or "", 12)
    room = box.width - (28 if cursor else 10)
    if box.height > 26:
        _draw_class_name(renderer, value, Box.around(box.centre, room, 31))
    else:
        renderer.text(value, box.centre, 14, colours.PAPER if cursor else colours.SOFT, width=room)
    if cursor:
        for side in (-1, 1):
            arrow = renderer.library.key("effects/chevron", facing=side, tint=cursor)
            renderer.keyed_sprite(arrow, box.centre + side * (box.width / 2 - 8))


def _draw_class_name(renderer: Renderer, name: str, box: Box) -> None:
    """A long one is written smaller, and a very long one on two lines."""
    if " " in name and renderer.text_width(name, 12) > box.width:
        renderer.paragraph(name, box, 12, align=MIDDLE)
    else:
        size = 22 if renderer.text_width(name, 17) <= box.width else 16
        renderer.text(name, box.centre, size, width=box.width)


def _back(
    renderer: Renderer,
    colour: str,
    ready: bool,
    stats: tuple[float, ...],
    passive: str,
    special: tuple[str, str],
) -> None:
    """Each bar is full for the class that is best at it."""
    renderer.panel(CARD, colours.mix(colours.NIGHT, colour, 0.17 if ready else 0.04), colour, 14)
    renderer.ellipse(60 + 92j, 50, colours.mix(colours.PANEL, colour, 0.3))
    renderer.ellipse(60 + 142j, 42, colours.INK, 0.6, 0.3)
    for row, (name, share) in enumerate(zip(_STATS, stats, strict=False)):
        bar = Box(184, 48 + row * 16, 108, 9)
        renderer.text(name, complex(130, bar.top + 4), 13, colours.SOFT, align=LEFT)
        renderer.bar(bar, 1, colours.INK)
        renderer.bar(bar, share, colour)
    renderer.paragraph(passive, Box(130, 112 if stats else 56, 168, 53), 14)
    renderer.text(special[0], 12 + 171j, 15, colours.SPIRIT, align=LEFT, width=280)
    renderer.text(special[1], 12 + 188j, 14, align=LEFT, width=280)
