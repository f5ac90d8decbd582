"""The application: events in, ticks, one picture out."""

import time

import pygame

from brawler.app.hot_reload import HotReload
from brawler.app.screen_stack import ScreenStack
from brawler.app.screens import SCREENS
from brawler.app.screens.play.match_base import PlayScreen
from brawler.app.session import Launch, Route, Session
from brawler.app.shell.clock import TickClock, spare_time
from brawler.app.shell.crash_reports import file_report
from brawler.app.shell.gc_tuning import give_back_big_blocks
from brawler.app.shell.trace import Trace
from brawler.app.shell.window import Window
from brawler.datafile.folders import user_folder
from brawler.input.devices import DeviceEvent, Plugged, Press
from brawler.input.keys import KEY_SOURCES
from brawler.input.pads import start_pads
from brawler.protocol.units import TICK_RATE
from brawler.rules.overrides import RuleOverrides
from brawler.storage.settings import SettingsFile
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey

_POINTER_STAYS = 3.0
_MOST_FAILURES_IN_A_ROW = 2


class Game:
    """The display must be open."""

    def __init__(
        self, launch: Launch, overrides: RuleOverrides, renderer: Renderer, trace: Trace
    ) -> None:
        give_back_big_blocks()
        start_pads(user_folder() / "gamecontrollerdb.txt")
        settings = SettingsFile(user_folder() / "settings.json")
        self.session = Session(launch, overrides, settings, renderer, trace)
        icon = renderer.library.sprite(
            SpriteKey("fighters/samurai", view="portrait", size=1.5)
        ).image
        self.window = Window(icon, fullscreen=self.session.fullscreen)
        self.stack = ScreenStack(self.session, SCREENS)
        self._clock = TickClock()
        self._now, self._pointer_moved, self._failures = 0.0, 0.0, 0
        self._live_rules = HotReload(self.session)
        self.session.go(Route.TITLE)
        self.stack.settle()
        if launch.replay:
            self.session.open(Route.REPLAY)
            self.stack.settle()
        elif launch.problems:
            trace.write("config_rejected", message="\n".join(map(str, launch.problems)))
            self.session.open(Route.PROBLEMS)
            self.stack.settle()

    def run(self) -> None:
        try:
            self.frame(0)
            self.session.trace.write("first_frame")
            self.loop()
        finally:
            self.close()

    def loop(self) -> None:
        limiter, then = pygame.Clock(), time.perf_counter()
        while not self.session.over:
            now = time.perf_counter()
            self.frame(now - then)
            then = now
            limiter.tick(self.stack.top.frame_rate)

    def frame(self, seconds: float) -> None:
        session = self.session
        try:
            began = time.perf_counter()
            self.update(seconds)
            self.paint()
            worked = time.perf_counter() - began
            self.window.show(session.renderer.canvas)
            self.stack.top.pass_spare_time(spare_time(worked, self.window.refresh_rate))
        except Exception:
            self._failures += 1
            if self._failures > _MOST_FAILURES_IN_A_ROW:
                raise
            played = (screen.live for screen in self.stack if isinstance(screen, PlayScreen))
            live = next(played, session.attract_mode.live)
            session.toasts.say(file_report(live.match if live else None), 15)
            session.change, session.live, session.renderer.shift = None, None, 0j
            session.attract_mode.start_again()
            session.go(Route.TITLE)
            self.stack.settle()
        else:
            self._failures = 0

    def close(self) -> None:
        self.stack.clear()
        self.session.audio.close()
        self.session.profile_store.close()
        self.window.close()

    def update(self, seconds: float) -> None:
        session = self.session
        self._now += seconds
        for press in session.devices.pass_time(seconds):
            self._notice(press)
        for event in pygame.event.get():
            self._handle(event)
        self._live_rules.pass_time(seconds)
        self._tend(seconds)
        self.stack.settle()
        for _ in range(self._clock.ticks_due(seconds * self.stack.top.speed)):
            self.stack.top.age += 1 / TICK_RATE
            self.stack.top.tick()
            self.stack.settle()

    def paint(self) -> None:
        self.stack.draw(self._clock.blend)
        self.session.toasts.draw(self.session.renderer)

    def _handle(self, event: pygame.Event) -> None:
        session = self.session
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            session.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            for keyboard in session.devices.keyboards:
                keyboard.let_go()
            self.stack.top.lose_focus()
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_F11:
            session.set_fullscreen(not session.fullscreen)
        elif event.type == pygame.TEXTINPUT:
            self.stack.top.type_text(event.text)
        elif event.type == pygame.MOUSEMOTION:
            # A window that opens under a resting mouse also reports a motion.
            if any(event.rel):
                session.pointer, self._pointer_moved = self.window.on_stage(event.pos), self._now
        else:
            if event.type == pygame.KEYDOWN:
                self.stack.top.key(KEY_SOURCES.get(event.scancode, ""))
            for notice in session.devices.handle(event):
                self._notice(notice)

    def _notice(self, notice: DeviceEvent) -> None:
        session = self.session
        if isinstance(notice, Press):
            session.duplicate_pads.note(notice.device, notice.button, self._now)
            self.stack.top.receive(notice)
        elif isinstance(notice, Plugged):
            session.preferences.dress_devices()
        else:
            session.duplicate_pads.forget(notice.device)
            if seat := session.party.seat_of(notice.device):
                session.party.lose(seat)

    def _tend(self, seconds: float) -> None:
        """Keeps the window, the pointer, the toasts and the sound in step with the session."""
        session = self.session
        self.window.set_fullscreen(session.fullscreen)
        session.fullscreen = self.window.fullscreen
        if self._now - self._pointer_moved > _POINTER_STAYS:
            session.pointer = None
        if pygame.mouse.get_visible() != (session.pointer is not None):
            pygame.mouse.set_visible(session.pointer is not None)
        for notes in (
            session.preferences.notes,
            session.profile_store.notes,
            session.renderer.library.problems,
            session.audio.problems,
        ):
            while notes:
                session.toasts.say(str(notes.pop(0)), 8)
        for news in session.gifs.news():
            session.toasts.say(news, 6)
        session.toasts.pass_time(seconds)
        session.audio.pass_time(seconds)
