"""The application: events in, ticks, one picture out."""

import sys
import time

from brawler.app import routes
from brawler.app.event_router import EventRouter
from brawler.app.hot_reload import HotReload
from brawler.app.navigation import Navigation
from brawler.app.online.badge import draw_room_badge
from brawler.app.phone_router import PhoneRouter
from brawler.app.play.pad_advice import PadAdvice
from brawler.app.registry import MODE_SCREENS, make_screen
from brawler.app.room_router import RoomRouter
from brawler.app.screen_stack import ScreenStack
from brawler.app.screens.play.match_base import PlayScreen
from brawler.app.session import open_session
from brawler.app.shell.clock import FrameLimiter, TickClock, spare_time
from brawler.app.shell.crash_reports import file_report
from brawler.app.shell.gc_tuning import give_back_big_blocks
from brawler.app.shell.launch import Launch
from brawler.app.shell.trace import Trace
from brawler.app.shell.window import ICON, Window
from brawler.app.widgets.unsaved_sign import draw_unsaved_sign
from brawler.datafile.folders import user_folder
from brawler.input.mappings import load_mappings
from brawler.input.pads import start_pads
from brawler.protocol.units import TICK_RATE
from brawler.rules.loading.overrides import RuleOverrides
from brawler.view.renderer import Renderer

_MINIMISED_FRAME_RATE = 10
_MOST_FAILURES_IN_A_ROW = 2


