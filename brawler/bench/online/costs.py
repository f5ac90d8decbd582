"""What playing online costs a sofa: eight fighters on two, against the same eight on one."""

from collections import Counter
from statistics import median
from typing import Any

from msgspec.structs import replace

from brawler.bench.fixtures import Readings
from brawler.bench.online.plan import Plan
from brawler.bench.online.processes import Processes
from brawler.bench.online.series import Trial
from brawler.protocol.units import MOST_SEATS
from brawler.rules.root import Rules

_LINE, _REPEATS = Trial(trip=0.08, loss=0.02, direct=True).weather, 2
_FIGHT = Plan(
    rules={
        "match.mode": "deathmatch",
        "match.arena": "river_crossing",
        "match.rounds": 1,
        "match.closing.duration": 1,
        "modes.deathmatch.time": 20,
    },
    pads=MOST_SEATS,
    waits_for=MOST_SEATS,
    paints=True,
    last_screen="results",
    longest=120,
)
_Figures = dict[str, Any]


def costs(rules: Rules) -> Readings:
    """Only the sofa that is measured paints, since each would have a machine of its own."""
    runs = [(_alone(), _together(host=True), _together(host=False)) for _ in range(_REPEATS)]
    readings: Readings = {"local_frame_ms": round(median(_frame_ms(it[0]) for it in runs), 2)}
    for place, role in ((1, "host"), (2, "guest")):
        own = [run[place] for run in runs]
        total = Counter({key: sum(it[key] for it in own) for key in ("waits", "frames")})
        depths = sum(
            (Counter({int(k): n for k, n in it["rollbacks"].items()}) for it in own), Counter()
        )
        ratios = [_frame_ms(run[place]) / _frame_ms(run[0]) for run in runs]
        readings |= {
            f"{role}_frame_ratio": round(median(ratios), 2),
            f"{role}_frames_waiting_percent": round(100 * total["waits"] / total["frames"], 2),
            f"{role}_kb_a_second": round(
                max(it["bytes_sent"] / it["seconds"] for it in own) / 1000, 1
            ),
            f"{role}_input_delay_ticks": max(it["longest_delay"] for it in own),
            f"{role}_rollback_ticks_median": median(depths.elements()),
            f"{role}_rollback_ticks_max": max(depths),
        }
    return readings


def _alone() -> _Figures:
    with Processes() as run:
        return run.sofa(_FIGHT).wait_for("sofa_done")


def _together(*, host: bool) -> _Figures:
    half = replace(_FIGHT, pads=MOST_SEATS // 2)
    with Processes() as run:
        one = run.sofa(replace(half, host=True, paints=host))
        code = run.code_through_link(one.wait_for("room_opened")["code"], _LINE)
        other = run.sofa(replace(half, join=code, seed=5, rules={}, waits_for=99, paints=not host))
        return (one if host else other).wait_for("sofa_done")


def _frame_ms(figures: _Figures) -> float:
    return float(1000 * figures["cpu"] / figures["frames"])
