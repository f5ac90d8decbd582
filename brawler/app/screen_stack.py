"""The screens that are open. They change only here, and one change at a time."""

from collections.abc import Callable, Iterator

import pygame

from brawler.app.navigation import Route
from brawler.app.screens.screen import Screen
from brawler.app.session import Session
from brawler.view.gfx.layout import ease_out

_DISSOLVE = 0.28


class ScreenStack:
    def __init__(self, session: Session, make_screen: Callable[[Session, Route], Screen]) -> None:
        self._session, self._make_screen = session, make_screen
        self._screens: list[tuple[Route, Screen]] = []
        self._leaving: pygame.Surface | None = None
        """The last picture before a change, which dissolves into the new screen."""
        self._changed_at = 0.0

    @property
    def top(self) -> Screen:
        return self._screens[-1][1]

    @property
    def route(self) -> Route:
        return self._screens[-1][0]

    def settle(self) -> None:
        """Carries out the change that is waiting, if there is one."""
        session = self._session
        if (change := session.navigator.take()) is None:
            return
        if self._screens:
            self._leaving = session.renderer.canvas.copy()
        if change.route is None:
            self._screens.pop()[1].leave()
        else:
            if not change.over:
                self.clear()
            self._screens.append((change.route, self._make_screen(session, change.route)))
            if not change.over:
                session.audio.tune = self.top.tune
        if not self.top.is_overlay:
            session.menu_owner.close()
        self._changed_at = self.top.age
        session.renderer.spots.clear()
        session.controllers.forget_presses()
        session.trace.write("screen", name=self.route.name)

    def __iter__(self) -> Iterator[Screen]:
        return (screen for _, screen in self._screens)

    def clear(self) -> None:
        while self._screens:
            self._screens.pop()[1].leave()

    def draw(self, blend: float) -> None:
        if self.top.is_overlay:
            self._screens[0][1].draw_behind()
        self._session.renderer.spots.clear()
        self.top.draw(blend)
        if self._leaving:
            left = 1 - ease_out((self.top.age - self._changed_at) / _DISSOLVE)
            self._session.renderer.overlay(self._leaving, left)
            if not left:
                self._leaving = None
