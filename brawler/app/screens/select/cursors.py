"""Where each player's cursor is in character select, and what left and right do there."""

from brawler.app.lobby.party import Party, Seat
from brawler.app.lobby.player_colours import TEAMS
from brawler.app.people.wardrobe import Wardrobe
from brawler.app.screens.select.seat_card import Field, fields_of
from brawler.app.widgets.form import stepped
from brawler.input.bindings import Button
from brawler.rules.root import Rules
from brawler.storage.profiles.store import ProfileStore

NEW, SIGN_IN = -1, -2
"""They follow the profiles among a card's choices."""
_HANDICAPS = (50, 75, 100, 125, 150, 200)
_STEPS = {
    Button.LEFT: -1,
    Button.RIGHT: 1,
    Button.UP: -1,
    Button.DOWN: 1,
    Button.LEFT_SHOULDER: -1,
    Button.RIGHT_SHOULDER: 1,
}


class Cursors:
    """A cursor is on its player's own card, or on a bot's."""

    def __init__(self, party: Party, profile_store: ProfileStore, wardrobe: Wardrobe) -> None:
        self._party, self._profile_store, self._wardrobe = party, profile_store, wardrobe
        self.wishes: dict[Seat, int] = {}
        """Of those whose choice of profile stands at `NEW` or `SIGN_IN`."""
        self._places: dict[Seat, tuple[Seat, Field]] = {}

    def of(self, player: Seat) -> tuple[Seat, Field]:
        card, field = self._places.get(player, (player, Field.CLASS))
        may_edit = card is player or (card in self._party.bots and not self._party.is_visiting)
        return (card, field) if may_edit else (player, Field.CLASS)

    def on(self, card: Seat) -> dict[Field, Seat]:
        """A ready player's own card is locked, and shows no cursor."""
        return {
            self.of(player)[1]: player
            for player in self._party.people
            if self.of(player)[0] is card and not (card is player and player.ready)
        }

    def send_home(self, player: Seat) -> None:
        self._places.pop(player, None)
        self.wishes.pop(player, None)

    def send_to(self, player: Seat, card: Seat, field: Field = Field.CLASS) -> None:
        if (card, field) != self.of(player):
            self.wishes.pop(player, None)
        self._places[player] = card, field

    def is_home(self, player: Seat) -> bool:
        return self.of(player)[0] is player

    def press(self, player: Seat, button: Button, rules: Rules) -> None:
        card, field = self.of(player)
        step = _STEPS.get(button, 0)
        if button in (Button.LEFT, Button.RIGHT):
            card.automatic = False  # A bot that somebody has shaped is wanted.
        elif step:
            self.wishes.pop(player, None)
        if button in (Button.LEFT_SHOULDER, Button.RIGHT_SHOULDER):
            bots = () if self._party.is_visiting else self._party.bots
            self._places[player] = stepped([player, *bots], card, step), Field.CLASS
        elif not step or (card is player and player.ready):
            return
        elif button in (Button.UP, Button.DOWN):
            teams = field is Field.TEAM or not rules.mode.cooperative
            fields = [each for each in fields_of(card) if each is not Field.TEAM or teams]
            self._places[player] = card, stepped(fields, field, step)
        elif field is Field.CLASS:
            card.class_id = stepped([*rules.classes, None], card.class_id, step)
        elif field is Field.TEAM:
            card.team = stepped([None, *TEAMS], card.team, step)
        elif field is Field.HEALTH:
            card.health = stepped(_HANDICAPS, card.health, step)
        elif field is Field.COLOUR:
            self._wardrobe.step_colour(card, step)
        elif field is Field.HAT:
            self._wardrobe.step_hat(card, step)
        elif card.skill:
            card.skill = stepped(list(rules.bots), card.skill, step)
        else:
            self._step_profile(card, step)

    def _step_profile(self, card: Seat, step: int) -> None:
        taken = {seat.profile for seat in self._party if seat is not card}
        choices = [
            None,
            *(each for each in self._profile_store.profiles if each not in taken),
            NEW,
            SIGN_IN,
        ]
        now = self.wishes.pop(card, card.profile if card.profile in choices else None)
        choice = stepped(choices, now, step)
        card.profile = None if choice in (NEW, SIGN_IN) else choice
        if choice and card.profile is None:
            self.wishes[card] = choice
