"""What follows what in a series, and for how long.

    final blow -> [kill-cam] -> scoreboard -> [draft] -> countdown, under the round's card
    last final blow -> reel -> finale -> the next series

From final blow to next fight is at most 6 s, and a draft may add `DRAFT` to that.
"""

from brawler.app.navigation import Route
from brawler.app.session import Session

AFTERMATH, SLOW_TICKS = 0.35, 8
"""Of a round that does not end the series. Before a kill-cam, none of it is slow."""
KILL_CAM = 1.3
SCOREBOARD, SCOREBOARD_AFTER_KILL_CAM = 3.0, 2.1
DRAFT = 8.0
FINALE = 15.0


def after_scoreboard(session: Session) -> Route:
    """A draft belongs here, when `series.is_draft_due`. It then goes on to `next_round`."""
    return next_round(session)


def next_round(session: Session) -> Route:
    """Character select, if those who are left cannot play."""
    return session.starter.rematch_route()
