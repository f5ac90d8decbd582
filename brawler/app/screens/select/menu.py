"""What a ready player can do to the party, listed over their own card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from brawler.app.lobby.party import Party, Seat
from brawler.app.screens.select.seat_card import CARD, card_corner
from brawler.app.widgets.form import Form, Row, stepped
from brawler.input.bindings import Button
from brawler.protocol.units import MOST_SEATS
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

_ROWS = Box(14, 14, CARD.width - 28, CARD.height - 16)


class PartyActions(Protocol):
    """Each also has a button of its own, on a pad with enough of them."""

    party: Party

    @property
    def spare_seats(self) -> list[Seat]: ...

    def begin(self) -> None: ...

    def open_rules(self) -> None: ...

    def open_phones(self) -> None: ...

    def add_bot(self) -> None: ...

    def edit_bot(self, player: Seat, bot: Seat) -> None: ...

    def remove(self, seat: Seat) -> None: ...


class SelectMenu:
    """Everyone else goes on choosing."""

    def __init__(self, player: Seat, actions: PartyActions) -> None:
        self._player, self._actions = player, actions
        self._picked: Seat | None = None
        self._form = Form(self._rows, _ROWS.moved(card_corner(player.number)))

    @property
    def is_on_fight(self) -> bool:
        """There South stands for Start."""
        return self._form.index == 0

    def press(self, button: Button) -> None:
        self._form.press(button)

    def draw(self, renderer: Renderer, colour: str) -> None:
        renderer.panel(CARD.moved(card_corner(self._player.number)), colours.INK, colour, 14)
        self._form.draw(renderer)

    def _rows(self) -> list[Row]:
        """Always the same six, so that another's press never moves one from under the cursor."""
        actions, party = self._actions, self._actions.party
        waiting = not all(seat.ready for seat in party.players)
        return [
            Row("Hold to hurry the others" if waiting else "Fight!", choose=actions.begin),
            Row("Match rules", choose=actions.open_rules),
            Row("Add bot", "Full" * (len(party) == MOST_SEATS), choose=actions.add_bot),
            self._seat_row("Edit bot", party.bots, partial(actions.edit_bot, self._player)),
            self._seat_row("Remove", actions.spare_seats, actions.remove),
            Row("Phones", choose=actions.open_phones),
        ]

    def _seat_row(self, label: str, seats: Sequence[Seat], act: Callable[[Seat], None]) -> Row:
        if not seats:
            return Row(label, "None")
        seat = self._picked if self._picked and self._picked in seats else seats[-1]

        def pick(step: int) -> None:
            self._picked = stepped(seats, seat, step)

        return Row(label, seat.name, pick if len(seats) > 1 else None, partial(act, seat))
