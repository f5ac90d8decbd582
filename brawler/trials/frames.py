"""How long a tick and its picture take, paced as on a 60 Hz screen but without the waiting."""

import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from brawler.app.bout import Bout
from brawler.app.clock import spare_time, sweep_memory
from brawler.app.taping import Tape
from brawler.datafile.assets import Assets
from brawler.datafile.folders import shipped
from brawler.match.history import History
from brawler.match.match import Match
from brawler.protocol.units import TICK_RATE
from brawler.rules.rulebook import Rules
from brawler.trials.fixtures import TICKS, Figures, one_in_each_arena
from brawler.view.painter import Painter
from brawler.view.recipes import read_recipes


class Timing(NamedTuple):
    """Milliseconds. `whole` adds the spare-time work: recording, and rasterising ahead."""

    frame: float
    whole: float


def shipped_painter(lines: int = 720) -> Painter:
    assets = Assets([shipped("assets")])
    return Painter(assets, read_recipes(assets), lines)


def versus(rules: Rules) -> Figures:
    painter = shipped_painter()
    arenas = [_play(match, painter) for match in one_in_each_arena(rules, 8)]
    busiest = max(range(len(arenas)), key=lambda index: _percentile(arenas[index], 50))
    everywhere = [timing for arena in arenas for timing in arena]
    return {
        "frame_ms_median_all_arenas": _percentile(everywhere, 50),
        "busiest_arena": list(rules.arenas)[busiest],
        "frame_ms_median": _percentile(arenas[busiest], 50),
        "frame_ms_p99": _percentile(arenas[busiest], 99),
        "frame_ms_max": round(max(timing.whole for timing in everywhere), 1),
        "frames_over_16_ms": f"{sum(each.whole > 16 for each in everywhere)} of {len(everywhere)}",
    }


def _play(match: Match, painter: Painter) -> list[Timing]:
    with TemporaryDirectory() as folder:
        bout = Bout(match, painter)
        bout.tape, bout.history = Tape(match, Path(folder) / "bench.replay"), History(match)
        sweep_memory()
        while bout.scene.frame.countdown:
            _frame(bout)
        return [_frame(bout) for _ in range(TICKS)]


def _frame(bout: Bout) -> Timing:
    start = time.perf_counter()
    bout.tick({})
    bout.draw(0.5)
    worked = time.perf_counter() - start
    bout.pass_spare_time(spare_time(worked, TICK_RATE))
    return Timing(worked * 1000, (time.perf_counter() - start) * 1000)


def _percentile(timings: list[Timing], percent: int) -> float:
    return round(statistics.quantiles((each.frame for each in timings), n=100)[percent - 1], 2)
