"""Reads the flags, and plays the league under the rules in force and under the shipped ones."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from brawler.cli import options
from brawler.cli.balance.baseline import baseline
from brawler.cli.balance.report import Report, as_json
from brawler.cli.batch import play_all
from brawler.datafile.node import snake_case
from brawler.match.balance import BalanceRun
from brawler.match.balance_fixtures import League, fixtures
from brawler.match.user_bots import parse_bots
from brawler.match.validation import validate_choices
from brawler.protocol.setup import SetupError
from brawler.protocol.units import MOST_SEATS
from brawler.rules.loading.loader import load_rules
from brawler.rules.names import validate_name
from brawler.rules.root import Rules

_USUAL_MEETINGS = 4


def balance(
    players: Annotated[
        int | None,
        typer.Option(min=2, max=MOST_SEATS, help="By default, the fewest that the mode takes."),
    ] = None,
    mode: options.ModeId = "survival",
    arena: options.ArenaId = None,
    matches: Annotated[
        int | None,
        typer.Option(min=1, max=10_000, help="For each pairing. By default, 4 for each rival."),
    ] = None,
    classes: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="Only their pairings.")
    ] = None,
    skill: Annotated[
        str | None, typer.Option(help="By default, hard bots in duels and normal ones in crowds.")
    ] = None,
    bot: options.UserBotFlags = None,
    seed: options.Seed = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=60, help="By default, every core.")] = None,
    config: options.ConfigDir = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a report.")] = None,
    in_json: options.Json = False,
) -> None:
    """Play every class against every other, in duels or crowds, and show who wins."""
    from brawler.cli.balance.pages import as_html, print_report

    rules, mode, arena = load_rules(config), snake_case(mode or ""), options.as_id(arena)
    validate_choices(rules, mode, arena)
    chosen = list(
        dict.fromkeys(map(snake_case, classes.split(",")) if classes is not None else rules.classes)
    )
    for name in chosen:
        validate_name("class", name, rules.classes)
    players = players or max(2, rules.modes[mode].seats[0])
    skill = _usual_skill(players) if skill is None else skill
    validate_name("bot skill", skill, rules.bots)
    if html and (html.is_dir() or not html.parent.is_dir()):
        raise options.BadInputError(
            f"Cannot write {html}: it must be a file in a folder that exists."
        )

    league = League(mode, arena, players, skill, matches or _USUAL_MEETINGS * (players - 1), seed)
    league = league._replace(bots=parse_bots(bot or ()))
    jobs = jobs or min(60, os.cpu_count() or 1)
    run = _play(rules, league, chosen, jobs)
    before, comparison = _compare(rules, league, run, jobs, bool(config))
    report = Report(league, rules.modes[mode].name, run, before, comparison)
    if in_json:
        print(json.dumps(as_json(report)))
    else:
        print_report(report)
    if html:
        try:
            html.write_text(as_html(report), encoding="utf-8")
        except OSError as error:
            raise options.BadInputError(f"Cannot write {html}: {error.strerror}.") from None


def _usual_skill(players: int) -> str:
    return "hard" if players == 2 else "normal"


def _play(rules: Rules, league: League, classes: Sequence[str], jobs: int) -> BalanceRun:
    setups = fixtures(rules, league, classes)
    return BalanceRun(
        rules, classes, zip(setups, play_all(rules, setups, jobs, league.bots), strict=True)
    )


def _compare(
    rules: Rules, league: League, run: BalanceRun, jobs: int, asked: bool
) -> tuple[BalanceRun | None, str]:
    """The same league under the shipped rules, and a line that says what came of that.

    `--config` asks for their figures even when it changes nothing.
    """
    shipped, blind_spot = baseline()
    aside = f" {blind_spot}".rstrip()
    if shipped is None:
        return None, "Nothing to compare with: the shipped rules do not load by themselves."
    if shipped.model_dump_json() == rules.model_dump_json():
        before = run if asked else None
        return before, f"Nothing to compare with: these are the shipped rules.{aside}"
    if league.skill not in shipped.bots:
        league = league._replace(skill=_usual_skill(league.players))
    try:
        before = _play(shipped, league, [it for it in run.names if it in shipped.classes], jobs)
    except SetupError as error:
        return None, f"Nothing to compare with in the shipped rules. {error}"
    if not any(before.showings.values()):
        return before, "Nothing to compare with: fewer than two of these classes are shipped."
    return before, f"A signed figure is the change from the shipped rules, in points.{aside}"
