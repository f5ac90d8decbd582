"""A match together with the scene that shows it."""

import time
from collections import Counter, defaultdict
from collections.abc import Mapping

from brawler.app.lobby.player_colours import liveries_for
from brawler.app.replays.recording import Tape
from brawler.app.shell.gc_tuning import tidy_memory
from brawler.match.match import Match
from brawler.match.rewind import History
from brawler.protocol.command import Command, Order
from brawler.protocol.events import Deed, Event
from brawler.view.renderer import Painter
from brawler.view.scene import Scene


class Bout:
    def __init__(self, match: Match, painter: Painter) -> None:
        self.match, self._painter = match, painter
        self.tape: Tape | None = None
        self.history: History | None = None
        self.orders: list[Order] = []
        """To be carried out in the next tick."""
        self.deeds: defaultdict[str, Counter[int]] = defaultdict(Counter)
        """For each kind of event, how often it was about each seat."""
        self.restage()

    def restage(self) -> None:
        """After the canvas or the palette has changed."""
        teams = ((seat.seat, seat.team) for seat in self.match.setup.seats)
        self.liveries = liveries_for(self._painter.palette, teams)
        self.scene = Scene(self._painter, self.match.frame(), self.liveries)

    def restore(self, match: Match) -> None:
        """Goes on from another moment."""
        match.probe = self.match.probe
        self.match, self.history = match, History(match)
        self.restage()

    def pass_spare_time(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        if self.tape:
            self.tape.catch_up()
        if self.history:
            self.history.note()
        tidy_memory()
        self.scene.rehearsal.go_on(until)

    def tick(self, commands: Mapping[int, Command]) -> list[Event]:
        orders, self.orders = self.orders, []
        events = self.match.step(commands, orders)
        self.scene.advance(self.match.frame(), events)
        if self.tape:
            self.tape.add(self.scene.frame, events)
        for event in events:
            if isinstance(event, Deed) and event.who.seat is not None:
                self.deeds[event.kind][event.who.seat] += 1
        return events
