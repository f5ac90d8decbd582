"""One seat's card in character select."""

from collections.abc import Callable

from brawler.app.party import Seat
from brawler.rules.fighters import FighterClass
from brawler.rules.rulebook import Rules
from brawler.view import colours
from brawler.view.badges import draw_marker
from brawler.view.painter import LEFT, RIGHT, Painter
from brawler.view.posing import Shot
from brawler.view.recipes import Livery
from brawler.view.stage import Box

_STATS: dict[str, Callable[[FighterClass], float]] = {
    "Health": lambda kind: kind.health / (1 - kind.armor / 100),
    "Speed": lambda kind: kind.move_speed,
    "Blade": lambda kind: kind.melee_damage,
    "Stars": lambda kind: kind.throw_speed,
}


def draw_seat_card(
    painter: Painter, rules: Rules, seat: Seat, livery: Livery, box: Box, seconds: float
) -> None:
    corner, colour = box.corner, livery.colour
    painter.panel(box, colours.mix(colours.NIGHT, colour, 0.16 if seat.ready else 0.04), colour, 14)
    draw_marker(painter, seat.number, livery, corner + 21 + 21j, 1.25)
    kind = rules.classes.get(seat.class_id or "")
    painter.text(kind.name if kind else "Random", corner + 208 + 24j, 24, width=150)
    for side, x in ((-1, 122), (1, 293)):
        if not seat.ready:
            painter.shot(
                painter.studio.shot("effects/chevron", facing=side, tint=colour), corner + x + 24j
            )
    feet = corner + 64 + 150j
    painter.blot(feet, 42, colours.INK, 0.6, 0.3)
    if kind:
        pose = "victory" if seat.ready and seat.device else "idle"
        painter.shot(
            painter.studio.shot(f"fighters/{kind.look}", pose, 0, seconds, tint=colour, size=1.7),
            feet - 6,
        )
        _draw_stats(painter, rules, kind, colour, corner + 132 + 54j)
        painter.paragraph(kind.passive, Box(box.left + 132, box.top + 117, 164, 36), 14)
        if kind.special:
            left = corner + 14 + 174j
            painter.text(kind.special.name, left, 15, colours.SPIRIT, align=LEFT, width=276)
            painter.text(kind.special.about, left + 18j, 14, align=LEFT, width=276)
    else:
        painter.shot(Shot("ui/mystery", tint=colour, size=1.7), feet)
        text = "A different class in every match."
        painter.paragraph(text, Box(box.left + 132, box.top + 56, 160, 60), 14, colours.SOFT)
    foot = corner + complex(14, box.height - 20)
    painter.text(_pilot(rules, seat), foot, 15, colours.SOFT, align=LEFT, width=170)
    state, ink = ("Ready!", colours.GOOD) if seat.ready else ("Choosing", colours.MUTED)
    painter.text(state, foot + box.width - 28, 20, ink, align=RIGHT)


def _draw_stats(
    painter: Painter, rules: Rules, kind: FighterClass, colour: str, at: complex
) -> None:
    """Each bar is full for the class that is best at it."""
    for name, stat in _STATS.items():
        best = max(map(stat, rules.classes.values())) or 1
        bar = Box(at.real + 54, at.imag - 4, 104, 9)
        painter.text(name, at, 13, colours.SOFT, align=LEFT)
        painter.bar(bar, 1, colours.INK)
        painter.bar(bar, stat(kind) / best, colour)
        at += 17j


def _pilot(rules: Rules, seat: Seat) -> str:
    if seat.device:
        return seat.device.name
    return f"{rules.bots[seat.skill].name} bot" if seat.skill else "Pad unplugged"
