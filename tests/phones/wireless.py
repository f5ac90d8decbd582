"""Phones without sockets, on the application's own clock, for tests of what the game does."""

import msgspec

from brawler.phones.link import Link
from brawler.phones.messages import Goodbye, Hello, Join, Notice, Pad, View
from tests.series.rounds import short_series

CALM = short_series("draft_every: 1")
STICK = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Room:
    """An `AppDriver` with phones on. In each frame, every phone that is awake speaks."""

    def __init__(self, start_app, monkeypatch):
        self.phones, self.now = [], 0.0
        for module in ("app.shell.phone_host", "net.token_bucket"):
            monkeypatch.setattr(f"brawler.{module}.monotonic", lambda: self.now + 1e9)
        self.app = app = start_app()
        self.host, self._update = app.session.phones, app.game.update
        monkeypatch.setattr(app.game, "update", self._frame)

    def _frame(self, seconds):
        self.now += seconds
        for phone in self.phones:
            if phone.awake and not phone.link.inbox:
                phone.say(phone.thumbs)
        self._update(seconds)

    def scan(self, code=None):
        self.phones.append(FakePhone(self, f"{len(self.phones):032x}"))
        return self.phones[-1].connect(self.host.code if code is None else code)

    def join(self, name=""):
        return self.scan().ask(Join(name))


class FakePhone:
    def __init__(self, room, key):
        self.room, self.key, self.thumbs = room, key, Pad()

    def connect(self, code=""):
        self.heard, self.awake = [], True
        self.link = Link(Hello(code, self.key), self.heard.append)
        self.room.host.admit(self.link)
        self.room.app.frames(12)
        return self

    def lock(self):
        self.link.is_open = self.awake = False
        self.room.app.frames(2)

    def say(self, *messages):
        if self.link.is_open:
            self.link.inbox.extend(messages)

    def ask(self, request):
        self.say(request)
        self.room.app.frames(12)
        return self

    def hold(self, *buttons, **sticks):
        self.thumbs = msgspec.structs.replace(Pad(down=frozenset(buttons)), **sticks)
        self.say(self.thumbs)

    def tap(self, buttons):
        for name in buttons.split():
            self.say(Pad(move=STICK[name]) if name in STICK else Pad(down=frozenset([name])), Pad())
            self.room.app.frames(2)

    def told(self, kind):
        return [it for it in self.heard if isinstance(it, kind)]

    @property
    def view(self):
        self.room.app.frames(10)
        return self.told(View)[-1]

    @property
    def notices(self):
        return " ".join(it.text for it in self.told(Notice))

    @property
    def goodbye(self):
        return next((it.reason for it in self.told(Goodbye)), None)


def to_fight(app, *phones):
    """From the main menu, with everyone seated."""
    phones[0].tap("south")
    assert app.screen == "select"
    for phone in phones:
        phone.tap("south")
    if app.pads:
        app.tap("a", *app.pads)
    phones[0].tap("start")
    app.wait_for("match", 1)
    while app.live.scene.frame.countdown:
        app.frames()
