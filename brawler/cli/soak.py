"""`brawler soak`"""

import os
from functools import partial
from typing import Annotated

import typer

from brawler.bench import soak as trial
from brawler.cli import options
from brawler.cli.batch import spread
from brawler.cli.graphics import require_pygame_ce
from brawler.datafile.folders import ExtraFolders
from brawler.datafile.problem import Problem
from brawler.rules.loading.loader import load_tree, require_folders
from brawler.rules.loading.overrides import RuleOverrides

_MATCHES, _RUNS, _FRAMES = 2000, 20, 3000


def soak(
    matches: Annotated[
        int | None,
        typer.Option(min=1, max=1_000_000, help=f"A seed for each. {_MATCHES} by default."),
    ] = None,
    monkey: Annotated[
        bool, typer.Option("--monkey", help="Press at random on the real screens instead.")
    ] = False,
    runs: Annotated[
        int | None,
        typer.Option(min=1, max=100_000, help=f"The monkey's, a seed each. {_RUNS} by default."),
    ] = None,
    frames: Annotated[
        int | None, typer.Option(min=1, help=f"In each of its runs. {_FRAMES} by default.")
    ] = None,
    seed: options.Seed = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=60, help="By default, every core.")] = None,
    config: options.ConfigDir = None,
) -> None:
    """Play random matches and check the world after every tick, or set a monkey on the screens."""
    jobs = jobs or min(60, os.cpu_count() or 1)
    if monkey and matches:
        raise options.BadInputError("The monkey counts --runs, not --matches.")
    if not monkey and (runs or frames):
        raise options.BadInputError("--runs and --frames go with --monkey.")
    if monkey:
        require_folders(config)
        require_pygame_ce()
        from brawler.cli.monkey import soak_screens

        sound = soak_screens(range(seed, seed + (runs or _RUNS)), frames or _FRAMES, jobs, config)
    else:
        sound = _soak_matches(range(seed, seed + (matches or _MATCHES)), jobs, config)
    raise typer.Exit(0 if sound else 1)


def _soak_matches(seeds: range, jobs: int, config: ExtraFolders) -> bool:
    problems: list[Problem] = []
    overrides = RuleOverrides(load_tree(config, problems), problems)
    play = partial(trial.soak, overrides.rules, trial.hurried(overrides))
    outcomes = spread(play, seeds, jobs)
    failed = [outcome for outcome in outcomes if outcome.fault]
    for outcome in failed:
        print(f"Seed {outcome.seed}: {outcome.fault}")
    ticks = sum(outcome.ticks for outcome in outcomes)
    print(f"{len(seeds):,} matches and {ticks:,} ticks, with faults in {len(failed):,}.")
    return not failed
