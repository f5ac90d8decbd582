"""Each profile's versus record, and the evening's tally."""

from collections.abc import Iterable

from brawler.app.lobby.lobby import Lobby
from brawler.protocol.setup import Result


def count_round(lobby: Lobby, result: Result) -> None:
    for standing in result.standings:
        seat, won = lobby.party.numbered(standing.seat), standing.seat in result.winners
        if seat and seat.profile:
            lobby.profile_store.add_match(
                seat.profile, won=won, kills=standing.kills, deaths=standing.deaths
            )


def count_win(lobby: Lobby, winners: Iterable[int]) -> None:
    """Of a series, or of a match that stands alone."""
    for seat in filter(None, map(lobby.party.numbered, winners)):
        seat.wins += 1
