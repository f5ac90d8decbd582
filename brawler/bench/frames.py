"""How long a tick and its picture take, paced as on a 60 Hz screen but without the waiting."""

import statistics
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from brawler.app.play.live_match import LiveMatch
from brawler.app.replays.recording import Recording
from brawler.app.shell.clock import spare_time
from brawler.app.shell.gc_tuning import sweep_memory
from brawler.app.sources.local_match import LocalMatch
from brawler.bench.fixtures import TICKS, Readings, bots, one_in_each_arena
from brawler.bench.memory import peak_megabytes
from brawler.datafile.assets import Assets
from brawler.datafile.folders import shipped
from brawler.match.match import Match
from brawler.modes.village.rules import VILLAGE, Wave, village_rules
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import TICK_RATE
from brawler.rules.root import Rules
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import read_recipes

_RAIDERS = 100
_HORDE = {"slime": 70, "archer": 12, "wasp": 12, "tengu": 5, "bandit": 2}


class Timing(NamedTuple):
    """Milliseconds. `whole` adds the spare-time work: recording, and baking ahead."""

    frame: float
    whole: float


def shipped_renderer(lines: int = 720) -> Renderer:
    assets = Assets([shipped("assets")])
    return Renderer(assets, read_recipes(assets), lines)


def versus(rules: Rules) -> Readings:
    renderer = shipped_renderer()
    arenas = [_play(match, renderer) for match in one_in_each_arena(rules, 8)]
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
    match = max(one_in_each_arena(rules, 8), key=lambda match: len(match.frame().entities))
    timings = _play(match, shipped_renderer(1080))
    return {"frame_ms_p99_1080": _percentile(timings, 99), "peak_rss_mb_1080": peak_megabytes()}


def siege(rules: Rules) -> Readings:
    """Four bots on a night that keeps a hundred raiders in the village, of every common kind."""
    village, shrine = village_rules(rules), village_rules(rules).building.shrine
    wave = Wave(raiders={name: count * 5 for name, count in _HORDE.items()}, gates=4)
    nights = village.nights.model_copy(update={"most_at_once": _RAIDERS + 6, "surges": 1})
    sturdy = rules.village_things[shrine].model_copy(update={"health": 10**6})
    village = village.model_copy(update={"waves": (wave,), "nights": nights, "starting_gold": 300})
    rules = rules.changed(
        modes={VILLAGE: village}, village_things=rules.village_things | {shrine: sturdy}
    )
    seats = tuple(replace(seat, health=10) for seat in bots(rules, 4))
    live = LiveMatch(
        LocalMatch.start(rules, MatchSetup(seats=seats, mode=VILLAGE)), shipped_renderer()
    )
    sweep_memory()
    timings: list[Timing] = []
    looks = {rules.things[thing].look for name in _HORDE if (thing := rules.enemies[name].thing)}
    while len(timings) < TICKS and live.source.result is None:
        timing = _frame(live)
        afield = sum(
            item.look in looks and item.pose != "die" for item in live.scene.frame.entities
        )
        if afield >= _RAIDERS:
            timings.append(timing)
    return {
        "village_frame_ms_median": _percentile(timings, 50),
        "village_frame_ms_p99": _percentile(timings, 99),
    }


def _play(match: Match, renderer: Renderer) -> list[Timing]:
    with TemporaryDirectory() as folder:
        live = LiveMatch(
            LocalMatch(match), renderer, Recording(match, Path(folder) / "bench.replay")
        )
        sweep_memory()
        while live.scene.frame.countdown:
            _frame(live)
        return [_frame(live) for _ in range(TICKS)]


def _frame(live: LiveMatch) -> Timing:
    start = time.perf_counter()
    live.advance()
    live.scene.draw(0.5)
    worked = time.perf_counter() - start
    live.pass_spare_time(spare_time(worked, TICK_RATE))
    return Timing(worked * 1000, (time.perf_counter() - start) * 1000)


def _percentile(timings: list[Timing], percent: int) -> float:
    return round(statistics.quantiles((each.frame for each in timings), n=100)[percent - 1], 2)
