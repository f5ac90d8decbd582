"""The real game in real time, played by scripted pads. It is a process: `python -m`, and a `Plan`.

It writes its trace, and at the end one more line, `sofa_done`, with its figures.
"""

import os
import sys
import time
from collections import Counter
from pathlib import Path

import msgspec
from msgspec import Struct

from brawler.app.game import Game
from brawler.app.screens.play.fight import FightScreen
from brawler.app.shell.clock import FrameLimiter
from brawler.app.shell.launch import Launch
from brawler.app.shell.trace import Trace
from brawler.app.shell.window import open_display
from brawler.bench.online.plan import Plan
from brawler.bench.online.thumbs import Thumbs
from brawler.bench.real_loop import shipped_renderer
from brawler.bench.virtual_pad import VirtualPad
from brawler.datafile.folders import shipped
from brawler.online.online_match import OnlineMatch
from brawler.protocol.units import TICK_RATE
from brawler.relay.codes import parse_code
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.overrides import RuleOverrides

_LINGERS = 2.0
"""Seconds after the last screen is reached, so that the others reach it too."""


class Figures(Struct):
    """Of the frames in which there was fighting."""

    frames: int = 0
    waits: int = 0
    seconds: float = 0
    cpu: float = 0
    bytes_sent: int = 0
    longest_delay: int = 0
    rollbacks: Counter[int] = msgspec.field(default_factory=Counter)


class ScriptedSofa:
    def __init__(self, plan: Plan, trace: Trace) -> None:
        open_display()
        overrides = RuleOverrides(read_layers([shipped("config")], []))
        assert not overrides.change(plan.rules), overrides.refusal
        join = parse_code(plan.join) if plan.join else None
        launch = Launch(
            seed=plan.seed, renderer="software", host=plan.host, join=join, server=plan.server
        )
        self.game, self._plan = Game(launch, overrides, shipped_renderer(), trace), plan
        self._party, self.figures = self.game.session.lobby.party, Figures()
        self._thumbs = [Thumbs(VirtualPad().attach(), plan.seed + it) for it in range(plan.pads)]
        self._corrupts_at, self._cpu_at = plan.corrupts_at, 0.0

    def run(self) -> None:
        limiter, then = FrameLimiter(), time.perf_counter()
        until = then + self._plan.longest
        while (now := time.perf_counter()) < until:
            began = time.thread_time()
            self._play()
            self._cpu_at += time.thread_time() - began  # The script is no part of the game.
            self._frame(now - then)
            if self.game.stack.route.name == self._plan.last_screen:
                until = min(until, now + _LINGERS)
            then = now
            time.sleep(limiter.wait(time.perf_counter(), TICK_RATE))

    def _frame(self, seconds: float) -> None:
        room, top, figures = self.game.session.online.room, self.game.stack.top, self.figures
        match = top.live.source if isinstance(top, FightScreen) else None
        online = match if isinstance(match, OnlineMatch) else None
        sent, waits = getattr(room and room.link, "bytes_sent", 0), online.waits if online else 0
        (self.game.frame if self._plan.paints else self.game.update)(seconds)
        spent, self._cpu_at = time.process_time() - self._cpu_at, time.process_time()
        if match and not (match.frame().countdown or match.result):
            figures.frames, figures.seconds = figures.frames + 1, figures.seconds + seconds
            figures.cpu += spent
            figures.bytes_sent += getattr(room and room.link, "bytes_sent", 0) - sent
        if online and not (online.frame().countdown or online.result):
            figures.waits += online.waits > waits
            figures.longest_delay = max(figures.longest_delay, online.exchange.pacing.delay)
            figures.rollbacks += online.rollbacks
            self._corrupt(online)
        if online:
            online.rollbacks.clear()

    def _play(self) -> None:
        top, name, party = self.game.stack.top, self.game.stack.route.name, self._party
        pads = [it for it in self.game.session.controllers.devices if it.kind == "pad"]
        for place, (thumbs, pad) in enumerate(zip(self._thumbs, pads, strict=False)):
            seat = party.seat_of(pad)
            if seat and isinstance(top, FightScreen):
                thumbs.fight(top.live.scene.frame, seat.number)
            elif not seat or name in ("menu", "draft") or (name == "select" and not seat.ready):
                thumbs.tap("a")
            elif name == "select" and not place and len(party.players) >= self._plan.waits_for:
                thumbs.tap("start")
            else:
                thumbs.rest()

    def _corrupt(self, match: OnlineMatch) -> None:
        if self._corrupts_at and match.tick >= self._corrupts_at:
            self._corrupts_at = None
            match.confirmed.match._world.rng.random()


def main(plan: Plan) -> None:
    os.environ.update(BRAWLER_HOME=plan.home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    os.environ.update(SDL_NO_SIGNAL_HANDLERS="1")
    with Path(plan.trace).open("w", encoding="utf-8") as file:
        sofa = ScriptedSofa(plan, trace := Trace(file))
        try:
            sofa.run()
        finally:
            trace.write("sofa_done", **msgspec.structs.asdict(sofa.figures))
            sofa.game.close()


if __name__ == "__main__":
    main(msgspec.json.decode(sys.argv[1], type=Plan))
