"""`brawler bench`"""

import json
import platform
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from typing import Annotated

import typer

from brawler.bench.fixtures import Readings
from brawler.cli.graphics import require_pygame_ce
from brawler.cli.options import Json
from brawler.cli.progress import tracked
from brawler.rules.loading.loader import shipped_rules
from brawler.rules.names import validate_name
from brawler.rules.root import Rules


def bench(
    only: Annotated[str | None, typer.Option(metavar="A,B,...", help="Just these trials.")] = None,
    in_json: Json = False,
) -> None:
    """Measure seeded bot matches, under the shipped rules. Each trial takes minutes."""
    require_pygame_ce()
    trials, rules = _trials(), shipped_rules()
    names = list(trials) if only is None else only.split(",")
    for name in names:
        validate_name("trial", name, trials)
    figures: Readings = {}
    for name in tracked(names, "Measuring", len(names)):
        # Each has a fresh process, with empty caches and a peak of memory that is its own.
        with get_context("spawn").Pool(1, signal, (SIGINT, SIG_IGN)) as pool:
            figures |= (readings := pool.apply(trials[name], (rules,)))
            pool.close()
            pool.join()
        if not in_json:  # At once, so that a run that is broken off keeps what it has.
            _print(readings)
    version: Readings = {"python": platform.python_version()}
    if in_json:
        print(json.dumps(figures | version))
    else:
        _print(version)


def _print(readings: Readings) -> None:
    for name, value in readings.items():
        print(f"{name:38} {value}", flush=True)


def _trials() -> dict[str, Callable[[Rules], Readings]]:
    from brawler.bench import (
        accounts,
        env,
        frames,
        kills,
        phones,
        rollback,
        ticks,
        whole_app,
        worst_ticks,
    )
    from brawler.bench.online import costs, server_load

    return {
        "ticks": ticks.tick_rates,
        "baseline": ticks.baseline,
        "crowding": ticks.crowding,
        "worst_ticks": worst_ticks.worst_ticks,
        "rollback": rollback.costs,
        "frames": frames.versus,
        "full_hd": frames.full_hd,
        "large": frames.large,
        "gl": partial(frames.gl, lines=720),
        "gl_4k": partial(frames.gl, lines=2160),
        "village": frames.siege,
        "journey": frames.journey,
        "phones": phones.costs,
        "online": costs.costs,
        "server": server_load.load,
        "accounts": accounts.syncing,
        "kills": kills.fifty_kills,
        "env": env.steps,
        "launch": whole_app.launch,
        "rematches": whole_app.rematches,
    }
