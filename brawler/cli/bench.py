"""`brawler bench`"""

import json
import platform
import statistics
import sys
import time
from collections.abc import Iterator

from brawler.cli.graphics import make_painter
from brawler.cli.options import Json
from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.loader import shipped_rules
from brawler.rules.rulebook import Rules

_SECONDS = 20
"""Of each match. With three lives, nobody is out for most of that."""


def bench(in_json: Json = False) -> None:
    """Measure seeded bot matches in every arena, under the shipped rules."""
    rules = shipped_rules()
    frames = sorted(_frame_times(rules))
    figures = {
        "frame_ms_median": round(statistics.median(frames) * 1000, 2),
        "frame_ms_p99": round(frames[len(frames) * 99 // 100] * 1000, 2),
        "frame_ms_max": round(frames[-1] * 1000, 2),
        "ticks_per_second_4": round(_tick_rate(rules, 4)),
        "ticks_per_second_8": round(_tick_rate(rules, 8)),
        "peak_rss_mb": _peak_megabytes(),
        "python": platform.python_version(),
    }
    print(
        json.dumps(figures)
        if in_json
        else "\n".join(f"{name:20}{value}" for name, value in figures.items())
    )


def _matches(rules: Rules, bots: int) -> Iterator[Match]:
    classes = list(rules.classes) * 2
    for seed, arena in enumerate(rules.arenas):
        seats = tuple(
            SeatSetup(seat=seat, class_id=classes[seed + seat], skill="normal")
            for seat in range(bots)
        )
        yield Match(rules, MatchSetup(seats=seats, seed=seed, arena=arena))


def _tick_rate(rules: Rules, bots: int) -> float:
    times = 0.0
    for match in _matches(rules, bots):
        while match.frame().countdown:
            match.step()
        start = time.perf_counter()
        for _ in range(_SECONDS * TICK_RATE):
            match.step()
        times += time.perf_counter() - start
    return len(rules.arenas) * _SECONDS * TICK_RATE / times


def _frame_times(rules: Rules) -> Iterator[float]:
    """A tick plus its picture, with sprites rasterised in the countdown as they are in play."""
    painter = make_painter(None)

    from brawler.app.bout import Bout

    for match in _matches(rules, 8):
        bout = Bout(match, painter)
        while bout.scene.frame.countdown:
            bout.tick({})
            bout.draw(1)
        for _ in range(_SECONDS * TICK_RATE):
            start = time.perf_counter()
            bout.tick({})
            bout.draw(1)
            yield time.perf_counter() - start


def _peak_megabytes() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // (1024 * 1024 if sys.platform == "darwin" else 1024)