class Game:
    """The display must be open."""

    def __init__(
        self, launch: Launch, overrides: RuleOverrides, renderer: Renderer, trace: Trace
    ) -> None:
        give_back_big_blocks()
        start_pads()
        self.session = open_session(launch, overrides, renderer, trace, MODE_SCREENS)
        for problem in load_mappings(user_folder()):
            self.session.toasts.say(str(problem), 8)
        icon = renderer.library.sprite(ICON).image
        self.window = Window(icon, launch.renderer, fullscreen=self.session.preferences.fullscreen)
        self.window.fit(renderer, self.session.preferences.settings.lines)
        self.stack = ScreenStack(self.session, make_screen)
        self._clock = TickClock()
        self._failures = 0
        self._phones = PhoneRouter(self.session, self.stack)
        self._room = RoomRouter(self.session, self.stack)
        self._events = EventRouter(self.session, self.stack, self.window, self._phones)
        self._pad_advice = PadAdvice(self.session.lobby.party, self.session.toasts)
        self._hot_reload = HotReload(self.session, self.stack)
        self.session.navigator.go(routes.Title())
        self.stack.settle()
        if launch.phones:
            self.session.phones.switch_on()
            if self.session.phones.problem:
                self.session.toasts.say(self.session.phones.problem, 8)
        if launch.host or launch.join:
            online = self.session.online
            if launch.join:
                online.join(launch.join)
            else:
                online.host()
            if online.problem:
                self.session.toasts.say(online.problem, 8)
        if launch.replay:
            self.session.navigator.open(routes.WatchReplay(launch.replay))
            self.stack.settle()
        elif launch.problems:
            trace.write("config_rejected", message="\n".join(map(str, launch.problems)))
            self.session.navigator.open(routes.ConfigErrors(launch.problems))
            self.stack.settle()

    def run(self) -> None:
        try:
            self.frame(0)
            self.session.trace.write("first_frame")
            self.loop()
        finally:
            self.close()

    def loop(self) -> None:
        limiter, then = FrameLimiter(), time.perf_counter()
        while not self.session.navigator.quitting:
            now = time.perf_counter()
            self.frame(now - then)
            then = now
            wanted = self.stack.ticking[0].frame_rate
            if self.window.minimised:
                wanted = TICK_RATE if self.session.online.room else _MINIMISED_FRAME_RATE
            time.sleep(limiter.wait(time.perf_counter(), min(wanted, self.window.refresh_rate)))

    def frame(self, seconds: float) -> None:
        try:
            began = time.perf_counter()
            self.update(seconds)
            if not self.window.minimised:
                self.paint()
                worked = time.perf_counter() - began
                self.window.show()
                top, rate = self.stack.top, self.window.refresh_rate
                top.pass_spare_time(spare_time(worked, rate, at_rest=top.is_at_rest))
        except Exception:
            self._failures += 1
            if self._failures > _MOST_FAILURES_IN_A_ROW:
                raise
            self._recover()
        else:
            self._failures = 0

    def close(self) -> None:
        self.stack.clear()
        self.session.online.leave()
        self.session.accounts.close()
        self.session.phones.switch_off()
        self.session.audio.close()
        self.window.close()
        self.session.replays.close()
        for what, cause in self.session.saver.close().items():
            print(f"The {what} could not be saved: {cause}.", file=sys.stderr)

    def update(self, seconds: float) -> None:
        self._events.pass_time(seconds)
        self._hot_reload.pass_time(seconds)
        self._keep_in_step(seconds)
        self._events.hear_phones(seconds)
        self.stack.settle()
        self._room.listen(seconds)
        if self.session.online.room or not self.window.minimised:
            self._tick(seconds)
        self._room.speak()
        self._phones.show(seconds)

    def _tick(self, seconds: float) -> None:
        for done in range(self._clock.ticks_due(seconds * self.stack.ticking[0].speed)):
            if done:
                self._events.hear_phones(0)
            for screen in self.stack.ticking:
                screen.age += 1 / TICK_RATE
                screen.tick()
            stop = self.stack.top.take_stop()
            self.stack.settle()
            if stop:
                self._clock.stop(stop)
                break

    def paint(self) -> None:
        self.stack.draw(self._clock.blend)
        session, top = self.session, self.stack.top
        if (room := session.online.room) and top.room_badge_top is not None:
            place, waits = top.room_badge_top, top.waits_for_the_host
            draw_room_badge(session.renderer, room, session.lobby, place, waits=waits)
        self.session.wardrobe.notices.draw(self.session.renderer)
        self.session.toasts.draw(self.session.renderer)
        draw_unsaved_sign(self.session.renderer, self.session.saver.unsaved)
        self.session.renderer.finish()

    def _recover(self) -> None:
        """Reports the exception that is being handled, and goes back to the title."""
        session = self.session
        played = (screen.live for screen in self.stack if isinstance(screen, PlayScreen))
        view = next(played, session.attract_mode.view)
        report = view.source.crash_report if view else None
        session.toasts.say(file_report(report, session.saver), 15)
        session.online.leave()  # Or the host would lead it straight back to the same error.
        session.renderer.shift = 0j
        session.renderer.start_again()
        session.attract_mode.start_again()
        session.navigator.waiting = Navigation(routes.Title())
        self.stack.settle()

    def _keep_in_step(self, seconds: float) -> None:
        """Keeps the window, the bindings, the toasts and the sound in step with the session."""
        session = self.session
        session.preferences.take_late_read()
        self.window.set_fullscreen(session.preferences.fullscreen)
        session.preferences.fullscreen = self.window.fullscreen
        self.window.fit(session.renderer, session.preferences.settings.lines)
        session.layouts.apply()
        if playing := isinstance(self.stack.top, PlayScreen):
            session.layouts.give_to_profiles()
        if not isinstance(self.stack.ticking[0], PlayScreen):
            session.accounts.pass_time(seconds)
        self._pad_advice.give(playing=playing)
        for notes in (
            self.window.notes,
            session.saver.notes,
            session.renderer.library.problems,
            session.audio.problems,
        ):
            while notes:
                session.toasts.say(str(notes.pop(0)), 8)
        if not self.window.minimised:
            session.toasts.pass_time(seconds)
            if session.wardrobe.notices.pass_time(seconds):
                session.audio.play("menu.hat")
            session.audio.ambience = self.stack.top.ambience
            session.audio.pass_time(seconds)
