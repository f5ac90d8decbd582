"""How long a tick and its picture take, paced as on a 60 Hz screen but without the waiting."""

import statistics
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from brawler.app.play.live_match import Bout
from brawler.app.replays.recording import Tape
from brawler.app.shell.clock import spare_time
from brawler.app.shell.gc_tuning import sweep_memory
from brawler.bench.fixtures import TICKS, Readings, bots, one_in_each_arena
from brawler.bench.memory import peak_megabytes
from brawler.datafile.assets import Assets
from brawler.datafile.folders import shipped
from brawler.match.match import Match
from brawler.match.rewind import History
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.modes import VILLAGE
from brawler.rules.root import Rules
from brawler.rules.village import Wave
from brawler.view.renderer import Painter
from brawler.view.sprites.schemas import read_recipes

_RAIDERS = 100
_HORDE = {"slime": 70, "archer": 12, "wasp": 12, "tengu": 5, "bandit": 2}


class Timing(NamedTuple):
    """Milliseconds. `whole` adds the spare-time work: recording, and rasterising ahead."""

    frame: float
    whole: float


def shipped_painter(lines: int = 720) -> Painter:
    assets = Assets([shipped("assets")])
    return Painter(assets, read_recipes(assets), lines)


def versus(rules: Rules) -> Readings:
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


def full_hd(rules: Rules) -> Readings:
    """In the arena with the most props."""
    match = max(one_in_each_arena(rules, 8), key=lambda match: len(match.frame().items))
    timings = _play(match, shipped_painter(1080))
    return {"frame_ms_p99_1080": _percentile(timings, 99), "peak_rss_mb_1080": peak_megabytes()}


def siege(rules: Rules) -> Readings:
    """Four bots on a night that keeps a hundred raiders in the village, of every common kind."""
    village, shrine = rules.village, rules.village.building.shrine
    wave = Wave(raiders={name: count * 5 for name, count in _HORDE.items()}, gates=4)
    nights = village.nights.model_copy(update={"most_at_once": _RAIDERS + 6, "surges": 1})
    sturdy = rules.village_things[shrine].model_copy(update={"health": 10**6})
    changed: dict[str, Any] = {
        "village": village.model_copy(
            update={"waves": (wave,), "nights": nights, "starting_gold": 300}
        ),
        "village_things": rules.village_things | {shrine: sturdy},
    }
    rules = Rules.model_construct(
        **{name: getattr(rules, name) for name in Rules.model_fields} | changed
    )
    seats = tuple(replace(seat, health=10) for seat in bots(rules, 4))
    bout = Bout(Match(rules, MatchSetup(seats=seats, mode=VILLAGE)), shipped_painter())
    sweep_memory()
    timings: list[Timing] = []
    looks = {rules.things[thing].look for name in _HORDE if (thing := village.raiders[name].thing)}
    while len(timings) < TICKS and bout.match.result is None:
        timing = _frame(bout)
        afield = sum(item.look in looks and item.pose != "die" for item in bout.scene.frame.items)
        if afield >= _RAIDERS:
            timings.append(timing)
    return {
        "village_frame_ms_median": _percentile(timings, 50),
        "village_frame_ms_p99": _percentile(timings, 99),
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
    bout.scene.draw_live(0.5)
    worked = time.perf_counter() - start
    bout.pass_spare_time(spare_time(worked, TICK_RATE))
    return Timing(worked * 1000, (time.perf_counter() - start) * 1000)


def _percentile(timings: list[Timing], percent: int) -> float:
    return round(statistics.quantiles((each.frame for each in timings), n=100)[percent - 1], 2)
