"""The tally of rounds and wins, and each profile's versus record."""

from brawler.app.lobby.lobby import Lobby
from brawler.protocol.setup import Result


def count_round(lobby: Lobby, result: Result) -> None:
    for standing in result.standings:
        seat, won = lobby.party.numbered(standing.seat), standing.seat in result.winners
        if seat and won:
            seat.rounds += 1
            seat.wins += seat.rounds >= lobby.rules.match.rounds
        if seat and seat.profile:
            lobby.profile_store.add_match(
                seat.profile, won=won, kills=standing.kills, deaths=standing.deaths
            )


def is_decided(lobby: Lobby) -> bool:
    return any(seat.rounds >= lobby.rules.match.rounds for seat in lobby.party)


def forget_rounds(lobby: Lobby) -> None:
    for seat in lobby.party:
        seat.rounds = 0
