"""Several copies of the real application in one room, a frame at a time."""

import os
from unittest.mock import patch

from brawler.input.bindings import PAD
from brawler.input.device import Device
from brawler.input.devices import feel
from tests.app_driver import PHONE, QUICK, AppDriver, way_to
from tests.online.network import Line, Network

SERIES = """
playlists:
  party:
    {target: 50, most_rounds: 3, longest: 3, draft_every: 1, points_a_charm: 1, roulette: 0,
     modes: [survival]}
match: {countdown: 1, closing: {duration: 1, damage: 100}}
modes: {survival: {lives: 1}}
"""
LONG = """
match: {mode: deathmatch, arena: river_crossing, countdown: 1, rounds: 1}
modes: {deathmatch: {time: 300}}
"""


class Sofa(AppDriver):
    """Its pads are not SDL's, whose events every copy would hear."""

    def __init__(self, night, home, pads, rules):
        self.night, self.home, self.is_frozen = night, home, False
        with patch.dict(os.environ, BRAWLER_HOME=str(home)):
            super().__init__(0, rules)
        self.pads = [Device("pad", "Pad", "pad", PAD) for _ in range(pads)]
        self.session.controllers.devices.phones += self.pads
        for pad in self.pads:
            self.session.layouts.plug(pad)

    def leave(self):
        self.game.close()

    def frames(self, count=1):
        self.night.frames(count)

    def wait(self, seconds):
        self.frames(round(seconds * 60))

    def level(self, source, level, pad=0):
        for press in feel(self.pads[pad], source, level):
            self.game.stack.top.receive(press)

    def tap(self, sources, pad=0):
        for source in sources.split():
            source = f"dpad_{source}" if source in ("up", "down", "left", "right") else source
            for level in (1, 0):
                self.level(source, level, pad)
                self.frames()

    def choose(self, label, sources):
        for _ in range(20):
            if self.game.stack.top.form.row.label.startswith(label):
                return self.tap(sources)
            self.tap("down")
        raise AssertionError(f"no row called {label}")

    def push(self, way, pad=0):
        for name, share in (("right", 1), ("left", -1), ("down", -1j), ("up", 1j)):
            self.level(f"left_stick_{name}", max(0, (way * share).real), pad)

    def brawl(self):
        """One frame's worth of running at the nearest rival, and cutting."""
        frame = self.live.scene.frame
        seats = {card.entity: card.seat for card in frame.cards}
        places = {seats[view.id]: view.at for view in frame.entities if view.id in seats}
        for pad, seat in enumerate(map(self.party.seat_of, self.pads)):
            me = places.get(seat.number, 0)
            ways = [at - me for at in places.values() if at != me] or [1]
            self.push(min(ways, key=abs) / min(map(abs, ways)), pad)
            self.level("west", (frame.tick + 7 * seat.number) % 20 < 4, pad)

    @property
    def room(self):
        return self.session.online.room

    @property
    def numbers(self):
        return [seat.number for seat in self.party.people]

    @property
    def hashes(self):
        return [line["state_hash"] for line in self.traced("match_ended")]

    @property
    def points(self):
        return {it.seat: it.points for it in self.session.evening.series.scores.ranked}

    def shown(self, seat):
        frame = self.live.scene.frame
        entity = next(card.entity for card in frame.cards if card.seat == seat)
        return next(view for view in frame.entities if view.id == entity)


class Night:
    def __init__(self, folder, trip, loss):
        self.network, self.sofas, self._folder = Network(trip, loss), [], folder
        self._count = 0

    def sofa(self, pads=1, rules=QUICK, *, again=None):
        """The first is the host. `again` is one that was killed."""
        self._count += 1
        home = again.home if again else self._folder / f"sofa{self._count}"
        sofa = Sofa(self, home, pads, rules)
        is_host = self.network.room is None
        sofa.line = Line(self.network, again.line.me if again else self._count)
        sofa.session.online.enter(sofa.line, is_host=is_host)
        self.sofas.append(sofa)
        return sofa

    def gather(self, rules, *pads, item="fight"):
        """In character select. The host takes that `item` of the main menu."""
        sofas = [self.sofa(count, QUICK if at else rules) for at, count in enumerate(pads)]
        for sofa in sofas:
            for pad in range(len(sofa.pads)):
                sofa.tap("south", pad)
            if sofa.pads:
                sofa.tap(way_to(sofa, item if sofa is sofas[0] else "fight", PHONE))
        if sofas[0].screen != "select":
            sofas[0].tap("south")
        self.frames(30)
        return sofas

    def begin(self):
        for sofa in self.sofas:
            for pad in range(len(sofa.pads)):
                sofa.tap("south", pad)
        self.frames(25)
        self.sofas[0].tap("start")
        self.until(lambda sofa: sofa.screen == "match" and sofa.live.source.tick > 70, 5)

    def fight(self, rules, *pads, item="fight"):
        sofas = self.gather(rules, *pads, item=item)
        self.begin()
        return sofas

    def kill(self, sofa):
        sofa.line.cut()
        sofa.is_frozen = True

    @property
    def awake(self):
        return [sofa for sofa in self.sofas if not sofa.is_frozen]

    def frames(self, count=1):
        for _ in range(count):
            for sofa in self.awake:
                self.network.pass_time(1 / 60 / len(self.awake))
                sofa.game.update(1 / 60)

    def until(self, holds, seconds=60):
        """For every sofa that is awake."""
        for _ in range(seconds * 60):
            if all(map(holds, self.awake)):
                return
            self.frames()
        raise AssertionError(f"the sofas are on {[sofa.screen for sofa in self.awake]}")

    def reach(self, screen, seconds=60):
        self.until(lambda sofa: sofa.screen == screen, seconds)
