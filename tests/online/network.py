"""A relay's real room, with a seeded line to each sofa that runs on the game's clock."""

import heapq
from collections import deque
from itertools import count
from random import Random

from brawler.relay.codes import RoomCode
from brawler.relay.link import Connected, Ended
from brawler.relay.messages import Quick, Refused
from brawler.relay.parcels import Parcel
from brawler.relay.room import Room


class Network:
    """`trip` is from one sofa to another and back. `loss` is of each crossing."""

    def __init__(self, trip=0.0, loss=0.0):
        self.trip, self.loss, self.room, self.now = trip, loss, None, 0.0
        self.rng, self._due, self._order = Random(1), [], count()

    def later(self, when, deed):
        heapq.heappush(self._due, (when, next(self._order), deed))

    def pass_time(self, seconds):
        self.now += seconds
        while self._due and self._due[0][0] <= self.now:
            heapq.heappop(self._due)[2]()


class Line:
    """The sofa's `Link`. The relay's `Member` is its `far_end`."""

    def __init__(self, network, me):
        self.network, self.me, self.trip = network, me, network.trip
        self.inbox, self.sent, self.is_connected = deque(), [], False
        self.far_end = None
        self._last = {"up": 0, "down": 0}
        self.connect()

    def connect(self):
        network = self.network
        network.room = network.room or Room("", self.me)
        if refused := network.room.refusal(self.me, ""):
            self.inbox.append(Ended(refused.reason))
            return
        self.is_connected, self.far_end = True, FarEnd(self)
        self.inbox.append(Connected(RoomCode("ABCDEFG")))
        network.room.enter(self.far_end)

    def cut(self):
        self.is_connected = False
        self.network.room.leave(self.far_end)

    def poll(self):
        while self.inbox:
            yield self.inbox.popleft()

    def send(self, item):
        self.sent.append(item)
        room, far_end = self.network.room, self.far_end
        for message in item.pieces() if isinstance(item, Parcel) else [item]:
            self.carry("up", message, lambda message=message: room.take(far_end, message))

    def close(self):
        self.carry("up", None, self.cut)

    def carry(self, way, message, arrive):
        network, rng = self.network, self.network.rng
        when = network.now + self.trip / 4 * rng.uniform(0.8, 1.2)
        if not isinstance(message, Quick):
            when = self._last[way] = max(self._last[way], when)
        elif rng.random() < network.loss:
            return
        elif rng.random() < network.loss:
            network.later(when + 0.05, arrive)
        if self.is_connected:
            network.later(when, arrive)


class FarEnd:
    def __init__(self, line):
        self._line, self.id, self.slot, self.standby = line, line.me, 0, None
        self.ping = round(line.trip * 500)

    def send(self, message):
        news = Ended(message.reason) if isinstance(message, Refused) else message
        self._line.carry("down", message, lambda: self._line.inbox.append(news))

    def send_quick(self, sender, body):
        self.send(Quick(body, sender.id))
