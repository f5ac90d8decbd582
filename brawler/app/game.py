"""The application: events in, ticks, one picture out."""

import time
from random import Random

import pygame

from brawler.app.backdrop import Backdrop
from brawler.app.clock import TickClock
from brawler.app.party import Party
from brawler.app.screens import SCREENS
from brawler.app.session import Launch, Route, Session
from brawler.app.stack import ScreenStack
from brawler.app.trace import Trace
from brawler.app.window import Window
from brawler.input.devices import Devices, Notice, Press
from brawler.input.pads import start_pads
from brawler.protocol.units import TICK_RATE
from brawler.rules.rulebook import Rules
from brawler.view.painter import Painter
from brawler.view.posing import Shot

_FASTEST_IN_PLAY, _FASTEST_IN_MENUS = 240, 60
_POINTER_STAYS = 3.0


class Game:
    """The display must be open."""

    def __init__(self, launch: Launch, rules: Rules, painter: Painter, trace: Trace) -> None:
        start_pads()
        devices = Devices()
        self.session = Session(
            launch,
            rules,
            painter,
            devices,
            Party(trace),
            trace,
            Backdrop(rules, painter, launch.seed),
            devices.keyboards[0],
            Random(launch.seed),
            bots_owed=launch.bots,
        )
        icon = painter.studio.sprite(Shot("fighters/samurai", view="portrait", size=1.5)).image
        self.window = Window(icon, fullscreen=launch.fullscreen)
        self.stack = ScreenStack(self.session, SCREENS)
        self._clock = TickClock()
        self._pointer_idle = _POINTER_STAYS
        self.session.go(Route.TITLE)
        self.stack.settle()

    def run(self) -> None:
        limiter, then = pygame.Clock(), time.perf_counter()
        while not self.session.over:
            now = time.perf_counter()
            self.update(now - then)
            self.draw()
            then = now
            limiter.tick(_FASTEST_IN_PLAY if self.stack.route is Route.MATCH else _FASTEST_IN_MENUS)

    def update(self, seconds: float) -> None:
        session = self.session
        for event in pygame.event.get():
            self._handle(event)
        for press in session.devices.pass_time(seconds):
            self._notice(press)
        self._age_pointer(seconds)
        self.stack.settle()
        for _ in range(self._clock.ticks_due(seconds)):
            self.stack.top.age += 1 / TICK_RATE
            self.stack.top.tick()
            self.stack.settle()

    def draw(self) -> None:
        self.stack.draw(self._clock.blend)
        self.window.show(self.session.painter.canvas)

    def _handle(self, event: pygame.Event) -> None:
        session = self.session
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            session.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            for keyboard in session.devices.keyboards:
                keyboard.let_go()
            self.stack.top.lose_focus()
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_F11:
            self.window.set_fullscreen(not self.window.fullscreen)
        elif event.type == pygame.MOUSEMOTION:
            # A window that opens under a resting mouse also reports a motion.
            if any(event.rel):
                session.pointer, self._pointer_idle = self.window.on_stage(event.pos), 0
        else:
            for notice in session.devices.handle(event):
                self._notice(notice)

    def _notice(self, notice: Notice) -> None:
        if isinstance(notice, Press):
            self.stack.top.receive(notice)
        elif seat := self.session.party.seat_of(notice.device):
            self.session.party.lose(seat)

    def _age_pointer(self, seconds: float) -> None:
        self._pointer_idle += seconds
        if self._pointer_idle > _POINTER_STAYS:
            self.session.pointer = None
        if pygame.mouse.get_visible() != (self.session.pointer is not None):
            pygame.mouse.set_visible(self.session.pointer is not None)
