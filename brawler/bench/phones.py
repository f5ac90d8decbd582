"""What eight phones cost the real application, and how soon it obeys them. It runs in real time."""

import multiprocessing
import statistics
import time
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from multiprocessing.connection import Connection
from tempfile import TemporaryDirectory
from typing import NamedTuple

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.shell.clock import FrameLimiter
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.world_stops import WorldStops
from brawler.bench import phone_clients
from brawler.bench.fixtures import Readings
from brawler.bench.real_loop import RealLoop
from brawler.input.touch_pad import TouchPad
from brawler.protocol.command import Command
from brawler.protocol.events.base import Event
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import MOST_SEATS, TICK_RATE
from brawler.rules.root import Rules

_PAIRS, _FRAMES, _PATIENCE = 5, 6 * TICK_RATE, 30


class _Tick(NamedTuple):
    at: float
    commands: Mapping[int, Command]


class _TimedMatch(LocalMatch):
    ticks: list[_Tick]

    def advance(self, commands: Mapping[int, Command]) -> list[Event]:
        self.ticks.append(_Tick(time.perf_counter(), commands))
        return super().advance(commands)


class _NoStops(WorldStops):
    """While a kill stops the world, no device gives a command, so that is no phone's delay."""

    def take(self) -> float:
        return 0


def costs(rules: Rules) -> Readings:
    """Rounds on phones alternate with rounds in which the same thumbs need no network."""
    with TemporaryDirectory() as home:
        loop = RealLoop(home)
        ratios, with_phones, delays = [], [], []
        for _ in range(2):  # To warm the caches, and let the sounds be made.
            _local_round(loop, rules)
        for _ in range(_PAIRS):
            local = _local_round(loop, rules)
            with _clients(loop, phone_clients.run, MOST_SEATS) as sent:
                cost, ticks = _round(loop, rules, lambda: None)
            ratios.append(cost / local)
            with_phones.append(cost)
            delays += [it for seat, times in enumerate(sent) for it in _delays(ticks, seat, times)]
        with _clients(loop, phone_clients.flood, 0):
            flooded = _local_round(loop, rules)
        flood_ratio = flooded / _local_round(loop, rules)
        loop.game.close()
    milliseconds, waited = (sorted(column) for column in zip(*delays, strict=True))
    return {
        "phones_frame_ms": round(statistics.median(with_phones), 2),
        "phones_frame_ratio": round(statistics.median(ratios), 3),
        "phones_flood_frame_ratio": round(flood_ratio, 3),
        "phones_delay_ms_p50": round(milliseconds[len(delays) // 2], 1),
        "phones_delay_ms_p95": round(milliseconds[len(delays) * 95 // 100], 1),
        "phones_delay_ticks_p95": waited[len(delays) * 95 // 100],
        "phones_percent_in_next_tick": round(100 * waited.count(1) / len(delays), 1),
    }


def _round(loop: RealLoop, rules: Rules, steer: Callable[[], None]) -> tuple[float, list[_Tick]]:
    """A frame's milliseconds, over every thread. Those spent in `steer` are left out."""
    session, classes = loop.game.session, list(rules.classes)
    seats = tuple(SeatSetup(seat=seat, class_id=classes[seat]) for seat in range(MOST_SEATS))
    setup = MatchSetup(seats=seats, seed=1, mode="deathmatch", arena="river_crossing")
    match = _TimedMatch.start(rules, setup, countdown=False)
    match.ticks = []
    live = LiveMatch(match, session.renderer, session.replays.new_file())
    live.stops = _NoStops()
    session.navigator.go(routes.Fight(live))
    _pace(loop, 1, steer)
    session.audio.tune = None  # Composing one would land on some rounds and not others.
    _pace(loop, TICK_RATE, steer)
    match.ticks = []
    cost = _pace(loop, _FRAMES, steer)
    if session.lobby.party.lost or len(match.ticks) < _FRAMES / 2:
        raise RuntimeError("The match was held up. Is the machine busy?")
    return cost, match.ticks


def _pace(loop: RealLoop, frames: int, steer: Callable[[], None]) -> float:
    limiter, start, then = FrameLimiter(), time.process_time(), time.perf_counter()
    for _ in range(frames):
        before = time.thread_time()
        steer()
        start += time.thread_time() - before
        now = time.perf_counter()
        loop.game.frame(now - then)
        then = now
        time.sleep(limiter.wait(time.perf_counter(), TICK_RATE))
    return (time.process_time() - start) / frames * 1000


def _local_round(loop: RealLoop, rules: Rules) -> float:
    party, start = loop.game.session.lobby.party, time.perf_counter()
    pads = [TouchPad("Local", "local") for _ in range(MOST_SEATS)]
    loop.game.session.controllers.devices.phones += [pad.device for pad in pads]
    for pad in pads:
        party.join(pad.device, next(iter(rules.classes)))

    def steer() -> None:
        count = int((time.perf_counter() - start) / phone_clients.EVERY)
        for seat, pad in enumerate(pads):
            list(pad.take(phone_clients.thumbs(seat, count)))

    cost, _ = _round(loop, rules, steer)
    loop.game.session.controllers.devices.phones.clear()
    for pad in pads:
        party.forget(pad.device)
    return cost


@contextmanager
def _clients(
    loop: RealLoop, script: Callable[[str, int, Connection], None], phones: int
) -> Iterator[list[Sequence[float]]]:
    """Afterwards the list holds, by seat, when each message was sent."""
    session, context = loop.game.session, multiprocessing.get_context("spawn")
    session.navigator.go(routes.MainMenu())
    loop.game.stack.settle()
    session.phones.switch_on()
    results, far_end = context.Pipe(duplex=False)
    clients = context.Process(target=script, args=(session.phones.url, phones, far_end))
    multiprocessing.current_process().daemon = False  # Or a pool's worker may start none.
    clients.start()
    try:
        for _ in range(_PATIENCE * 10):
            if len(session.lobby.party.people) < phones:
                _pace(loop, TICK_RATE // 10, lambda: None)
        yield (sent := list[Sequence[float]]())
        for phone in session.phones:
            session.lobby.party.forget(phone.device)
        session.phones.switch_off()
        if not results.poll(_PATIENCE):
            raise RuntimeError("The scripted phones did not finish.")
        sent += results.recv()
    finally:
        clients.kill()
        clients.join()


def _delays(ticks: list[_Tick], seat: int, sent: Sequence[float]) -> Iterator[tuple[float, int]]:
    """For each message, the milliseconds and the ticks until a command held it, or a later one."""
    times = [tick.at for tick in ticks]
    count = bisect_right(sent, times[0])
    for place, tick in enumerate(ticks):
        aim = tick.commands[seat].aim
        while aim and count <= phone_clients.count_in(aim, count):
            yield (tick.at - sent[count]) * 1000, place + 1 - bisect_right(times, sent[count])
            count += 1
