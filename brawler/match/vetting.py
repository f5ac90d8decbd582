"""Refuses what the simulation could not play, in words that name the cause."""

import cmath
from collections.abc import Collection

from brawler.datafile.problem import printable, suggest
from brawler.protocol.command import Command
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import MOST_SEATS, limit
from brawler.rules.modes import RANDOM
from brawler.rules.rulebook import Rules


def vet_name(kind: str, name: str | None, known: Collection[str]) -> None:
    if name is not None and name not in known:
        raise SetupError(printable(f"There is no {kind} called '{name}'. {suggest(name, known)}"))


def vet_choices(rules: Rules, mode: str | None, arena: str | None) -> None:
    vet_name("mode", mode, rules.modes.by_id())
    vet_name("arena", arena, [*rules.arenas, RANDOM])


def vet_setup(rules: Rules, setup: MatchSetup) -> None:
    vet_choices(rules, setup.mode, setup.arena)
    numbers = [seat.seat for seat in setup.seats]
    if not 2 <= len(numbers) <= MOST_SEATS:
        raise SetupError(f"A match needs 2 to {MOST_SEATS} fighters, not {len(numbers)}.")
    if len(set(numbers) & set(range(MOST_SEATS))) < len(numbers):
        raise SetupError(f"Each seat needs its own number, from 0 to {MOST_SEATS - 1}.")
    for seat in setup.seats:
        vet_name("class", seat.class_id, rules.classes)
        vet_name("bot skill", seat.skill, rules.bots)
        if seat.team is not None and not 1 <= seat.team <= MOST_SEATS:
            raise SetupError(f"Teams are numbered from 1 to {MOST_SEATS}, not {seat.team}.")
        if not 0.1 <= seat.health <= 10:
            raise SetupError(f"A health handicap is from 0.1 to 10, not {seat.health}.")
    teams = {seat.team for seat in setup.seats}
    if len(teams) == 1 and None not in teams:
        raise SetupError("Everyone is on one team.")


def vet_command(command: Command) -> Command:
    """No stick goes past its rim, whoever sends it."""
    if not (cmath.isfinite(command.move) and cmath.isfinite(command.aim)):
        raise ValueError(f"A command's move and aim must be finite: {command}")
    return command._replace(move=limit(command.move, 1)) if abs(command.move) > 1 else command
