"""The end of a series: its podium, totals and awards, and the evening's tally."""

import math
from collections import Counter

from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.play.awards import series_awards
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.screen import FORWARD
from brawler.app.screens.series import flow
from brawler.app.screens.series.interval import IntervalScreen
from brawler.app.screens.series.names import winners_name
from brawler.app.screens.series.podium import Plinth, draw_podium
from brawler.app.session import Session
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import ticks
from brawler.series.scores import Entrant
from brawler.view.fx.weather import celebration, draw_weather
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, ease_out

_SHOWN_AT_LEAST = 2.0


class FinaleScreen(IntervalScreen):
    """The next series follows when the clock runs out, or once everyone is ready."""

    tune = "victory"

    def __init__(self, session: Session, live: LiveMatch) -> None:
        super().__init__(session, live, flow.FINALE, routes.Finale(live))
        series, cards = self.series, {card.seat: card for card in live.scene.frame.cards}
        entrants = [it for it in series.scores.ranked if it.seat in cards]
        entrants.sort(key=lambda it: (self._rank(it), it.seat))
        counts = session.evening.event_counts | {
            name: Counter({each.seat: getattr(each, name) for each in entrants})
            for name in ("kills", "damage", "deaths")
        }
        awards = series_awards(counts, [each.seat for each in entrants])
        self._plinths = [
            Plinth(
                entrant=each,
                place=1 + sum(self._rank(other) < self._rank(each) for other in entrants),
                look=f"fighters/{cards[each.seat].look}",
                award=awards.get(each.seat),
                tonight=seat.wins if (seat := self.party.numbered(each.seat)) else 0,
            )
            for each in entrants
        ]

    def following(self) -> Route:
        return flow.next_round(self.session)

    def gif(self) -> tuple[bytes, int] | None:
        """Of the best moment."""
        clip = max(self.session.evening.clips, key=lambda it: it.highlight.worth, default=None)
        return (clip.replay, clip.highlight.tick + ticks(1)) if clip else super().gif()

    def take(self, press: Press) -> None:
        seat = self.party.seat_of(press.device)
        if seat and press.button in FORWARD and self.age > _SHOWN_AT_LEAST:
            seat.done = True

    def tick(self) -> None:
        super().tick()
        for seat in self.party.people if self.navigator.waiting else ():
            seat.done &= self.session.online.is_guest
        all_ready = self.party.players and all(seat.done for seat in self.party.players)
        if all_ready and not (self.holds.share(Button.SOUTH) or self.panels.ask_for_time):
            self.navigator.go(self.following())

    def draw(self, blend: float) -> None:
        renderer, series, styles = self.renderer, self.series, self.live.scene.player_styles
        self.draw_behind()
        renderer.dim(0.8)
        tints = [styles[seat].colour for seat in series.winners]
        draw_weather(renderer, celebration([*tints, colours.GOLD, colours.PAPER]), self.age)
        name = series.playlist(self.session.rules).name or self.live.source.mode_rules.name
        verb = "win" if " & " in (who := winners_name(self.live, series.winners)) else "wins"
        at = complex(WIDTH / 2, 80 - 120 * (1 - ease_out(self.age * 2)))
        renderer.text(f"{who} {verb} the series!", at, 56, tints[0], width=WIDTH - 40)
        rounds = f"{series.played} round{'s' * (series.played > 1)}"
        words = f"{name}  ·  {rounds}  ·  The next begins in {math.ceil(self.seconds_left)}"
        renderer.text(words, complex(WIDTH / 2, 28), 22, colours.SOFT)
        ready = {seat.number for seat in self.party.players if seat.done}
        draw_podium(renderer, self._plinths, styles, ready, self.age)
        self.draw_foot((Button.SOUTH, "Ready. Hold: break"))

    def _rank(self, entrant: Entrant) -> float:
        return -math.inf if entrant.seat in self.series.winners else -entrant.points
