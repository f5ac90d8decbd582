"""A fight that counts toward a series."""

from collections.abc import Sequence

from brawler.app import routes
from brawler.app.play.highlights import DESERVING, Highlight, Highlights
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.play.fight import FightScreen
from brawler.app.screens.play.round_card import card_of
from brawler.app.screens.series import flow
from brawler.app.session import Session
from brawler.protocol.events.base import Event
from brawler.protocol.events.match import MatchEnded
from brawler.protocol.setup import Result
from brawler.view.recipes.hats import SERIES_PLAYED


class RoundScreen(FightScreen):
    def __init__(self, session: Session, live: LiveMatch) -> None:
        super().__init__(session, live)
        assert session.evening.series
        self._series, self._highlights = session.evening.series, Highlights()
        self.card = card_of(live, self._series)
        self._worth_showing: Highlight | None = None

    def on_events(self, events: Sequence[Event]) -> None:
        super().on_events(events)
        if events and not self._is_decided_before(events):
            self._highlights.hear(self.live.settled_frame, events)
            for ended in (event for event in events if isinstance(event, MatchEnded)):
                self._pace_the_end(ended)

    def finish(self, result: Result) -> None:
        self.live.end_recording()
        self.session.evening.count(self.live, result, self._highlights)
        if self._series.is_over:
            self._count_the_series()
            last = routes.Reel if self.session.evening.clips else routes.Finale
            self.navigator.go(last(self.live))
        elif self._worth_showing:
            self.navigator.go(routes.RoundKillCam(self.live, self._worth_showing))
        else:
            self.navigator.go(routes.Scoreboard(self.live, flow.SCOREBOARD))

    def _count_the_series(self) -> None:
        for seat in (each.number for each in self.playing):
            was_last = seat in self.session.evening.were_last
            facts = {"won": seat in self._series.winners, "was_last": was_last}
            self.feats.note(SERIES_PLAYED, seat, facts)

    def _is_decided_before(self, events: Sequence[Event]) -> bool:
        """A kill in the aftermath is no part of the round."""
        return bool(self.live.source.result) and not any(
            isinstance(it, MatchEnded) for it in events
        )

    def _pace_the_end(self, ended: MatchEnded) -> None:
        """Only the blow that wins the series is lingered over."""
        scores = self._series.scores
        if any(
            each.seat in ended.winners and scores.at_match_point(each) for each in scores.ranked
        ):
            return
        blow = self._highlights.best(since=self.live.settled_frame.tick)
        if blow and blow.worth >= DESERVING and self.has_kill_cam:
            self._worth_showing = blow
        self.aftermath = flow.AFTERMATH
        self.slow_ticks = 0 if self._worth_showing else flow.SLOW_TICKS
