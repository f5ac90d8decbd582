"""`brawler simulate`"""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from brawler.app.replays.recording import AFTERMATH, Recording
from brawler.cli import options
from brawler.cli.batch import play_all
from brawler.cli.scoreboard import as_json, print_scoreboard
from brawler.datafile.problem import printable
from brawler.match.match import Match
from brawler.protocol.units import ticks
from brawler.rules.loading.loader import load_rules

_MOST_SCOREBOARDS = 5


def simulate(
    classes: options.Classes = None,
    skill: options.Skills = "normal",
    teams: options.Teams = None,
    mode: options.ModeId = None,
    arena: options.ArenaId = None,
    mutators: options.Mutators = None,
    seed: options.Seed = 1,
    matches: Annotated[int, typer.Option(min=1, max=100_000, help="Each takes the next seed.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, max=60, help="Processes to share the work.")] = 1,
    config: options.ConfigDir = None,
    save_replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Of the first match.")
    ] = None,
    in_json: options.Json = False,
) -> None:
    """Play matches between bots, with no window."""
    rules = load_rules(config)
    setup = options.bot_setup(rules, classes, skill, teams, mode, arena, seed, mutators)
    if save_replay:
        _save_replay(Match(rules, setup), save_replay)
    all_stats = play_all(
        rules, [replace(setup, seed=seed + index) for index in range(matches)], jobs
    )
    if in_json:
        print(json.dumps({"matches": [as_json(stats) for stats in all_stats]}))
        return
    if matches <= _MOST_SCOREBOARDS:
        for stats in all_stats:
            print_scoreboard(rules, stats)
    if matches > 1:
        wins = Counter(seat for stats in all_stats for seat in stats.result.winners)
        for seat in setup.seats:
            who = printable(f"{seat.skill} {seat.class_id}")
            print(f"Seat {seat.seat} ({who}) won {wins[seat.seat]} of {matches}.")


def _save_replay(match: Match, path: Path) -> None:
    try:
        with path.open("wb") as file:
            recording = Recording(match, file)
            while (result := match.result) is None or match.tick <= result.ticks + ticks(AFTERMATH):
                events = match.step()
                recording.add(match.frame(), events)
            recording.end()
    except OSError as error:
        cause = f"The replay cannot be saved: {error.strerror}."
        raise options.BadInputError(f"{path}: {cause}") from None
