"""What follows what in a series, and for how long.

    final blow -> [kill-cam] -> scoreboard -> [draft] -> countdown, under the round's card
    last final blow -> reel -> finale -> the next series

From final blow to next fight is at most 6 s, and a draft may add `DRAFT` to that.
"""

from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.session import Session
from brawler.series.draft import Draft

AFTERMATH, SLOW_TICKS = 0.35, 8
"""Of a round that does not end the series. Before a kill-cam, none of it is slow."""
KILL_CAM = 1.3
SCOREBOARD, SCOREBOARD_AFTER_KILL_CAM = 2.7, 2.0
DRAFT = 8.0
FINALE = 15.0


def after_scoreboard(session: Session, live: LiveMatch) -> Route:
    """Online, the host deals."""
    series = session.evening.series
    if (
        series
        and not session.online.is_guest
        and (draft := Draft.deal(session.rules, series)).hands
    ):
        return routes.CharmDraft(live, draft)
    return next_round(session)


def next_round(session: Session) -> Route:
    """Character select, if those who are left cannot play."""
    return session.starter.rematch_route()
