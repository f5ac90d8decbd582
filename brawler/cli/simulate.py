"""`brawler simulate`"""

import json
from collections import Counter
from dataclasses import replace
from typing import Annotated

import typer

from brawler.cli import options
from brawler.cli.batch import play_all
from brawler.cli.scoreboard import as_json, print_scoreboard
from brawler.datafile.problem import printable
from brawler.rules.loader import load_rules

_MOST_SCOREBOARDS = 5


def simulate(
    classes: options.Classes = None,
    skill: options.Skills = "normal",
    teams: options.Teams = None,
    mode: options.ModeId = None,
    arena: options.ArenaId = None,
    seed: options.Seed = 1,
    matches: Annotated[int, typer.Option(min=1, max=100_000, help="Each takes the next seed.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, max=60, help="Processes to share the work.")] = 1,
    config: options.ConfigDir = None,
    in_json: options.Json = False,
) -> None:
    """Play matches between bots, with no window."""
    rules = load_rules(config)
    setup = options.bot_setup(rules, classes, skill, teams, mode, arena, seed)
    tallies = play_all(rules, [replace(setup, seed=seed + index) for index in range(matches)], jobs)
    if in_json:
        print(json.dumps({"matches": [as_json(tally) for tally in tallies]}))
        return
    if matches <= _MOST_SCOREBOARDS:
        for tally in tallies:
            print_scoreboard(rules, tally)
    if matches > 1:
        wins = Counter(seat for tally in tallies for seat in tally.result.winners)
        for seat in setup.seats:
            who = printable(f"{seat.skill} {seat.class_id}")
            print(f"Seat {seat.seat} ({who}) won {wins[seat.seat]} of {matches}.")
