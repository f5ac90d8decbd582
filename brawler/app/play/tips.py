"""Teaches guests: four buttons in the first countdown, and the rest when they first matter."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from brawler.app.lobby.party import Seat
from brawler.app.play.live_match import LiveMatch
from brawler.app.widgets.hints_in_play import HintsInPlay
from brawler.app.widgets.prompts import basic_hints, draw_hints
from brawler.input.bindings import Control
from brawler.protocol.frame import Meter, PlayerHud
from brawler.protocol.units import ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer

_BASICS_AT, _BASICS_SIZE = (450, 500, 400, 550), (660, 44)
_SHOWN = 4.0
_ROOM = 180 + 110j
_NEVER = Meter(0, 1)


class Tip(NamedTuple):
    """It is `due` given a seat's card and its counts of events, and is `learnt_by` one kind."""

    control: Control
    label: str
    learnt_by: str
    due: Callable[[PlayerHud, Callable[[str], int]], bool]


STING = Tip(Control.MELEE, "Sting", "signalled", lambda card, _: card.out)
USE_POWERUP = Tip(Control.USE, "Use powerup", "powerup_used", lambda card, _: bool(card.powerups))
SPECIAL = Tip(
    Control.SPECIAL,
    "Special",
    "special_used",
    lambda card, _: card.meters.get("special", _NEVER).fraction == 1,
)
BLOCK = Tip(
    Control.BLOCK, "Block", "guarded", lambda card, count: not card.out and count("hurt") >= 2
)
SHADOW_STEP = Tip(
    Control.DASH,
    "Hold to shadow-step",
    "shadow_stepped",
    lambda card, count: not card.out and count("hid") > 0,
)
THROW_STYLE = Tip(
    Control.STYLE,
    "Throw style",
    "style_changed",
    lambda card, count: not card.out and count("threw") >= 8,
)
USUAL_TIPS = (STING, USE_POWERUP, SPECIAL, BLOCK, SHADOW_STEP, THROW_STYLE)


class Tips:
    def __init__(self, live: LiveMatch, people: Iterable[Seat], tips: Sequence[Tip]) -> None:
        self._live, self._tips = live, tips
        self._showing: dict[Seat, tuple[Tip, int]] = {}
        """Each tip with the ticks that it has left. It waits while its seat is not `_clear`."""
        self._clear: set[Seat] = set()
        self._hints = HintsInPlay()
        self._newcomers = [seat for seat in people if "basics" not in seat.taught]
        for seat in self._newcomers:
            seat.taught.add("basics")
        places = (Box.around(complex(WIDTH / 2, y), *_BASICS_SIZE) for y in _BASICS_AT)
        self._basics = min(places, key=lambda box: sum(map(box.overlaps, live.scene.bodies)))

    def tick(self, people: Iterable[Seat]) -> None:
        frame, counts = self._live.scene.frame, self._live.event_counts
        cards = {card.seat: card for card in frame.cards}
        self._showing = {
            seat: (tip, left - (seat in self._clear))
            for seat, (tip, left) in self._showing.items()
            if left and not counts[tip.learnt_by][seat.number]
        }
        for seat in people:
            if seat not in self._showing and cards[seat.number].entity and not frame.countdown:
                self._consider(seat, cards[seat.number])
        self._clear = set(filter(self._has_room, self._showing))

    @property
    def taken(self) -> list[Box]:
        """The place of the first row of basics, which newcomers are shown in the countdown."""
        return [self._basics] if self._newcomers else []

    def draw(self, renderer: Renderer) -> None:
        scene = self._live.scene
        if scene.frame.countdown:
            self._draw_basics(renderer)
        hints = {
            seat.number: ([seat.device.glyph_of(tip.control)], tip.label)
            for seat, (tip, _) in self._showing.items()
            if seat in self._clear and seat.device
        }
        self._hints.draw(renderer, scene, hints)

    def _draw_basics(self, renderer: Renderer) -> None:
        """A row for each set of buttons. With more than one, each says whose it is."""
        rows: dict[tuple[tuple[tuple[str, ...], str], ...], list[int]] = {}
        for seat in self._newcomers:
            if seat.device:
                hints = tuple(
                    (tuple(sources), label) for sources, label in basic_hints(seat.device)
                )
                rows.setdefault(hints, []).append(seat.number)
        pitch = min(54, (HEIGHT - self._basics.top - 12) // max(1, len(rows)))
        for row, (hints, seats) in enumerate(rows.items()):
            at, named = self._basics.centre + row * pitch * 1j, seats if len(rows) > 1 else []
            box = Box.around(at, self._basics.width + 30 * len(named), min(44, pitch - 2))
            renderer.panel(box, colours.NIGHT, colours.GOLD, 22)
            draw_hints(renderer, hints, at + 15 * len(named))
            for place, number in enumerate(named):
                style = self._live.scene.player_styles[number]
                draw_marker(renderer, number, style, at - box.width / 2 + 28 + place * 30)

    def _has_room(self, seat: Seat) -> bool:
        """In a huddle, tips would cover the fight and one another. For the hidden, they wait."""
        scene = self._live.scene
        if (feet := scene.seen_at(seat.number)) is None:
            return False
        others = (body.centre + body.height / 2 * 1j for body in scene.bodies)
        ways = (other - feet for other in others if abs(other - feet) > 1)
        return all(abs(way.real) > _ROOM.real or abs(way.imag) > _ROOM.imag for way in ways)

    def _consider(self, seat: Seat, card: PlayerHud) -> None:
        counts = self._live.event_counts
        for tip in self._tips:
            if tip.label not in seat.taught and tip.due(
                card, lambda kind: counts[kind][seat.number]
            ):
                seat.taught.add(tip.label)
                self._showing[seat] = tip, ticks(_SHOWN)
                return
