"""What the mouse can do in character select: all that its own player could, and join."""

from collections.abc import Container, Mapping
from functools import partial

from brawler.app.lobby.party import Seat
from brawler.app.screens.screen import Screen
from brawler.app.screens.select.cursors import Cursors
from brawler.app.screens.select.seat_card import CARD, Field, card_corner, places_of
from brawler.input.bindings import Button
from brawler.protocol.units import MOST_SEATS
from brawler.view.gfx.layout import Box
from brawler.view.gfx.spots import Spot

_FIGURE = Box(0, 30, 120, 135)


class SelectMouse:
    def __init__(self, screen: Screen, cursors: Cursors) -> None:
        self._screen, self._cursors, self._party = screen, cursors, screen.party

    def mark(self, roster: Mapping[str | None, Box], with_lists: Container[Seat]) -> None:
        """After the cards are drawn. A card that shows a list has marked its own rows."""
        mark, me = self._screen.renderer.mark, self._party.mouse_seat
        for number in range(MOST_SEATS):
            seat, card = self._party.numbered(number), CARD.moved(card_corner(number))
            if seat is None:
                mark(Spot(card, click=None if me else self._join))
            elif not (seat is me and me in with_lists):
                mark(Spot(card))
                if me and me not in with_lists and (seat is me or seat.skill):
                    self._mark_card(me, seat, card)
        for class_id, box in roster.items() if me and not me.ready else ():
            mark(Spot(box, click=partial(self._pick, class_id)))

    def _mark_card(self, me: Seat, seat: Seat, card: Box) -> None:
        mark, cursors = self._screen.renderer.mark, self._cursors
        if seat is me:
            home = partial(cursors.send_home, me)
            if me.ready:
                mark(Spot(card, Button.EAST, home))
                return
            mark(Spot(_FIGURE.moved(card.corner), Button.SOUTH, home))
        for field, box in places_of(seat, card.corner, cursors.on(seat)).items():
            if field is Field.TEAM and self._screen.session.rules.mode.cooperative:
                continue
            point = partial(cursors.send_to, me, seat, field)
            is_new = field is Field.WHO and me in cursors.wishes
            mark(Spot(box, Button.SOUTH if is_new else Button.RIGHT, point, sideways=True))
            if field in cursors.on(seat):
                for button, left in ((Button.LEFT, 0), (Button.RIGHT, box.width - 18)):
                    arrow = box._replace(left=box.left + left, width=18)
                    mark(Spot(arrow, button, point, sideways=True))

    def _join(self) -> None:
        if not self._party.mouse_seat:
            self._screen.welcome(self._screen.controllers.devices.keyboards[0])

    def _pick(self, class_id: str | None) -> None:
        if me := self._party.mouse_seat:
            me.class_id = class_id
