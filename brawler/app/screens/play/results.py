"""The podium, and the way to a rematch."""

from functools import partial

from brawler.app import routes
from brawler.app.play.awards import awards_of
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.screen import BACKWARD, FORWARD, Screen
from brawler.app.session import Session
from brawler.app.sources.local_match import LocalMatch
from brawler.app.widgets.shortcuts import Shortcut, Shortcuts
from brawler.input.bindings import STEPS, Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.persona import seat_name
from brawler.protocol.setup import Standing, lone_team
from brawler.view.fx.weather import celebration, draw_weather
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, RIGHT

_SHOWN_AT_LEAST = 1.0
_LULL = 0.4
"""A player's buttons work only once they have let go of them for this long."""
_WIDEST_PITCH, _FLOOR = 200, 676
_PLINTHS = (385, 345, 315, 290)


class ResultsScreen(Screen):
    tune: str | None = "victory"
    live: LiveMatch

    def __init__(self, session: Session, live: LiveMatch) -> None:
        super().__init__(session)
        match = live.source
        assert match.result
        self.live, self._result = live, match.result
        self._mode, self._awards = session.modes.of(match.mode_rules), awards_of(live)
        self._together = match.mode_rules.cooperative
        self.tune = None if self._result.defeat else self.tune
        self._mashed: dict[Device, float] = {}
        """When each device last pressed, until it has let go for a moment."""
        self._last_steps: dict[Device, float] = {}
        self._shortcuts = Shortcuts(self._offered)

    def press(self, press: Press) -> None:
        button = press.button
        # A stick that is still held from the fight repeats, and must not open the list.
        fresh = self.age > self._last_steps.get(press.device, 0) + _LULL
        if button in STEPS:
            self._last_steps[press.device] = self.age
        if not self._listening or press.device in self._mashed:
            if button not in STEPS:
                self._mashed[press.device] = self.age
        elif self._shortcuts.press(button):
            self._last_steps.clear()
        elif button in FORWARD:
            self.navigator.go(self.session.starter.rematch_route())
        elif button in BACKWARD:
            self.navigator.go(routes.Select())
        elif button in (Button.UP, Button.DOWN) and fresh:
            self._shortcuts.open()

    def tick(self) -> None:
        self._mashed = {it: at for it, at in self._mashed.items() if self.age < at + _LULL}

    @property
    def _listening(self) -> bool:
        return self.age >= _SHOWN_AT_LEAST

    def draw(self, blend: float) -> None:
        renderer, winners = self.renderer, self._result.winners
        self.live.scene.draw(hud=False)
        renderer.dim(0.78)
        if winners:
            tints = [self.live.scene.player_styles[seat].colour for seat in winners]
            draw_weather(renderer, celebration([*tints, colours.GOLD]), self.age)
        colour = self.live.scene.player_styles[winners[0]].colour if winners else colours.PAPER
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
        self._shortcuts.draw(renderer)
        prompts = [
            (Button.SOUTH, self._play_on_label()),
            (Button.EAST, "Character select"),
            *self._shortcuts.prompts(self.controllers.last_device),
        ]
        if self._shortcuts.is_open:
            prompts = [(Button.SOUTH, "Choose"), (Button.EAST, "Back")]
        self.draw_prompts(*prompts if self._listening else ())

    def _offered(self) -> list[Shortcut]:
        live, replays, offered = self.live, self.session.replays, []
        if self._mode.offers_retry and isinstance(live.source, LocalMatch):
            retry = partial(self.navigator.go, routes.Retry(live))
            offered.append(Shortcut(Button.NORTH, "Retry the final blow", retry))
        if recorder := live.recording and live.recording.recorder:

            def save_gif() -> None:
                replays.save_gif(bytes(recorder.data), live.source.tick)

            offered.append(Shortcut(Button.WEST, "Save a GIF", save_gif))
            if live.replay_file:
                switch_kept = partial(replays.switch_recording_kept, live.replay_file)
                offered.append(Shortcut(Button.RIGHT_SHOULDER, "Keep the replay", switch_kept))
        return offered

    def _play_on_label(self) -> str:
        return self._mode.play_on_label(self.live.source, self._result) or "Rematch"

    def _headline(self) -> str:
        if headline := self._mode.headline(self._result):
            return headline
        if self._together:
            return "The party falls" if self._result.defeat else "The party wins!"
        if not (winners := self._result.winners):
            return "A draw!"
        # By the last frame, because a winner may have changed sides.
        team = next(card.team for card in self.live.source.frame().cards if card.seat in winners)
        leader = next((seat for seat in winners if lone_team(seat) == team), winners[0])
        name = self.live.scene.player_styles[leader].name
        name = f"Player {leader + 1}" if name == seat_name(leader) else name
        who = f"Team {team}" if team and team > 0 else name
        return f"{who} wins!"

    def _draw_plinth(self, standing: Standing, box: Box) -> None:
        renderer, player_style = self.renderer, self.live.scene.player_styles[standing.seat]
        kind, won = (
            self.live.source.rules.classes[standing.class_id],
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
            player_style.wearing(f"fighters/{kind.look}"),
            pose,
            0,
            seconds,
            tint=player_style.colour,
            size=size,
        )
        renderer.keyed_sprite(key, top - 4 - 3j)
        if not self._together:
            renderer.text(str(standing.place), top + 26j, 36, colours.GOLD if won else colours.SOFT)
        draw_marker(renderer, standing.seat, player_style, box.corner + 22 + 22j)
        renderer.text(player_style.name, top + 57j, 22, player_style.colour, width=inner + 8)
        renderer.text(kind.name, top + 79j, 16, width=inner)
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
        seat = None if self._together else self.party.numbered(standing.seat)
        figures = {
            **self._mode.figures(self.live.source, standing.seat),
            "Score": standing.score,
            "Kills": standing.kills,
            "Deaths": standing.deaths,
            "Damage": standing.damage,
            "Wins": seat.wins if seat else None,
        }
        return {name: str(figure) for name, figure in figures.items() if figure is not None}
