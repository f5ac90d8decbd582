"""What the scoreboard and the finale share: a clock that nobody's mashing or idling can stop."""

from abc import abstractmethod
from functools import partial

from brawler.app import routes
from brawler.app.navigation import Route
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.play.seat_panels import SeatPanels
from brawler.app.screens.screen import Screen
from brawler.app.session import Session
from brawler.app.sources.local_match import LocalMatch
from brawler.app.widgets.holds import Holds
from brawler.app.widgets.prompts import Prompt
from brawler.app.widgets.shortcuts import Shortcut
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE, ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT

_CLOCK_TOP, _CLOCK_HEIGHT = HEIGHT - 48, 4


class IntervalScreen(Screen):
    """Whatever would hold the others up takes a button that is held."""

    clicks, is_busy = False, True
    breaks_by_mouse: tuple[Button, ...] = (Button.SOUTH, Button.EAST)
    """The mouse cannot hold a button, and does not mash."""
    live: LiveMatch

    def __init__(self, session: Session, live: LiveMatch, seconds: float, again: Route) -> None:
        """`again` leads back here."""
        super().__init__(session)
        assert session.evening.series
        self.live, self.series, self.holds = live, session.evening.series, Holds()
        self.panels = SeatPanels(session)
        self._again, self._length = again, ticks(seconds)
        self._left = self._length

    @abstractmethod
    def following(self) -> Route: ...

    @abstractmethod
    def take(self, press: Press) -> None:
        """One that no player's own panel wanted."""

    def gif(self) -> tuple[bytes, int] | None:
        """A replay, and the moment at which a GIF of it ends."""
        recording = self.live.recording
        return (bytes(recording.recorder.data), self.live.source.tick) if recording else None

    def press(self, press: Press) -> None:
        if self.panels.press(press):
            return
        self.holds.press(press)
        if press.button is Button.ESCAPE or (
            press.by_mouse and press.button in self.breaks_by_mouse
        ):
            self._take_a_break()
        elif press.by_mouse and (
            clicked := [it for it in self._shortcuts() if it.button is press.button]
        ):
            clicked[0].act()
        else:
            self.take(press)

    def lose_focus(self) -> None:
        if not self.live.source.is_online:
            self._take_a_break()

    def tick(self) -> None:
        for shortcut in self._shortcuts():
            if self.holds.take(shortcut.button):
                shortcut.act()
        if press := self.holds.take(Button.SOUTH):
            self._take_a_break()
            self.session.menu_owner.open(press)
        self.panels.tick()
        self._left = max(0, self._left - 1)
        if not (self._left or self.panels.ask_for_time):
            self.navigator.go(self.following())

    def draw_behind(self) -> None:
        self.live.scene.draw(hud=False)

    def draw_foot(self, *prompts: Prompt) -> None:
        """The clock, the buttons, and any player's own panel."""
        screen, share = self.renderer.screen, self._left / self._length
        clock = screen._replace(top=_CLOCK_TOP, height=_CLOCK_HEIGHT, width=screen.width * share)
        self.renderer.fill(clock, colours.GOLD)
        offered = {each.button for each in self._shortcuts()}
        held = [(Button.NORTH, "Hold: retry"), (Button.WEST, "Hold: GIF")]
        self.panels.draw()
        self.draw_prompts(
            *prompts,
            (Button.EAST, "Hold: change or leave"),
            *(each for each in held if each[0] in offered),
        )

    @property
    def seconds_left(self) -> float:
        return self._left / TICK_RATE

    def _take_a_break(self) -> None:
        self._left = max(self._left, TICK_RATE)
        self.navigator.open(routes.Break(tuple(self._shortcuts())))

    def _shortcuts(self) -> list[Shortcut]:
        live, offered = self.live, []
        mode = self.session.modes.of(live.source.mode_rules)
        if mode.offers_retry and isinstance(live.source, LocalMatch):
            retry = partial(self.navigator.go, routes.Retry(live, self._again))
            offered.append(Shortcut(Button.NORTH, "Retry the final blow", retry))
        if live.replay_file:
            keep = partial(self.session.replays.switch_recording_kept, live.replay_file)
            offered.append(Shortcut(Button.WEST, "Save a GIF", self._save_gif))
            offered.append(Shortcut(Button.RIGHT_SHOULDER, "Keep the replay", keep))
        return offered

    def _save_gif(self) -> None:
        if gif := self.gif():
            self.session.replays.save_gif(*gif)
