"""One phone, from its first hello for as long as it is connected or has a seat to come back to."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.input.touch_pad import TouchPad
from brawler.net.token_bucket import TokenBucket
from brawler.phones import limits
from brawler.phones.link import Link
from brawler.phones.messages import Buzz, Message, Pad, Reason, Request, View

_MOST_IN_A_FRAME = 24


class Asked(NamedTuple):
    phone: "Phone"
    request: Request


class Phone:
    def __init__(self, number: int) -> None:
        self._pad = TouchPad(f"Phone {number}", f"phone_{number}")
        self._pad.device.rumble = self._buzz
        self._requests = TokenBucket(limits.REQUESTS)
        self.link: Link | None = None
        self.silence = 0.0
        """In seconds."""
        self.shown: View | None = None
        self.pictures: set[str] = set()
        self.wanted: list[str] = []
        """The pictures that its page holds, and those that it still needs."""
        self.viewed_at = self.told_at = -math.inf

    @property
    def device(self) -> Device:
        return self._pad.device

    @property
    def is_present(self) -> bool:
        return self.link is not None and self.silence < limits.LOST_AFTER

    def connect(self, link: Link) -> None:
        self.hang_up("replaced")
        self.link, self.silence, self.shown, self.pictures = link, 0.0, None, set()

    def hang_up(self, reason: Reason) -> None:
        if self.link:
            self.link.close(reason)
        self.link = None
        self._pad.let_go()

    def send(self, message: Message) -> None:
        if self.link:
            self.link.send(message)

    def pass_time(self, seconds: float, real_seconds: float) -> None:
        self._pad.pass_time(seconds)
        if (link := self.link) is None:
            return
        self.silence = 0 if link.inbox else self.silence + real_seconds
        if self.silence >= limits.HANG_UP_AFTER or not (link.is_open or link.inbox):
            self.hang_up("silent")
        elif self.silence >= limits.LET_GO_AFTER:
            self._pad.let_go()

    def read(self) -> Iterator[Press | Asked]:
        for _ in range(_MOST_IN_A_FRAME):
            if not (self.link and (inbox := self.link.inbox)):
                return
            if isinstance(inbox[0], Pad) and not self._pad.can_take(inbox[0]):
                return
            if isinstance(message := inbox.popleft(), Pad):
                yield from self._pad.take(message)
            elif self._requests.take():
                yield Asked(self, message)

    def _buzz(self, low: float, high: float, milliseconds: int) -> None:
        """A phone's motor has one strength, so a weaker rumble is a shorter one."""
        self.send(Buzz(round(milliseconds * max(low, high))))
