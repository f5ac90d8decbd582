"""`brawler arena rate`"""

import json
from functools import partial
from typing import Annotated

import typer

from brawler.cli import options
from brawler.cli.arena.report import as_json, print_ratings
from brawler.cli.batch import spread
from brawler.datafile.node import snake_case
from brawler.match.rating.figures import Played, figures_of
from brawler.match.rating.fixtures import SCRIPT_PLAYERS, SCRIPTS, trial, usual_players
from brawler.match.rating.trial import play_trial
from brawler.match.validation import validate_setup
from brawler.protocol.units import MOST_SEATS
from brawler.rules.loading.loader import load_rules
from brawler.rules.maps.arena_draw import possible_arenas
from brawler.rules.names import validate_name


def rate(
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID...]", help="By default, Survival's."),
    ] = None,
    matches: Annotated[int, typer.Option(min=1, max=2000, help="In each arena.")] = 12,
    seed: options.Seed = 1,
    players: Annotated[
        int | None,
        typer.Option(min=2, max=MOST_SEATS, help="By default, the middle of its head count."),
    ] = None,
    skill: Annotated[str, typer.Option(help="The bots' skill.")] = "normal",
    scripts: Annotated[
        bool, typer.Option("--scripts", help="Also play as many with each one-trick script.")
    ] = False,
    jobs: Annotated[int, typer.Option(min=1, max=60, help="Processes to share the work.")] = 1,
    config: options.ConfigDir = None,
    in_json: options.Json = False,
) -> None:
    """Play Survival between bots, and show how they fare in each arena."""
    rules, skill = load_rules(config), snake_case(skill)
    arenas = list(
        dict.fromkeys(map(snake_case, ids) if ids else possible_arenas(rules, "survival"))
    )
    for arena in arenas:
        validate_name("arena", arena, rules.arenas)
    plan = [
        (arena, script, trial(rules, arena, count, skill, seed + index, script))
        for arena in arenas
        for script in (None, *SCRIPTS * scripts)
        for count in [SCRIPT_PLAYERS if script else players or usual_players(rules, arena)]
        for index in range(matches)
    ]
    trials = [each for _, _, each in plan]
    for each in trials[::matches]:
        validate_setup(rules, each.setup)
    outcomes = spread(partial(play_trial, rules), trials, jobs)
    played = [
        Played(arena, outcome, script, any(seat in each.tricks for seat in outcome.winners))
        for (arena, script, each), outcome in zip(plan, outcomes, strict=True)
    ]
    each_arena = {
        arena: figures_of(rules, [each for each in played if each.arena == arena])
        for arena in arenas
    }
    overall = figures_of(rules, played)
    if in_json:
        by_id = {arena: as_json(figures) for arena, figures in each_arena.items()}
        print(json.dumps({"arenas": by_id, "overall": as_json(overall)}))
    else:
        print_ratings(each_arena, overall)
