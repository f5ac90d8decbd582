"""Watching one replay."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from brawler.app.replays.playback import ReplayPlayer
from brawler.app.screens.screen import BACKWARD, FORWARD, Screen
from brawler.app.session import Session
from brawler.app.widgets.form import stepped
from brawler.app.widgets.mutator_plate import Badge, draw_mutator_plate
from brawler.app.widgets.prompts import Prompt, draw_prompts
from brawler.app.widgets.shortcuts import Shortcut, Shortcuts
from brawler.audio.ambience import ambience_names
from brawler.datafile.problem import printable
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE, on_the_clock, ticks
from brawler.storage.replays.container import ReplayError
from brawler.storage.replays.reader import Replay
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import LEFT, RIGHT

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
_SEEK, _LEAD_IN = 2.0, 1.5
_MOST_KILLS = 500
"""More would not be told apart on the bar."""
_BAR_STAYS = 4.0
"""Seconds after a press, until the controls slide away from the arena's last rows."""
_TRACK = Box(110, HEIGHT - 50, WIDTH - 220, 8)


class ReplayScreen(Screen):
    def __init__(self, session: Session, replay: Replay) -> None:
        super().__init__(session)
        self._replay, self._speed, self._paused = replay, 1.0, False
        self._playback: ReplayPlayer | None = None
        self._kills: list[int] = []
        self._search = replay.search_kills()
        self._touched = 0.0
        self._shortcuts = Shortcuts(self._offered)
        with self._guarded():
            self._find_kills()
            self._playback = ReplayPlayer(self._replay, self.renderer)
        if self._replay.ending is None:
            session.toasts.say("This replay was cut short. It plays up to where it ends.", 6)
        if lacking := [
            it for key, it in replay.header.mods.items() if key not in session.mods.names
        ]:
            session.toasts.say(
                printable(f"For its art and sound, it needs the mods: {', '.join(lacking)}."), 8
            )

    @property
    def ambience(self) -> tuple[str, ...]:
        playback = None if self._paused else self._playback
        return ambience_names(playback.scene.frame) if playback else ()

    @property
    def speed(self) -> float:
        return 1 if self._paused else self._speed

    def take_stop(self) -> float:
        return self._playback.stops.take() if self._playback else 0

    def press(self, press: Press) -> None:
        button, playback, self._touched = press.button, self._playback, self.age
        if self._shortcuts.press(button):
            return
        if button in BACKWARD or playback is None:
            self.navigator.close()
        elif button in (Button.UP, Button.DOWN) and self._paused:
            self._shortcuts.open()
        elif button in (Button.UP, Button.DOWN):
            self._speed = stepped(_SPEEDS, self._speed, 1 if button is Button.UP else -1)
        else:
            with self._guarded():
                self._transport(button, playback)

    def tick(self) -> None:
        with self._guarded():
            self._find_kills()
        if self._playback and not self._paused:
            with self._guarded():
                self.session.audio.hear(self._playback.advance(), self._playback.scene.side_of)
                self._paused = self._playback.is_at_end

    def draw(self, blend: float) -> None:
        if (playback := self._playback) is None:
            return
        renderer, length = self.renderer, len(self._replay)
        playback.scene.draw(1 if self._paused else blend)
        self._shortcuts.draw(renderer)
        idle = 0 if self._paused else (self.age - self._touched) / self._speed
        away = ease_out((idle - _BAR_STAYS) * 2)
        badges = [Badge(it.icon, it.name) for it in self._replay.header.mutators]
        draw_mutator_plate(renderer, badges, HEIGHT - 88, 0.85 * (1 - away))
        renderer.shift = 66j * away
        renderer.fill(renderer.screen._replace(top=HEIGHT - 64), colours.INK, 0.85)
        renderer.bar(_TRACK, 1, colours.PANEL)
        renderer.bar(_TRACK, (playback.index + 1) / length, colours.GOLD)
        for kill in self._kills:
            renderer.ellipse(_TRACK.corner + _TRACK.width * kill / length + 4j, 5, colours.DANGER)
        seconds = playback.index // TICK_RATE
        renderer.text(on_the_clock(seconds), _TRACK.corner - 16 + 4j, 20, align=RIGHT)
        pace = "Paused" if self._paused else f"{self._speed:g}×"
        renderer.text(pace, _TRACK.corner + _TRACK.width + 16 + 4j, 20, align=LEFT)
        self._mark_spots(playback)
        draw_prompts(renderer, self.addressed, self._prompts(), complex(WIDTH / 2, HEIGHT - 19))
        renderer.shift = 0j

    def pass_spare_time(self, seconds: float) -> None:
        if self._playback:
            self._playback.pass_spare_time(seconds)

    def _mark_spots(self, playback: ReplayPlayer) -> None:
        """The mouse brings the controls back, and a click on the track goes there."""

        def wake() -> None:
            self._touched = self.age

        def seek() -> None:
            share = ((self.controllers.pointer or 0j).real - _TRACK.left) / _TRACK.width
            self._seek(playback, round(share * len(self._replay)))

        if not self._shortcuts.is_open:
            track = Box.around(_TRACK.centre, _TRACK.width, 24)
            self.renderer.mark(Spot(self.renderer.screen, Button.SOUTH, wake, sideways=True))
            self.renderer.mark(Spot(track, hover=wake, click=seek, sideways=True))

    def _find_kills(self) -> None:
        if len(self._kills) < _MOST_KILLS:
            self._kills += next(self._search, ())

    def _transport(self, button: Button, playback: ReplayPlayer) -> None:
        if button in FORWARD:
            self._paused = not self._paused
            if playback.is_at_end:
                playback.seek(0)
        elif button is Button.RIGHT and self._paused:
            playback.advance()
        elif button in (Button.LEFT, Button.RIGHT):
            leap = 1 if self._paused else ticks(_SEEK)
            playback.seek(playback.index + (leap if button is Button.RIGHT else -leap))

    def _offered(self) -> list[Shortcut]:
        if (playback := self._playback) is None:
            return []
        now, cues = playback.index, [kill - ticks(_LEAD_IN) for kill in self._kills]
        last = max((cue for cue in cues if cue < now - TICK_RATE // 2), default=0)
        following = min((cue for cue in cues if cue > now), default=now)
        save_gif = partial(self.session.replays.save_gif, self._replay.data, now)
        return [
            Shortcut(Button.LEFT_SHOULDER, "Last kill", partial(self._seek, playback, last)),
            Shortcut(Button.RIGHT_SHOULDER, "Next kill", partial(self._seek, playback, following)),
            Shortcut(Button.WEST, "Save a GIF", save_gif),
        ]

    def _seek(self, playback: ReplayPlayer, index: int) -> None:
        with self._guarded():
            playback.seek(index)

    def _prompts(self) -> list[Prompt]:
        """Up and down set the speed while it plays, so the list waits for a pause."""
        if self._shortcuts.is_open:
            return [(Button.SOUTH, "Choose"), (Button.EAST, "Back")]
        shortcuts = [
            (button, "Kills" if button in (Button.LEFT_SHOULDER, Button.RIGHT_SHOULDER) else label)
            for button, label in self._shortcuts.prompts(self.controllers.last_device)
        ]
        direct = [prompt for prompt in shortcuts if prompt[0] is not Button.UP]
        if self._paused:
            transport = [(Button.SOUTH, "Play"), (Button.LEFT, "Step"), (Button.RIGHT, "Step")]
            return [*transport, *shortcuts, (Button.EAST, "Back")]
        return [
            (Button.SOUTH, "Pause" if direct == shortcuts else "Pause, and more"),
            *((way, "Seek") for way in (Button.LEFT, Button.RIGHT)),
            *((way, "Speed") for way in (Button.UP, Button.DOWN)),
            *direct,
            (Button.EAST, "Back"),
        ]

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except ReplayError as error:
            self._playback = None
            self.session.toasts.say(f"This replay {error}", 6)
            self.navigator.close()
