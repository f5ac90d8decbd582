"""Bots that users write: a function of a `Perception`, or a class whose instances are."""

import re
import sys
import traceback
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any, NamedTuple

from brawler.datafile.problem import printable
from brawler.match.validation import validate_command
from brawler.protocol.command import IDLE, Command
from brawler.protocol.perception import Perception
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import MOST_SEATS


class UserBot(NamedTuple):
    """Only where to find it, so that another process can too."""

    seat: int
    path: Path
    name: str


def parse_bots(flags: Iterable[str]) -> tuple[UserBot, ...]:
    """Raises SetupError, also if one cannot be loaded."""
    bots: dict[int, UserBot] = {}
    for flag in flags:
        if (
            not (found := re.fullmatch(r"([0-9])=(.+):(\w+)", flag.strip()))
            or int(found[1]) >= MOST_SEATS
        ):
            words = f"--bot takes SEAT=FILE.py:NAME, with a seat from 0 to {MOST_SEATS - 1}"
            raise SetupError(printable(f"{words}, not '{flag}'."))
        bot = UserBot(int(found[1]), Path(found[2]).expanduser().absolute(), found[3])
        if bots.setdefault(bot.seat, bot) is not bot:
            raise SetupError(f"--bot names seat {bot.seat} twice.")
        _loaded(bot.path, bot.name)
    return tuple(bots.values())


def _to_stderr(words: str) -> None:
    print(words, file=sys.stderr)


class UserBots:
    """For one match. A bot that raises is told of once, and its fighter then stands still."""

    def __init__(self, bots: Iterable[UserBot], report: Callable[[str], None] = _to_stderr) -> None:
        self._waiting, self._report = list(bots), report
        self._brains: dict[UserBot, Callable[[Perception], Any]] = {}

    def commands(self, perceive: Callable[[int], Perception | None]) -> dict[int, Command]:
        seen = [(bot, perceive(bot.seat)) for bot in self._waiting]
        return {bot.seat: self._ask(bot, sees) for bot, sees in seen if sees}

    def _ask(self, bot: UserBot, sees: Perception) -> Command:
        try:
            if bot not in self._brains:
                made = _loaded(bot.path, bot.name)
                self._brains[bot] = made() if isinstance(made, type) else made
            command = self._brains[bot](sees)
            return IDLE if command is None else validate_command(command)
        except (Exception, SystemExit) as error:
            self._waiting.remove(bot)
            self._report(
                f"The bot in seat {bot.seat} has stopped. {_explained(bot.path, error, bot.name)}"
            )
            return IDLE


@cache
def _loaded(path: Path, name: str) -> Any:
    if not path.is_file():
        raise SetupError(printable(f"There is no bot's file {path}."))
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # For the files beside it.
    module_name = f"user_bot_{len(sys.modules)}"
    spec = spec_from_loader(module_name, SourceFileLoader(module_name, str(path)))
    assert spec
    assert spec.loader
    sys.modules[module_name] = module = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise SetupError(_explained(path, error, name)) from None
    if not callable(found := getattr(module, name, None)):
        raise SetupError(printable(f"{path.name} has no function or class '{name}'."))
    return found


def _explained(path: Path, error: BaseException, name: str) -> str:
    """At its last line in the user's own folder."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [(it.filename, it.lineno) for it in frames if Path(it.filename).parent == path.parent]
    if isinstance(error, SyntaxError):
        own = [(error.filename or str(path), error.lineno)]
    where = "{}:{}".format(*own[-1]) if own else f"{path}: {name}"
    return printable(f"{where}: {type(error).__name__}: {error}"[:600])


def with_user_bots(setup: MatchSetup, bots: Collection[UserBot]) -> MatchSetup:
    """Their seats are taken from the game's own bots. Raises SetupError."""
    numbers = {bot.seat for bot in bots}
    if strays := numbers - {seat.seat for seat in setup.seats}:
        raise SetupError(
            f"--bot names seat {min(strays)}, but the seats are 0 to {len(setup.seats) - 1}."
        )
    seats = (replace(seat, skill=None) if seat.seat in numbers else seat for seat in setup.seats)
    return replace(setup, seats=tuple(seats))
