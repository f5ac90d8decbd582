"""One phone's connection, as the game's thread sees it. Nothing here waits."""

from collections import deque
from collections.abc import Callable

from brawler.phones.limits import MESSAGES
from brawler.phones.messages import Goodbye, Hello, Message, Pad, Reason, Request


class Link:
    def __init__(self, hello: Hello, send: Callable[[Message], None]) -> None:
        self.hello, self.send = hello, send
        self.inbox: deque[Pad | Request] = deque(maxlen=int(MESSAGES.burst))
        self.is_open = True

    def close(self, reason: Reason) -> None:
        self.is_open = False
        self.inbox.clear()
        self.send(Goodbye(reason))
