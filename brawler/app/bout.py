"""A match together with the scene that shows it."""

from collections.abc import Mapping, Sequence

from brawler.match.match import Match
from brawler.protocol.command import Command, Order
from brawler.protocol.events import Event
from brawler.view.painter import Painter
from brawler.view.recipes import Livery
from brawler.view.scene import Scene


class Bout:
    def __init__(self, match: Match, painter: Painter, liveries: Sequence[Livery]) -> None:
        self.match, self.liveries = match, liveries
        self.scene = Scene(painter, match.frame(), liveries)
        self.orders: list[Order] = []
        """To be carried out in the next tick."""

    def tick(self, commands: Mapping[int, Command]) -> list[Event]:
        orders, self.orders = self.orders, []
        events = self.match.step(commands, orders)
        self.scene.advance(self.match.frame(), events)
        return events
