"""Presses at random on every sofa of one room, while sofas come and go and lines drop.

`python -m tests.online.monkey FIRST LAST` plays a range of seeds.
"""

import os
import sys
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from brawler.bench.monkey.coverage import routes_shown
from brawler.bench.monkey.rule_edits import BRISK
from tests.online.network import Line
from tests.online.sofas import Night

RULES = "".join(
    f"{name.removesuffix('.yaml')}:\n" + "".join(f"  {line}\n" for line in text.splitlines())
    for name, text in BRISK.items()
    if "/" not in name
)
BEGINNINGS = (("fight", ""), ("fight", "playlist: none"), ("village", ""), ("journey", ""))
WAYS = ("dpad_up", "dpad_down", "dpad_left", "dpad_right")
OTHERS = ("west", "north", "back", "left_shoulder", "right_shoulder", "right_trigger")
MOST_SOFAS, PAINTS_EVERY, BOUT, REST = 3, 8, 600, 90
MENDING = 180
"""Frames. A host that is cut off plays on alone, until it is back and has the new host's state."""


class RoomMonkey:
    def __init__(self, night, seed):
        self.night, self.rng, self.painted = night, Random(f"room {seed}"), Counter()
        self._gestures, self._states, self._frames = {}, {}, 0
        self._strangers, self._mended_at = count(100), 0
        item, match = self.rng.choice(BEGINNINGS)
        rules = RULES.replace("match:\n", f"match:\n  {match}\n")
        night.gather(rules, self.rng.randint(1, 3), self.rng.randint(1, 3), item=item)

    def play_bout(self, frames=BOUT):
        for _ in range(frames):
            for sofa in self.night.awake:
                if next(self._gestures.get(sofa, iter(())), "done") == "done":
                    self._gestures[sofa] = self._gesture(sofa)
            if self.rng.random() < 2 / BOUT:
                self.rng.choice((self._arrive, self._arrive, self._crash, self._drop_line))()
                self._mended_at = self._frames + MENDING
            self._frame()
        for sofa in self.night.awake:
            self._gestures.pop(sofa, None)
            for pad in sofa.pads:
                pad.let_go()
        for _ in range(REST):
            self._frame()
        self._check_seats()

    def _gesture(self, sofa):
        rng, pads = self.rng, range(len(sofa.pads))
        if rng.random() < 0.2:
            pads, sources = pads, ["south", "start"][: rng.randint(1, 2)]
        else:
            last = rng.choices(
                ("south", "east", "start", rng.choice(OTHERS), None), (6, 2, 1, 2, 2)
            )
            pads, sources = (
                [rng.choice(pads)],
                [rng.choice(WAYS)] * rng.choice((0, 0, 1, 2, 4)) + last,
            )
        for source in filter(None, sources):
            for level, frames in (1, rng.choice((1, 1, 1, 1, 45))), (0, rng.choice((1, 1, 20))):
                for pad in pads:
                    sofa.level(source, level, pad)
                yield from [None] * frames

    def _arrive(self):
        if len(self.night.awake) < MOST_SOFAS:
            self.night.sofa(self.rng.randint(1, 3), RULES)

    def _crash(self):
        if len(self.night.awake) > 2:
            self.night.kill(self.rng.choice(self.night.awake))

    def _drop_line(self):
        line, network = self.rng.choice(self.night.awake).line, self.night.network
        if line.is_connected:
            line.cut()
            network.later(network.now + self.rng.choice((0.1, 0.8)), line.connect)

    def _frame(self):
        self.night.frames()
        self._frames += 1
        for sofa in self.night.awake:
            sofa.session.navigator.quitting = False
            if self._frames % PAINTS_EVERY == 0:
                sofa.game.paint()
                self.painted.update(it.__name__ for it in routes_shown(sofa.game.stack))
            if sofa.room is None:
                self._come_back(sofa)
            elif (match := sofa.room.match) and self._frames > self._mended_at:
                self._check_state(match)

    def _come_back(self, sofa):
        """As a stranger, since it may have been put out."""
        assert "cannot be" not in sofa.session.online.problem, sofa.session.online.problem
        sofa.line = Line(self.night.network, next(self._strangers))
        sofa.session.online.enter(sofa.line, is_host=False)

    def _check_state(self, match):
        if match.tick % 20 == 1 and not match.result:  # Each sofa plays the aftermath for itself.
            moment = match.exchange.number, match.setup.seed, match.tick
            state = match.confirmed.match.state_hash()
            assert self._states.setdefault(moment, state) == state, moment

    def _check_seats(self):
        seated = [
            [(it.number, it.class_id, it.team, it.skill) for it in sofa.party]
            for sofa in self.night.awake
            if sofa.line.is_connected
        ]
        assert all(it == seated[0] for it in seated), seated


def play_seed(seed, bouts):
    with TemporaryDirectory() as folder:
        night = Night(Path(folder), trip=0.08, loss=0.02)
        try:
            monkey = RoomMonkey(night, seed)
            for _ in range(bouts):
                monkey.play_bout()
        finally:
            for sofa in night.sofas:
                sofa.leave()
    return monkey.painted


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", BRAWLER_LISTEN="127.0.0.1")
    os.environ.update(SDL_NO_SIGNAL_HANDLERS="1")
    painted, faults = Counter(), 0
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        try:
            painted += play_seed(seed, bouts=6)
            print(f"Seed {seed}: no fault", flush=True)
        except Exception:
            faults += 1
            print(f"Seed {seed}: {traceback.format_exc()}", flush=True)
    print(f"Faults in {faults} seeds. Frames painted:", dict(painted.most_common()))
    sys.exit(bool(faults))
