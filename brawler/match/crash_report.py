"""A crash report: all that is needed to play a match again, to the tick at which it failed."""

import json
import platform
from dataclasses import asdict, fields
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from brawler.match.input_log import Input
from brawler.match.match import Match
from brawler.protocol.command import (
    Action,
    Buy,
    ChangeClass,
    Command,
    Give,
    Order,
    SetController,
    SpawnThing,
)
from brawler.protocol.setup import MatchSetup
from brawler.rules.root import ReplaceRules, Rules

_ORDERS = {kind.__name__: kind for kind in (Buy, ChangeClass, SpawnThing, Give, SetController)}


def write_report(match: Match, traceback: str) -> str:
    return json.dumps(
        {
            "format": 1,
            "traceback": traceback.splitlines(),
            "version": version("brawler"),
            "platform": f"{platform.platform()}, Python {platform.python_version()}",
            "tick": match.tick,
            "setup": asdict(match.setup),
            "rules": _dump_rules(match.first_rules),
            "log": [
                (
                    tick,
                    {seat: _dump_command(each) for seat, each in commands.items()},
                    list(map(_dump_order, orders)),
                )
                for tick, commands, orders in match.log.since(0)
            ],
        }
    )


def read_report(text: str) -> tuple[Match, list[Input], int]:
    """The match at its start, its inputs, and the tick that failed. Raises ValueError."""
    try:
        report = json.loads(text)
        setup = TypeAdapter(MatchSetup).validate_python(report["setup"])
        match = Match(Rules.model_validate(report["rules"]), setup)
        log = [
            Input(
                tick,
                {int(seat): _command(*each) for seat, each in commands.items()},
                tuple(map(_order, orders)),
            )
            for tick, commands, orders in report["log"]
        ]
        return match, log, int(report["tick"])
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(repr(error)) from None


def _dump_rules(rules: Rules) -> dict[str, Any]:
    return rules.model_dump(mode="json", exclude_unset=True)


def _dump_command(command: Command) -> tuple[object, ...]:
    return repr(command.move), repr(command.aim), sorted(command.pressed), sorted(command.held)


def _command(move: str, aim: str, pressed: list[str], held: list[str]) -> Command:
    return Command(
        complex(move), complex(aim), frozenset(map(Action, pressed)), frozenset(map(Action, held))
    )


def _dump_order(order: Order) -> tuple[str, object]:
    if isinstance(order, ReplaceRules):
        return ReplaceRules.__name__, _dump_rules(order.rules)
    return type(order).__name__, [getattr(order, field.name) for field in fields(order)]


def _order(stored: tuple[str, Any]) -> Order:
    name, details = stored
    if name == ReplaceRules.__name__:
        return ReplaceRules(Rules.model_validate(details))
    order: Order = _ORDERS[name](*details)
    return order
