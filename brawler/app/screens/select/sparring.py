"""A practice ring in character select, for those who are ready while others choose."""

from collections.abc import Collection

from brawler.app.lobby.party import Seat
from brawler.app.play.training import dummy_command, start_practice
from brawler.app.screens.select.seat_card import CARD, card_corner
from brawler.app.session import Session
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.app.widgets.hold_ring import draw_hold_ring
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import Button, Control
from brawler.protocol.units import MOST_SEATS, TICK_RATE
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import draw_marker

_HOLD_TO_STEP_OUT = 0.7
"""Standing still, because East also throws."""
_COLUMNS, _FOOT = 4, 36


def ring_among(choosing: Collection[int]) -> tuple[Box, set[int]] | None:
    """The best block of cards that has none of these seats in it, and the seats that it covers."""
    blocks = [
        {row * _COLUMNS + column for row in rows for column in range(left, right + 1)}
        for rows in ((0, 1), (1,), (0,))
        for right in reversed(range(_COLUMNS))
        for left in range(right + 1)
    ]
    free = [block for block in blocks if block.isdisjoint(choosing)]
    if not (best := max(free, key=len, default=None)):
        return None
    corner, way = card_corner(min(best)), card_corner(max(best)) - card_corner(min(best))
    return Box(corner.real, corner.imag, way.real + CARD.width, way.imag + CARD.height), best


class Sparring:
    """Nothing in it is traced, recorded or counted. One who is alone in it gets a dummy."""

    def __init__(self, session: Session) -> None:
        self._session, self._party = session, session.lobby.party
        self.seats: dict[Seat, float] = {}
        """Each with the seconds for which it has asked to step out."""
        self.covered: set[int] = set()
        """The seats whose cards the ring lies over."""
        self.view: MatchView[LocalMatch] | None = None
        self._box = CARD
        self._classes: dict[int, str] = {}

    @property
    def is_on(self) -> bool:
        return self.view is not None

    def enter(self, seat: Seat) -> None:
        self.seats[seat] = 0
        if seat.device:
            seat.device.forget_presses()

    def tick(self, in_use: Collection[int]) -> None:
        """The cards of the seats that are `in_use` stay in sight."""
        for seat, held in list(self.seats.items()):
            asks = seat.device and seat.device.held_for(Button.EAST) and not seat.device.move
            self.seats[seat] = held + 1 / TICK_RATE if asks else 0
            if not (seat.device and seat.ready) or held >= _HOLD_TO_STEP_OUT:
                del self.seats[seat]
        ring = ring_among(in_use) if self.seats else None
        if ring is None:
            self.seats, self.covered, self.view = {}, set(), None
            return
        view = self._view_in(ring[0])
        self._box, self.covered = ring
        for seat in self.seats:
            if seat.device and seat.device.was_pressed(Control.TAUNT):
                view.taunts.wanted.append(seat.number)
        commands = {it.number: it.device.take_command() for it in self.seats if it.device}
        for dummy in self._classes.keys() - commands.keys():
            commands[dummy] = dummy_command("attacks", view.source.perceive(dummy))
        self._session.audio.hear(view.advance(commands), view.scene.side_of)

    def draw(self, blend: float) -> None:
        """First, because it is the backdrop too."""
        if self.view is None:
            return
        renderer, scene, box = self._session.renderer, self.view.scene, self._box
        scene.draw(blend, hud=False)
        seen = {it.id for it in scene.frame.entities if it.visibility > 0.5}
        held = {seat.number: seconds for seat, seconds in self.seats.items()}
        for card in scene.frame.cards:
            if card.seat in held and card.entity in seen and (feet := scene.place_of(card.seat)):
                head = feet - 76j * scene.camera.shot().zoom
                draw_marker(renderer, card.seat, scene.player_styles[card.seat], head)
                if held[card.seat] > _HOLD_TO_STEP_OUT / 3:
                    draw_hold_ring(renderer, head, held[card.seat] / _HOLD_TO_STEP_OUT, 17)
        self._draw_frame(box)

    def _draw_frame(self, box: Box) -> None:
        renderer, screen = self._session.renderer, self._session.renderer.screen
        right, bottom = box.left + box.width, box.top + box.height
        for around in (
            screen._replace(height=box.top),
            screen._replace(top=bottom, height=screen.height - bottom),
            box._replace(left=screen.left, width=box.left - screen.left),
            box._replace(left=right, width=screen.left + screen.width - right),
            foot := box._replace(top=bottom - _FOOT, height=_FOOT),
        ):
            renderer.fill(around, colours.INK)
        corners = (0, box.width, complex(box.width, box.height), box.height * 1j, 0)
        renderer.lines([box.corner + each for each in corners], colours.GOLD)
        easts = dict.fromkeys(it.device.source_of(Button.EAST) for it in self.seats if it.device)
        draw_hints(renderer, [(list(easts), "Hold to stop sparring")], foot.centre)

    def _view_in(self, box: Box) -> MatchView[LocalMatch]:
        """The bout begins again when someone steps in or out."""
        session, rules = self._session, self._session.rules
        first = next(iter(rules.classes))
        classes = {seat.number: seat.class_id or first for seat in self.seats}
        personas = {it: who for it, who in session.lobby.personas().items() if it in classes}
        if len(classes) == 1:
            spare = (number for number in reversed(range(MOST_SEATS)) if number not in classes)
            classes[min(spare, key=lambda number: bool(self._party.numbered(number)))] = first
        view = self.view
        if view is None or classes != self._classes or box != self._box:
            goes_on = view.source if view and classes == self._classes else None
            view = MatchView(
                goes_on or start_practice(rules, classes),
                session.renderer,
                viewport=box._replace(height=box.height - _FOOT),
                personas=personas,
            )
        self.view, self._classes = view, classes
        return view
