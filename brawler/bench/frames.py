"""What a frame of the real loop costs, paced as on a 60 Hz screen but without the waiting."""

import statistics
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from tempfile import TemporaryDirectory

from brawler.app import routes
from brawler.bench.fixtures import TICKS, Readings, bots
from brawler.bench.large_arena import LARGE, with_large_arena
from brawler.bench.memory import peak_megabytes
from brawler.bench.real_loop import RealLoop
from brawler.modes.heroes.rules import VILLAGE
from brawler.modes.journey.rules import JOURNEY
from brawler.modes.village.rules import Wave, village_rules
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS
from brawler.rules.maps.arena_draw import possible_arenas
from brawler.rules.root import Rules
from brawler.view.backends.backend import NoGlError

_RIVER, _RAIDERS, _MATCHES, _TURN = "river_crossing", 100, 6, 30
_HORDE = {"slime": 70, "archer": 12, "wasp": 12, "tengu": 5, "bandit": 2}


def versus(rules: Rules) -> Readings:
    with _real_loop() as loop:
        arenas = {arena: _play(loop, rules, arena) for arena in possible_arenas(rules, "survival")}
    busiest = max(arenas, key=lambda arena: _percentile(arenas[arena], 50))
    everywhere = [timing for arena in arenas.values() for timing in arena]
    return {
        "frame_ms_median_all_arenas": _percentile(everywhere, 50),
        "busiest_arena": busiest,
        "frame_ms_mean": _mean(arenas[busiest]),
        "frame_ms_median": _percentile(arenas[busiest], 50),
        "frame_ms_p99": _percentile(arenas[busiest], 99),
        "frame_ms_max": round(max(everywhere), 1),
        "frames_over_16_ms": f"{sum(each > 16 for each in everywhere)} of {len(everywhere)}",
    }


def full_hd(rules: Rules) -> Readings:
    with _real_loop(1080) as loop:
        timings = _play(loop, rules, _RIVER)
    return {"frame_ms_p99_1080": _percentile(timings, 99), "peak_rss_mb_1080": peak_megabytes()}


def large(rules: Rules) -> Readings:
    """An arena of 128 by 64 tiles, against the one that it repeats."""
    with _real_loop() as loop:
        rules = with_large_arena(rules)
        _play(loop, rules, _RIVER)  # Or the first would pay for warming the caches.
        wide, river = (_mean(_play(loop, rules, arena)) for arena in (LARGE, _RIVER))
    return {"large_arena_frame_ms_mean": wide, "large_arena_ratio": round(wide / river, 2)}


def journey(rules: Rules) -> Readings:
    """The largest region, on the road's own screen, against as many bots in a versus arena.

    Two games take turns of half a second, so that a noisy machine slows both alike.
    """
    name = max(rules.regions, key=lambda it: len(rules.regions[it].arena.map))
    road, river = list[float](), list[float]()
    with _real_loop() as walking, _real_loop() as fighting:
        _play(fighting, rules, _RIVER)  # Or its first match would pay for warming the caches.
        session = walking.game.session
        while len(list(session.lobby.party)) < MOST_SEATS:
            session.lobby.party.add_bot("normal")
        session.preferences.overrides.change({f"modes.{JOURNEY}.region": name})
        session.lobby.visit_mode(JOURNEY)
        session.navigator.go(routes.NextMatch())
        walking.frame()  # It loads the region, behind a dissolve.
        for _ in range(_MATCHES):
            fighting.start(rules, MatchSetup(seats=bots(rules, 8), seed=1, arena=_RIVER))
            for _ in range(TICKS // _TURN):
                road += [walking.frame() for _ in range(_TURN)]
                river += [fighting.frame() for _ in range(_TURN)]
    return {
        "journey_region": name,
        "journey_frame_ms_mean": _mean(road),
        "journey_frame_ms_p99": _percentile(road, 99),
        "journey_ratio": round(_mean(road) / _mean(river), 2),
    }


def gl(rules: Rules, lines: int) -> Readings:
    """None if there is no GL."""
    try:
        with _real_loop(lines, gl=True) as loop:
            timings = _play(loop, rules, _RIVER)
    except NoGlError:
        return {f"gl_frame_ms_mean_{lines}": None}
    return {
        f"gl_frame_ms_mean_{lines}": _mean(timings),
        f"gl_frame_ms_p99_{lines}": _percentile(timings, 99),
    }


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
    timings: list[float] = []
    looks = {rules.things[thing].look for name in _HORDE if (thing := rules.enemies[name].thing)}
    with _real_loop() as loop:
        live = loop.start(rules, MatchSetup(seats=seats, mode=VILLAGE))
        while len(timings) < TICKS and live.source.result is None:
            timing, entities = loop.frame(), live.scene.frame.entities
            if sum(each.look in looks and each.pose != "die" for each in entities) >= _RAIDERS:
                timings.append(timing)
    return {
        "village_frame_ms_median": _percentile(timings, 50),
        "village_frame_ms_p99": _percentile(timings, 99),
    }


@contextmanager
def _real_loop(lines: int = 720, *, gl: bool = False) -> Iterator[RealLoop]:
    with TemporaryDirectory() as home:
        loop = RealLoop(home, lines, gl=gl)
        with closing(loop.game):
            yield loop


def _play(loop: RealLoop, rules: Rules, arena: str) -> list[float]:
    loop.start(rules, MatchSetup(seats=bots(rules, 8), seed=1, arena=arena))
    return [loop.frame() for _ in range(TICKS)]


def _mean(timings: list[float]) -> float:
    return round(statistics.fmean(timings), 2)


def _percentile(timings: list[float], percent: int) -> float:
    return round(statistics.quantiles(timings, n=100)[percent - 1], 2)
