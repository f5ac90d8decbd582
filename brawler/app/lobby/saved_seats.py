"""Puts today's party in the seats of saved heroes."""

from collections.abc import Iterable, Mapping

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Party
from brawler.protocol.village import HeroSave
from brawler.storage.profiles.records import SavedSeat

Sitters = dict[int, SavedSeat]


def take_seats(lobby: Lobby, heroes: Iterable[HeroSave], sitters: Mapping[int, SavedSeat]) -> None:
    """People take up the saved classes and profiles of their seats, and the bots come back."""
    party = lobby.party
    for bot in party.bots:
        party.leave(bot)
    for hero in heroes:
        profile, skill = sitters.get(hero.seat, (None, None))
        seat = party.numbered(hero.seat)
        if seat is None and skill:
            seat = lobby.add_bot(skill, hero.seat)
        if seat and not seat.remote and hero.class_id in lobby.rules.classes:
            seat.class_id = hero.class_id
        if seat and seat.device and seat.profile is None:
            seat.profile = None if any(each.profile == profile for each in party) else profile


def reseated(
    heroes: tuple[HeroSave, ...], sitters: Sitters, party: Party
) -> tuple[tuple[HeroSave, ...], Sitters]:
    """A hero follows its profile, whichever seat that has today."""
    places = {seat: seat for seat in (*sitters, *(hero.seat for hero in heroes))}
    for seat in party:
        old = next((old for old, (who, _) in sitters.items() if who and who == seat.profile), None)
        if old is not None:
            places = {
                hero: seat.number if hero == old else places[old] if place == seat.number else place
                for hero, place in places.items()
            }
    moved = tuple(hero._replace(seat=places[hero.seat]) for hero in heroes)
    return moved, {places[seat]: saved for seat, saved in sitters.items()}
