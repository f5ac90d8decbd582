"""A match together with the scene that shows it."""

import time
from collections import Counter, defaultdict
from collections.abc import Mapping

from brawler.app.lobby.player_colours import player_styles_for
from brawler.app.replays.recording import Recording
from brawler.app.shell.gc_tuning import tidy_memory
from brawler.match.match import Match
from brawler.match.rewind import RewindBuffer
from brawler.protocol.command import Command, Order
from brawler.protocol.events import EntityEvent, Event
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene


class LiveMatch:
    def __init__(self, match: Match, renderer: Renderer) -> None:
        self.match, self._renderer = match, renderer
        self.recording: Recording | None = None
        self.rewind: RewindBuffer | None = None
        self.orders: list[Order] = []
        """To be carried out in the next tick."""
        self.deeds: defaultdict[str, Counter[int]] = defaultdict(Counter)
        """For each kind of event, how often it was about each seat."""
        self.restage()

    def restage(self) -> None:
        """After the canvas or the palette has changed."""
        teams = ((seat.seat, seat.team) for seat in self.match.setup.seats)
        self.player_styles = player_styles_for(self._renderer.palette, teams)
        self.scene = Scene(self._renderer, self.match.frame(), self.player_styles)

    def restore(self, match: Match) -> None:
        """Goes on from another moment."""
        match.probe = self.match.probe
        self.match, self.rewind = match, RewindBuffer(match)
        self.restage()

    def pass_spare_time(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        if self.recording:
            self.recording.catch_up()
        if self.rewind:
            self.rewind.note()
        tidy_memory()
        self.scene.preloader.go_on(until)

    def tick(self, commands: Mapping[int, Command]) -> list[Event]:
        orders, self.orders = self.orders, []
        events = self.match.step(commands, orders)
        self.scene.advance(self.match.frame(), events)
        if self.recording:
            self.recording.add(self.scene.frame, events)
        for event in events:
            if isinstance(event, EntityEvent) and event.who.seat is not None:
                self.deeds[event.kind][event.who.seat] += 1
        return events
