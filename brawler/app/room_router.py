"""Between an online room and the screens: a guest's follow the host's."""

from brawler.app import routes
from brawler.app.navigation import Navigation, Route
from brawler.app.online.room import Room
from brawler.app.screen_stack import ScreenStack
from brawler.app.screens.play.fight import FightScreen
from brawler.app.screens.series.draft import DraftScreen
from brawler.app.session import Session
from brawler.datafile.problem import printable
from brawler.online.messages import Table
from brawler.protocol.encoding.codec import CodecError, decode
from brawler.protocol.setup import SetupError
from brawler.series.draft import Draft
from brawler.series.series import Series

_TIME_TO_FINISH = 0.6
"""Seconds. The host may begin a match before the last turns of the one before have come."""


class RoomRouter:
    def __init__(self, session: Session, stack: ScreenStack) -> None:
        self._session, self._stack, self._online = session, stack, session.online
        self._adopted: object = None
        self._drafted: object = None
        self._behind_for = 0.0

    def listen(self, seconds: float) -> None:
        online = self._online
        if room := online.room:
            room.listen(seconds)
            try:
                if room.table and not room.why_over:
                    self._follow(room, room.table, seconds)
            except (CodecError, SetupError) as error:
                room.why_over = printable(f"The host's match cannot be played: {error}"[:200])
            if room.why_over:
                online.leave()
                online.problem = room.why_over
                self._session.toasts.say(room.why_over, 8)
        base = next(iter(self._stack), None)
        if online.room is None and (base is None or (base.live and base.live.source.is_online)):
            self._go(routes.MainMenu())

    def speak(self) -> None:
        if room := self._online.room:
            room.speak()

    def _follow(self, room: Room, table: Table, seconds: float) -> None:
        base = self._stack.base
        is_fighting = isinstance(base, FightScreen) and base.live.source.result is None
        is_new = table.match != room.number
        self._behind_for = self._behind_for + seconds if is_new else 0
        is_online = base.live and base.live.source.is_online
        if is_online and not (table.fixture and room.match):
            self._go(routes.Select())
        elif table.fixture is None:
            self._adopt_series(room, table)
        elif is_new and not table.fixture.is_over:
            if not is_fighting or self._behind_for > _TIME_TO_FINISH:
                self._stack.clear()  # What they do as they close must not come after the host's.
                self._adopt_series(room, table, anew=True)
                self._go(routes.HostsMatch())
        elif not isinstance(base, FightScreen | DraftScreen):
            self._adopt_series(room, table)
            if table.draft and base.live and not is_new and self._drafted != (room, table.match):
                self._drafted = room, table.match
                self._go(routes.CharmDraft(base.live, decode(table.draft, Draft)))

    def _adopt_series(self, room: Room, table: Table, *, anew: bool = False) -> None:
        """Each sofa counts a round for itself, so the host's may be a moment behind."""
        evening = self._session.evening
        if self._adopted == (room, table.series) and not anew:
            return
        series = decode(table.series, Series) if table.series else None
        own, votes = evening.series, evening.series.votes if evening.series else {}
        if table.fixture and not anew and not (series and series.played >= (own or series).played):
            return
        self._adopted = room, table.series
        if series is None or not series.played:
            evening.end_series()
        if series:
            mine = {seat.number for seat in self._session.lobby.party.people}
            series.votes |= {it: votes[it] for it in votes.keys() & mine if not anew}
            evening.adopt(series)

    def _go(self, route: Route) -> None:
        self._session.navigator.waiting = Navigation(route)
        self._stack.settle()
