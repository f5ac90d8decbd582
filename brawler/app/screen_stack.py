"""The screens that are open. They change only here, and one change at a time."""

from collections.abc import Callable, Iterator

import pygame

from brawler.app import routes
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
        self._changed_at, self._has_shown = 0.0, False

    @property
    def top(self) -> Screen:
        return self._screens[-1][1]

    @property
    def base(self) -> Screen:
        """The one under any overlays."""
        return self._screens[0][1]

    @property
    def ticking(self) -> list[Screen]:
        """An online match cannot wait for one sofa's menu. The first sets the pace."""
        base, top = self.base, self.top
        return [base, top] if base is not top and base.plays_on else [top]

    @property
    def route(self) -> Route:
        return self._screens[-1][0]

    def settle(self) -> None:
        """Carries out the change that is waiting, if there is one."""
        session = self._session
        if (change := session.navigator.take()) is None:
            return
        if isinstance(change.route, routes.NextMatch) and session.online.is_guest:
            self.top.waits_for_the_host = True
            return
        if self._has_shown:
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
        self._changed_at, self._has_shown = self.top.age, True
        self.base.is_covered = self.base is not self.top
        session.renderer.spots.clear()
        session.controllers.forget_presses()
        session.trace.write("screen", name=self.route.name)

    def __iter__(self) -> Iterator[Screen]:
        return (screen for _, screen in self._screens)

    def clear(self) -> None:
        while self._screens:
            self._screens.pop()[1].leave()
        for seat in self._session.lobby.party.people:
            seat.busy = seat.done = False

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
