"""The screens that are open. They change only here, and one change at a time."""

from collections.abc import Callable, Mapping

from brawler.app.screens.screen import Screen
from brawler.app.session import Route, Session
from brawler.view.stage import ease_out

_FADE = 0.3


class ScreenStack:
    def __init__(
        self, session: Session, makers: Mapping[Route, Callable[[Session], Screen]]
    ) -> None:
        self._session, self._makers = session, makers
        self._screens: list[tuple[Route, Screen]] = []

    @property
    def top(self) -> Screen:
        return self._screens[-1][1]

    @property
    def route(self) -> Route:
        return self._screens[-1][0]

    def settle(self) -> None:
        """Carries out the change that is waiting, if there is one."""
        session = self._session
        if (change := session.change) is None:
            return
        session.change = None
        if change.route is None:
            self._screens.pop()
        else:
            if not change.over:
                self._screens.clear()
            self._screens.append((change.route, self._makers[change.route](session)))
        for device in session.devices:
            device.forget_presses()
        session.trace.write("screen", name=self.route)

    def draw(self, blend: float) -> None:
        painter, screens = self._session.painter, [screen for _, screen in self._screens]
        if self.top.is_overlay:
            screens[0].draw_behind()
        self.top.draw(blend)
        if self.top.fades_in and self.top.age < _FADE:
            painter.dim(1 - ease_out(self.top.age / _FADE))
