"""`brawler mode rate`"""

import json
from functools import partial
from typing import Annotated

import typer

from brawler.cli import options
from brawler.cli.batch import spread
from brawler.datafile.node import snake_case
from brawler.datafile.problem import printable
from brawler.match.rating import mode_figures
from brawler.match.validation import validate_setup
from brawler.protocol.units import MOST_SEATS
from brawler.rules.loading.loader import load_rules
from brawler.rules.names import validate_name

_HEAD_COUNTS = (2, 4, 8)


def rate(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID...]", help="By default, every versus mode.")
    ] = None,
    matches: Annotated[int, typer.Option(min=1, max=2000, help="At each head count.")] = 10,
    seed: options.Seed = 1,
    players: Annotated[
        int | None, typer.Option(min=2, max=MOST_SEATS, help="By default 2, 4 and 8.")
    ] = None,
    skill: Annotated[str, typer.Option(help="The bots' skill.")] = "normal",
    brawlers: Annotated[
        bool,
        typer.Option("--brawlers", help="Also play as many in which half the bots only brawl."),
    ] = False,
    jobs: Annotated[int, typer.Option(min=1, max=60, help="Processes to share the work.")] = 1,
    config: options.ConfigDir = None,
    in_json: options.Json = False,
) -> None:
    """Play each mode between bots, and show how long its matches are and how they end."""
    rules, skill = load_rules(config), snake_case(skill)
    versus = [name for name, mode in rules.modes.items() if not mode.cooperative]
    names = list(dict.fromkeys(map(snake_case, ids) if ids else versus))
    validate_name("bot skill", skill, rules.bots)
    for name in names:
        validate_name("versus mode", name, versus)
        if players:
            validate_setup(rules, mode_figures.fixture(rules, name, players, skill, seed))
    rules = mode_figures.with_brawlers(rules, skill)
    rows = [
        (name, count)
        for name in names
        for count in ([players] if players else _HEAD_COUNTS)
        if count in rules.modes[name].seats
    ]
    usual = [
        mode_figures.fixture(rules, *row, skill, seed + it) for row in rows for it in range(matches)
    ]
    mixed = [mode_figures.against_brawlers(rules, setup) for setup in usual if brawlers]
    outcomes = spread(partial(mode_figures.play, rules), [*usual, *mixed], jobs)
    lots = [outcomes[first : first + matches] for first in range(0, len(outcomes), matches)]
    figures = {
        row: mode_figures.figures_of(lots[index], lots[len(rows) + index] if brawlers else ())
        for index, row in enumerate(rows)
    }
    if in_json:
        keyed = [{"mode": name, "players": n} | it._asdict() for (name, n), it in figures.items()]
        print(json.dumps({"modes": keyed}))
        return
    print(f"{'Mode':16}Players  Median  Ended before the clock" + "  Beat brawlers" * brawlers)
    for (name, count), (seconds, by_goal, beat) in figures.items():
        line = (
            f"{printable(rules.modes[name].name)[:15]:16}{count:7}{seconds:6.0f} s{by_goal:24.0%}"
        )
        print(line if beat is None else f"{line}{beat:15.0%}")
