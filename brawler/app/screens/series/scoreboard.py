"""Between two rounds: the race for points, and the vote on what comes next."""

from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.series import flow
from brawler.app.screens.series.ballot import WAYS, draw_ballot
from brawler.app.screens.series.interval import IntervalScreen
from brawler.app.screens.series.names import winners_name
from brawler.app.screens.series.race import Lane, draw_race
from brawler.app.session import Session
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.series.scores import Entrant
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH

_LOWERS_THE_SWORD = 0.25
"""Seconds in which a direction is still the fight's, and no vote."""


class ScoreboardScreen(IntervalScreen):
    tune = None

    def __init__(self, session: Session, live: LiveMatch, seconds: float) -> None:
        super().__init__(session, live, seconds, routes.Scoreboard(live, flow.SCOREBOARD))
        scores = self.series.scores
        is_near = any(map(scores.at_match_point, scores.ranked))
        session.audio.play("menu.match_point" if is_near else "menu.points")

    def following(self) -> Route:
        return flow.after_scoreboard(self.session, self.live)

    def take(self, press: Press) -> None:
        seat, series = self.party.seat_of(press.device), self.series
        is_open = len(series.ballot) > 1 and self.age > _LOWERS_THE_SWORD
        if seat and is_open and press.button in WAYS:
            if series.votes.get(seat.number) != WAYS.index(press.button):
                self.session.audio.play("menu.change")
            series.vote(seat.number, WAYS.index(press.button))

    def tick(self) -> None:
        self.session.evening.seat_the_party()
        super().tick()

    def draw(self, blend: float) -> None:
        renderer, series, result = self.renderer, self.series, self.live.source.result
        styles = self.lobby.player_styles(renderer.palette)
        self.draw_behind()
        renderer.dim(0.8)
        headline, colour = f"Round {series.played} is a draw", colours.PAPER
        if result and result.winners:
            headline = f"{winners_name(self.live, result.winners)} takes round {series.played}"
            colour = self.live.scene.player_styles[result.winners[0]].colour
        # The top is left to what may be covered, because news of a hat comes up there.
        name = series.playlist(self.session.rules).name or self.live.source.mode_rules.name
        renderer.text(f"{name} series", complex(WIDTH / 2, 28), 22, colours.SOFT)
        renderer.text(headline, complex(WIDTH / 2, 75), 42, colour, width=800)
        entrants = sorted(series.scores.ranked, key=lambda each: each.seat)
        lanes = [Lane(each, styles[each.seat], self._look_of(each)) for each in entrants]
        draw_race(renderer, series.scores, lanes, self.age)
        draw_ballot(renderer, self.session.rules, series, styles, self.controllers.last_device)
        votes = [(way, "Vote") for way in WAYS if len(series.ballot) > 1]
        self.draw_foot(*votes, (Button.SOUTH, "Hold: break"))

    def _look_of(self, entrant: Entrant) -> str:
        """The class that it will play, or on Random the one that it did."""
        seat, classes = self.party.numbered(entrant.seat), self.session.rules.classes
        if seat and seat.class_id in classes:
            return f"fighters/{classes[seat.class_id].look}"
        cards = (card for card in self.live.scene.frame.cards if card.seat == entrant.seat)
        return next((f"fighters/{card.look}" for card in cards), "ui/mystery")
