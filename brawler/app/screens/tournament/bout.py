"""One match of a tournament."""

from collections.abc import Mapping

from brawler.app import routes
from brawler.app.lobby.rounds import count_round
from brawler.app.screens.play.fight import FightScreen
from brawler.app.session import Session
from brawler.match.validation import validate_setup
from brawler.protocol.setup import MatchSetup, Result, SeatSetup, SetupError


class BoutScreen(FightScreen):
    """Its seats are lent to its players, with their profiles, for as long as it lasts."""

    def __init__(self, session: Session) -> None:
        lobby, tournament = session.lobby, session.tournament
        self._bout = bout = tournament.next_bout([seat.number for seat in lobby.party.people])
        self._lent = {seat: seat.profile for seat in lobby.party if seat.number in bout}
        for seat in self._lent:
            profile = lobby.profile_store.named(bout[seat.number])
            seat.profile, seat.alias = profile.id if profile else None, bout[seat.number]
        setup = _setup_of(session, bout)
        super().__init__(session, session.starter.start(setup, session.renderer, session.replays))

    def pause_route(self) -> routes.Pause:
        return routes.Pause(self.live, back_to=("Back to the board", routes.Board()))

    def finish(self, result: Result) -> None:
        count_round(self.lobby, result)
        self.session.tournament.take_result(self._bout, result.winners)
        if len(result.winners) != 1:
            self.session.toasts.say("A draw, so it is played again.")
        self.navigator.go(routes.Board())

    def leave(self) -> None:
        super().leave()
        for seat, profile in self._lent.items():
            seat.profile, seat.alias = profile, ""


def bout_objection(session: Session, bout: Mapping[int, str]) -> str | None:
    if (mode := session.rules.mode).cooperative:
        return f"{mode.name} has no one winner. Choose another mode in the match rules."
    try:
        validate_setup(session.rules, _setup_of(session, bout))
    except SetupError as error:
        return str(error)
    return None


def _setup_of(session: Session, bout: Mapping[int, str]) -> MatchSetup:
    classes = session.tournament.classes
    return MatchSetup(
        seats=tuple(SeatSetup(seat=seat, class_id=classes[name]) for seat, name in bout.items()),
        seed=session.launch.seed + session.starter.matches_begun,
        mutators=session.lobby.mutators,
    )
