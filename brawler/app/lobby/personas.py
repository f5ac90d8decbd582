"""Who sits in a seat, and what they wear."""

from brawler.app.lobby.party import Seat
from brawler.protocol.persona import Persona
from brawler.storage.profiles.records import tidy_name
from brawler.storage.profiles.store import ProfileStore


def persona_of(seat: Seat, profile_store: ProfileStore) -> Persona:
    """What a profile has chosen comes before what was chosen in the seat as a guest."""
    if seat.remote:
        return seat.remote.persona
    if seat.skill and not seat.lost:
        return Persona(tidy_name(seat.user_bot.name) if seat.user_bot else "")
    profile = profile_store.profiles.get(seat.profile) if seat.profile else None
    if profile is None:
        return Persona(seat.alias, seat.colour, seat.hat)
    colour, hat = profile.outfit or (None, "")
    return Persona(profile.name, seat.colour if colour is None else colour, hat)


def experience_of(seat: Seat, profile_store: ProfileStore) -> int | None:
    """None for someone without a profile."""
    if seat.remote:
        return seat.remote.experience
    profile = profile_store.profiles.get(seat.profile or 0)
    return profile.experience if profile else None
