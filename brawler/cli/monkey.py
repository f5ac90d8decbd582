"""`brawler soak --monkey`"""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import active_children, get_context, parent_process
from threading import Thread

from brawler.app.game import Game
from brawler.app.shell.launch import Launch
from brawler.app.shell.trace import Trace
from brawler.bench.monkey.run import MonkeyResult, run_monkey
from brawler.cli.graphics import make_renderer
from brawler.cli.play import rule_overrides
from brawler.datafile.folders import ExtraFolders


def soak_screens(seeds: range, frames: int, jobs: int, config: ExtraFolders) -> bool:
    """Each seed is reported as it ends, so that a broken-off soak can go on. False on a fault."""
    frames_by_route: Counter[str] = Counter()
    faults = 0
    for result in _results(partial(run_monkey, partial(open_game, config), frames), seeds, jobs):
        print(f"Seed {result.seed}: {result.fault or f'{result.frames:,} frames'}", flush=True)
        frames_by_route.update(result.frames_by_route)
        faults += result.fault is not None
    print("\nFrames on each screen")
    for route, count in frames_by_route.items():
        print(f"  {route:<16}{count:>10,}{'' if count else '  never reached'}")
    print(f"Seeds {seeds[0]} to {seeds[-1]}, with faults in {faults:,}.")
    return not faults


def open_game(config: ExtraFolders, launch: Launch) -> Game:
    """As `brawler` opens it."""
    overrides, refusal = rule_overrides(config)
    launch = replace(launch, config=config, problems=refusal.problems if refusal else ())
    return Game(launch, overrides, make_renderer(config), Trace())


def _results(run: Callable[[int], MonkeyResult], seeds: range, jobs: int) -> Iterator[MonkeyResult]:
    if (jobs := min(jobs, len(seeds))) == 1:
        yield from map(run, seeds)
        return
    # The workers of a `Pool` may not start the process that makes a GIF.
    with ProcessPoolExecutor(jobs, get_context("spawn"), _end_with_parent) as workers:
        try:
            yield from workers.map(run, seeds)
        except KeyboardInterrupt:
            for worker in active_children():  # Or leaving would wait for the seeds in play.
                worker.kill()
            raise


def _end_with_parent() -> None:
    """A worker would otherwise wait for ever for a command that was killed."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()
