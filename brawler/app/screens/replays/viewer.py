"""Watching one replay."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from brawler.app.replays.playback import Projector
from brawler.app.screens.screen import BACKWARD, FORWARD, Screen
from brawler.app.session import Session
from brawler.app.widgets.form import stepped
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE, on_the_clock, ticks
from brawler.storage.replays.container import ReplayError
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.renderer import LEFT, RIGHT

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_SEEK, _LEAD_IN = 2.0, 1.5
_BAR_STAYS = 4.0
"""Seconds after a press, until the controls slide away from the arena's last rows."""
_TRACK = Box(110, HEIGHT - 50, WIDTH - 220, 8)


class ReplayScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.replay
        self._replay, self._speed, self._paused = session.replay, 1.0, False
        self._projector: Projector | None = None
        self._kills: list[int] = []
        self._touched = 0.0
        with self._guarded():
            self._kills = self._replay.kills()
            self._projector = Projector(self._replay, self.painter)
        if self._replay.ending is None:
            session.toasts.say("This replay was cut short. It plays up to where it ends.", 6)

    @property
    def speed(self) -> float:
        return 1 if self._paused else self._speed

    def press(self, press: Press) -> None:
        button, projector, self._touched = press.button, self._projector, self.age
        if button in BACKWARD or projector is None:
            self.session.close()
        elif button in (Button.UP, Button.DOWN):
            self._speed = stepped(_SPEEDS, self._speed, 1 if button is Button.UP else -1)
        elif button is Button.WEST:
            self.session.toasts.say(self.session.clips.start(self._replay.data, projector.index))
        else:
            with self._guarded():
                self._transport(button, projector)

    def tick(self) -> None:
        if self._projector and not self._paused:
            with self._guarded():
                self.session.audio.hear(
                    self._projector.advance(), len(self._replay.header.grounds[0])
                )
                self._paused = self._projector.is_at_end

    def draw(self, blend: float) -> None:
        if (projector := self._projector) is None:
            return
        painter, length, source = self.painter, len(self._replay), self.session.in_hand.source_of
        projector.scene.draw_live(1 if self._paused else blend)
        idle = 0 if self._paused else (self.age - self._touched) / self._speed
        painter.shift = 66j * ease_out((idle - _BAR_STAYS) * 2)
        painter.panel(Box(0, HEIGHT - 64, WIDTH, 64), colours.INK, radius=0, opacity=0.85)
        painter.bar(_TRACK, 1, colours.PANEL)
        painter.bar(_TRACK, (projector.index + 1) / length, colours.GOLD)
        for kill in self._kills:
            painter.blot(_TRACK.corner + _TRACK.width * kill / length + 4j, 5, colours.DANGER)
        seconds = projector.index // TICK_RATE
        painter.text(on_the_clock(seconds), _TRACK.corner - 16 + 4j, 20, align=RIGHT)
        pace = "Paused" if self._paused else f"{self._speed:g}×"
        painter.text(pace, _TRACK.corner + _TRACK.width + 16 + 4j, 20, align=LEFT)
        hints = [
            ([source(Button.SOUTH)], "Play" if self._paused else "Pause"),
            (["left", "right"], "Step" if self._paused else "Seek"),
            (["up", "down"], "Speed"),
            ([source(Button.LEFT_SHOULDER), source(Button.RIGHT_SHOULDER)], "Kills"),
            ([source(Button.WEST)], "Save a GIF"),
            ([source(Button.EAST)], "Back"),
        ]
        draw_hints(painter, hints, complex(WIDTH / 2, HEIGHT - 19))
        painter.shift = 0j

    def pass_spare_time(self, seconds: float) -> None:
        if self._projector:
            self._projector.scene.rehearsal.go_on(perf_counter() + seconds)

    def _transport(self, button: Button, projector: Projector) -> None:
        now, cues = projector.index, [kill - ticks(_LEAD_IN) for kill in self._kills]
        if button in FORWARD:
            self._paused = not self._paused
            if projector.is_at_end:
                projector.seek(0)
        elif button is Button.RIGHT and self._paused:
            projector.advance()
        elif button in (Button.LEFT, Button.RIGHT):
            leap = 1 if self._paused else ticks(_SEEK)
            projector.seek(now + (leap if button is Button.RIGHT else -leap))
        elif button is Button.RIGHT_SHOULDER:
            projector.seek(min((cue for cue in cues if cue > now), default=now))
        elif button is Button.LEFT_SHOULDER:
            projector.seek(max((cue for cue in cues if cue < now - TICK_RATE // 2), default=0))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except ReplayError as error:
            self._projector = None
            self.session.toasts.say(f"This replay {error}", 6)
            self.session.close()
