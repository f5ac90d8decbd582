"""The podium, and the way to another round."""

from brawler.app.lobby.rounds import is_decided, play_again
from brawler.app.play.awards import awards_of
from brawler.app.screens.screen import BACKWARD, FORWARD, Screen
from brawler.app.session import Route, Session
from brawler.input.bindings import STEPS, Button
from brawler.input.devices import Press
from brawler.modes.village.queries import AskRun
from brawler.protocol.setup import Standing
from brawler.view.fx.weather import celebration, draw_weather
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, RIGHT

_SHOWN_AT_LEAST = 1.0
_LULL = 0.4
"""Buttons work only once everyone has let go of them for this long."""
_WIDEST_PITCH, _FLOOR = 200, 676
_PLINTHS = (385, 345, 315, 290)


class ResultsScreen(Screen):
    tune: str | None = "victory"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.live
        assert session.live.match.result
        self._live, self._result = session.live, session.live.match.result
        self._awards = awards_of(self._live)
        self._together = session.live.match.mode_rules.cooperative
        self._series = session.rules.match.rounds > 1 and not (
            is_decided(session) or self._together
        )
        self._may_retry = self._result.waves is None
        self.tune = None if self._result.defeat else self.tune
        self._last_press = 0.0
        self._listening = False

    def press(self, press: Press) -> None:
        if not self._listening:
            if press.button not in STEPS:
                self._last_press = self.age
        elif press.button in FORWARD:
            play_again(self.session)
        elif press.button in BACKWARD:
            self.session.go(Route.SELECT)
        elif press.button is Button.NORTH and self._may_retry:
            self.session.go(Route.RETRY)
        elif (recording := self._live.recording) and press.button is Button.WEST:
            self.session.toasts.say(
                self.session.gifs.start(bytes(recording.recorder.data), self._live.match.tick)
            )
        elif recording and recording.recorder.path and press.button is Button.RIGHT_SHOULDER:
            recording.recorder.path = self.session.switch_kept(recording.recorder.path)

    def tick(self) -> None:
        self._listening |= self.age >= max(_SHOWN_AT_LEAST, self._last_press + _LULL)

    def draw(self, blend: float) -> None:
        renderer, winners = self.renderer, self._result.winners
        self._live.scene.draw(hud=False)
        renderer.dim(0.78)
        if winners:
            tints = [self._live.player_styles[seat].colour for seat in winners]
            draw_weather(renderer, celebration([*tints, colours.GOLD]), self.age)
        colour = self._live.player_styles[winners[0]].colour if winners else colours.PAPER
        colour = colours.GOLD if winners and self._together else colour
        renderer.text(self._headline(), complex(WIDTH / 2, 62), 60, colour)
        # The best stand in the middle, as on a podium.
        ranked = sorted(self._result.standings, key=lambda standing: standing.place)
        row = ranked[1::2][::-1] + ranked[::2]
        pitch = min(_WIDEST_PITCH, (WIDTH - 24) // len(row))
        for order, standing in enumerate(row):
            height = _PLINTHS[min(standing.place, len(_PLINTHS)) - 1]
            top = _FLOOR - height + 560 * (1 - ease_out(self.age * 2.2 - standing.place * 0.06))
            left = WIDTH / 2 + (order - len(row) / 2) * pitch + 6
            self._draw_plinth(standing, Box(left, top, pitch - 12, height + 20))
        prompts = [
            (Button.SOUTH, self._onward()),
            (Button.EAST, "Character select"),
            *[(Button.NORTH, "Retry the final blow")] * self._may_retry,
            (Button.WEST, "Save a GIF"),
            (Button.RIGHT_SHOULDER, "Keep the replay"),
        ]
        self.draw_prompts(*prompts if self._listening else ())

    def _onward(self) -> str:
        if self._result.waves is not None:
            return "New run" if self._result.defeat else "Play on, without end"
        return "Next round" if self._series else "Rematch"

    def _headline(self) -> str:
        if (waves := self._result.waves) is not None:
            return (
                f"Fallen, on night {waves + 1}" if self._result.defeat else "The village is saved!"
            )
        if self._together:
            return "The party falls" if self._result.defeat else "The party wins!"
        if not self._result.winners:
            return "A draw!"
        first = next(
            seat for seat in self._live.match.setup.seats if seat.seat in self._result.winners
        )
        who = f"Team {first.team}" if first.team else f"Player {first.seat + 1}"
        return f"{who} takes the round" if self._series else f"{who} wins!"

    def _draw_plinth(self, standing: Standing, box: Box) -> None:
        renderer, player_style = self.renderer, self._live.player_styles[standing.seat]
        kind, won = (
            self._live.match.rules.classes[standing.class_id],
            standing.seat in self._result.winners,
        )
        top, inner = box.corner + box.width / 2, box.width - 24
        renderer.panel(
            box,
            colours.mix(colours.NIGHT, player_style.colour, 0.2 if won else 0.06),
            player_style.colour,
        )
        pose, size = ("victory", 2.0) if won else ("hurt" if self._result.defeat else "idle", 1.6)
        seconds = self.age + standing.seat / 3
        key = renderer.library.key(
            f"fighters/{kind.look}", pose, 0, seconds, tint=player_style.colour, size=size
        )
        renderer.keyed_sprite(key, top - 4 - 3j)
        if not self._together:
            renderer.text(str(standing.place), top + 32j, 42, colours.GOLD if won else colours.SOFT)
        elif seat := self.party.numbered(standing.seat):
            profile = self.session.profile_store.profiles.get(seat.profile or 0)
            renderer.text(
                profile.name if profile else "", top + 12 + 24j, 20, colours.GOLD, width=inner - 30
            )
        draw_marker(renderer, standing.seat, player_style, box.corner + 22 + 22j)
        renderer.text(kind.name, top + 70j, 20, width=inner)
        figures = self._figures(standing)
        for row, (name, figure) in enumerate(figures.items()):
            line = top + (100 + row * 23) * 1j
            renderer.text(name, line - inner / 2, 15, colours.SOFT, align=LEFT)
            renderer.text(figure, line + inner / 2, 18, align=RIGHT, width=inner / 2 - 8)
        if award := self._awards.get(standing.seat):
            middle = top + (box.height - 50) * 1j
            renderer.panel(Box.around(middle, inner + 8, 44), colours.INK, radius=10)
            renderer.text(award[0], middle - 9j, 17, colours.GOLD, width=inner)
            renderer.text(award[1], middle + 11j, 13, colours.SOFT, width=inner)

    def _figures(self, standing: Standing) -> dict[str, str]:
        seat, rounds = self.party.numbered(standing.seat), self.session.rules.match.rounds
        run = self._live.match.ask(AskRun())
        seat = None if self._together else seat
        figures = {
            "Level": run.levels[standing.seat] if run else None,
            "Score": standing.score,
            "Kills": standing.kills,
            "Deaths": standing.deaths,
            "Damage": standing.damage,
            "Rounds": f"{seat.rounds}/{rounds}" if seat and rounds > 1 else None,
            "Wins": seat.wins if seat else None,
        }
        return {name: str(figure) for name, figure in figures.items() if figure is not None}
