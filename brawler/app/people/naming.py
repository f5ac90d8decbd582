"""From what someone typed, to the profile in their seat."""

import unicodedata

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Seat
from brawler.app.people.wardrobe import Wardrobe
from brawler.view.gfx.typefaces import can_draw


def drawable(typed: str) -> tuple[str, str]:
    """The letters that can be shown, and a complaint if there were others."""
    # A Japanese keyboard's space is a wide one.
    letters = [" " if it.isspace() else it for it in typed if it.isspace() or it.isprintable()]
    if not (refused := [letter for letter in letters if not can_draw(letter)]):
        return "".join(letters), ""
    called = unicodedata.name(refused[0], "that letter").lower()
    kept = "".join(letter for letter in letters if letter not in refused)
    return kept, f"No typeface here can draw {called}, so it is left out."


def take_name(lobby: Lobby, wardrobe: Wardrobe, seat: Seat | None, name: str) -> str:
    """The profile is made if there is none. Returns why the seat cannot have it, if it cannot."""
    is_new = lobby.profile_store.named(name) is None
    if (profile := lobby.profile_store.add_profile(name)) and seat:
        if any(other.profile == profile.id for other in lobby.party if other is not seat):
            return f"{profile.name} is playing already."
        seat.profile = profile.id
        if is_new:
            wardrobe.hand_over(seat)
    return ""
