"""Which colours and hats a player may wear, and how far they are from the other hats."""

from collections.abc import Mapping

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Seat
from brawler.app.lobby.player_colours import own_colours
from brawler.app.people.feats import FeatCounter
from brawler.app.people.hat_notices import HatNotice, HatNotices
from brawler.app.widgets.form import stepped
from brawler.storage.profiles.records import Outfit, Profile
from brawler.view.recipes.hats import Hat
from brawler.view.renderer import Renderer


class Wardrobe:
    """A profile keeps it all. A guest's stays with the seat, for the evening."""

    def __init__(self, lobby: Lobby, renderer: Renderer) -> None:
        self._lobby, self._renderer = lobby, renderer
        self.notices = HatNotices()

    @property
    def hats(self) -> Mapping[str, Hat]:
        return self._renderer.recipes.hats

    def owner(self, seat: Seat) -> Profile | Seat:
        return self._lobby.profile_store.profiles.get(seat.profile or 0, seat)

    def has(self, owner: Profile | Seat, hat: str) -> bool:
        feat, kept = self.hats[hat].feat, isinstance(owner, Profile) and hat in owner.hats
        return feat is None or kept or owner.feats.get(hat, 0) >= feat.times

    def hats_of(self, owner: Profile | Seat) -> list[str]:
        return [hat for hat in self.hats if self.has(owner, hat)]

    def step_hat(self, seat: Seat, step: int) -> None:
        _, colour, hat = self._lobby.personas()[seat.number]
        choices = ["", *self.hats_of(self.owner(seat))]
        self._wear(seat, Outfit(colour, stepped(choices, hat if hat in choices else "", step)))

    def step_colour(self, seat: Seat, step: int) -> None:
        """Past other people's. A bot gives its own up."""
        personas, colours = self._lobby.personas(), len(self._renderer.palette)
        worn = own_colours(personas, colours)
        others = [it for it in self._lobby.party if it is not seat and (it.is_played or it.lost)]
        for other in others:  # Or one might jump to a colour that has just come free.
            other.colour = worn[other.number]
        free = sorted(set(range(colours)) - {other.colour for other in others})
        self._wear(seat, Outfit(stepped(free, worn[seat.number], step), personas[seat.number].hat))

    def settle(self, counter: FeatCounter) -> None:
        """Credits all that it has counted, and empties it."""
        styles = self._lobby.player_styles(self._renderer.palette)
        for seat in self._lobby.party:
            earned = self.credit(seat, counter.counts.pop(seat.number, {}))
            self.notices.waiting += [HatNotice(styles[seat.number], hat) for hat in earned]

    def credit(self, seat: Seat, counts: Mapping[str, int]) -> list[str]:
        """Adds what it did in one round, by hat. Returns the hats that this has earned."""
        owner, gains, earned = self.owner(seat), dict[str, int](), []
        for hat, count in counts.items():
            if (feat := self.hats[hat].feat) is None or self.has(owner, hat):
                continue
            if not feat.in_one_round or count >= feat.times:
                gains[hat] = count
                earned += [hat] * (owner.feats.get(hat, 0) + count >= feat.times)
        if isinstance(owner, Seat):
            seat.feats.update(gains)
        elif gains:
            self._lobby.profile_store.add_feats(owner.id, gains, earned)
        return earned

    def hand_over(self, seat: Seat) -> None:
        """A guest who has just made a profile brings along what they wear and have done."""
        feats, seat.feats = seat.feats, type(seat.feats)()
        self.credit(seat, feats)
        if seat.hat or seat.colour is not None:
            self._wear(seat, Outfit(seat.colour, seat.hat))
            seat.hat = ""

    def _wear(self, seat: Seat, outfit: Outfit) -> None:
        if isinstance(owner := self.owner(seat), Profile):
            self._lobby.profile_store.set_outfit(owner.id, outfit)
        else:
            seat.colour, seat.hat = outfit
