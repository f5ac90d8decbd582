"""`brawler balance`"""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from brawler.cli import options
from brawler.cli.batch import play_all
from brawler.datafile.node import snake_case
from brawler.match.balance import BalanceRun, fixtures
from brawler.rules.loading.loader import load_rules, shipped_rules
from brawler.rules.names import validate_name
from brawler.rules.root import Rules


def balance(
    matches: Annotated[int, typer.Option(min=1, max=10_000, help="For each pairing.")] = 4,
    classes: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="Only their pairings.")
    ] = None,
    skill: Annotated[str, typer.Option(help="The bots' skill.")] = "hard",
    seed: options.Seed = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=60, help="By default, every core.")] = None,
    config: options.ConfigDir = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a report.")] = None,
    in_json: options.Json = False,
) -> None:
    """Play survival duels between every two classes, and show who wins."""
    from brawler.cli.balance_report import as_html, as_json, print_balance

    rules = load_rules(config)
    chosen = list(
        dict.fromkeys(map(snake_case, classes.split(",")) if classes is not None else rules.classes)
    )
    for name in chosen:
        validate_name("class", name, rules.classes)
    validate_name("bot skill", skill, rules.bots)
    if html and (html.is_dir() or not html.parent.is_dir()):
        raise options.BadInputError(
            f"Cannot write {html}: it must be a file in a folder that exists."
        )

    def play(under: Rules, names: Sequence[str]) -> BalanceRun:
        setups = fixtures(under, names, matches, seed, skill if skill in under.bots else "hard")
        return BalanceRun(
            under, names, play_all(under, setups, jobs or min(60, os.cpu_count() or 1))
        )

    run, before = play(rules, chosen), None
    if config:
        shipped = shipped_rules()
        before = play(shipped, [name for name in chosen if name in shipped.classes])
    if in_json:
        print(json.dumps(as_json(run) | ({"shipped": as_json(before)} if before else {})))
    else:
        print_balance(run, before)
    if html:
        try:
            html.write_text(as_html(run, before), encoding="utf-8")
        except OSError as error:
            raise options.BadInputError(f"Cannot write {html}: {error.strerror}.") from None
