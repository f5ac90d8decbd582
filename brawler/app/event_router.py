"""Hands each event, of SDL's or a phone's, to the window, the devices or the top screen."""

from pathlib import Path

import pygame

from brawler.app.mouse import Mouse
from brawler.app.phone_router import PhoneRouter
from brawler.app.screen_stack import ScreenStack
from brawler.app.session import Session
from brawler.app.shell.phone import Asked
from brawler.app.shell.window import MINIMISED_AFTER, Window
from brawler.input.devices import DeviceEvent, Plugged, Press
from brawler.input.keys import KEY_SOURCES
from brawler.protocol.units import Vec

_POINTER_STAYS = 3.0
_CLICKS = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT


class EventRouter:
    def __init__(
        self, session: Session, stack: ScreenStack, window: Window, phones: PhoneRouter
    ) -> None:
        self._session, self._stack, self._window = session, stack, window
        self._controllers, self._devices = session.controllers, session.controllers.devices
        self._mouse, self._phones = Mouse(session, stack), phones
        self._now = self._pointer_moved = 0.0

    def pass_time(self, seconds: float) -> None:
        """Once a frame, even when minimised, or the window could be neither restored nor closed."""
        controllers = self._controllers
        self._now += seconds
        self._session.menu_owner.pass_time(seconds)
        for press in self._devices.pass_time(seconds):
            self._on_device_event(press)
        for event in pygame.event.get():
            self._handle(event)
        if self._now - self._pointer_moved > _POINTER_STAYS:
            controllers.pointer = None
        if pygame.mouse.get_visible() != (controllers.pointer is not None):
            pygame.mouse.set_visible(controllers.pointer is not None)

    def hear_phones(self, seconds: float) -> None:
        """As late before a tick as can be, since what comes after that must wait for the next."""
        for heard in self._session.phones.pass_time(seconds):
            if isinstance(heard, Asked):
                self._phones.take(*heard)
            else:
                self._on_device_event(heard)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._session.navigator.quit()
        elif event.type in MINIMISED_AFTER:
            self._set_minimised(MINIMISED_AFTER[event.type])
        elif event.type == pygame.DROPFILE:
            self._session.mods.add(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._lose_focus()
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self._on_key(event)
        elif event.type == pygame.MOUSEMOTION:
            # A window that opens under a resting mouse also reports a motion.
            self._controllers.is_mouse_down = bool(getattr(event, "buttons", (0,))[0])
            if any(event.rel):
                self._mouse.move(self._point_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._controllers.is_mouse_down = False  # A drag begins only after this.
            # The wheel also comes as buttons.
            if event.button in _CLICKS and not self._window.minimised:
                self._mouse.click(self._point_at(event.pos), event.button)
        elif event.type == pygame.MOUSEWHEEL:
            if not self._window.minimised:
                self._mouse.turn_wheel(event.y)
        else:
            self._to_devices(event)

    def _point_at(self, pixel: tuple[int, int]) -> Vec:
        self._controllers.pointer = at = self._window.on_stage(pixel)
        self._pointer_moved = self._now
        return at

    def _on_key(self, event: pygame.Event) -> None:
        if self._window.minimised:
            return
        if event.type == pygame.TEXTINPUT:
            self._stack.top.type_text(event.text)
            return
        source, shortcut = KEY_SOURCES.get(event.scancode, ""), self._devices.is_shortcut(event)
        if source == "f11" or (shortcut and source in ("return", "kp_enter")):
            self._session.preferences.switch_fullscreen()
        elif not shortcut:
            self._stack.top.key(source)
            self._to_devices(event)

    def _to_devices(self, event: pygame.Event) -> None:
        for device_event in self._devices.handle(event):
            self._on_device_event(device_event)

    def _on_device_event(self, event: DeviceEvent) -> None:
        session = self._session
        if isinstance(event, Press):
            if not self._window.minimised:
                self._controllers.duplicate_pads.note(event.device, event.button, self._now)
                self._stack.top.receive(event)
        elif event.device.kind == "phone":
            if isinstance(event, Plugged):
                self._phones.welcome_back(event.device)
            else:
                session.lobby.party.unplug(event.device)
        elif isinstance(event, Plugged):
            session.layouts.plug(event.device)
        else:
            session.layouts.unplug(event.device)
            self._controllers.duplicate_pads.forget(event.device)
            session.lobby.party.unplug(event.device)

    def _lose_focus(self) -> None:
        for keyboard in self._devices.keyboards:
            keyboard.let_go()
        self._stack.top.lose_focus()

    def _set_minimised(self, minimised: bool) -> None:
        if minimised == self._window.minimised:
            return
        self._window.minimised = minimised
        self._session.audio.set_paused(minimised)
        if minimised:
            self._lose_focus()
        else:
            # Whatever was pressed meanwhile was meant for another program.
            for device in self._devices:
                device.let_go()
                device.pushes.clear()
