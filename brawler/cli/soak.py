"""`brawler soak`"""

import os
from functools import partial
from typing import Annotated

import typer

from brawler.bench import soak as trial
from brawler.cli import options
from brawler.cli.batch import spread
from brawler.datafile.problem import Problem
from brawler.rules.loading.loader import load_tree
from brawler.rules.loading.overrides import RuleOverrides


def soak(
    matches: Annotated[
        int, typer.Option(min=1, max=1_000_000, help="Each takes the next seed.")
    ] = 2000,
    seed: options.Seed = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=60, help="By default, every core.")] = None,
    config: options.ConfigDir = None,
) -> None:
    """Play random matches in every mode, and check the world after every tick."""
    problems: list[Problem] = []
    overrides = RuleOverrides(load_tree(config, problems), problems)
    play = partial(trial.soak, overrides.rules, trial.hurried(overrides))
    outcomes = spread(play, range(seed, seed + matches), jobs or min(60, os.cpu_count() or 1))
    failed = [outcome for outcome in outcomes if outcome.fault]
    for outcome in failed:
        print(f"Seed {outcome.seed}: {outcome.fault}")
    ticks = sum(outcome.ticks for outcome in outcomes)
    print(f"{matches:,} matches and {ticks:,} ticks, with faults in {len(failed):,}.")
    raise typer.Exit(1 if failed else 0)
