"""Refuses what the simulation could not play, in words that name the cause."""

import cmath
import math
from typing import Any

from brawler.datafile.problem import DataError, printable
from brawler.mapmaking.generator import with_generated_arena
from brawler.protocol.command import ACTIONS, Action, Command
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import MOST_SEATS, Vec, limit
from brawler.rules.composing.mutator_sets import why_not
from brawler.rules.composing.patches import MOST_LAID
from brawler.rules.loading.patching import with_limits, with_rule_changes
from brawler.rules.match import GENERATED, RANDOM
from brawler.rules.names import validate_name
from brawler.rules.root import Rules
from brawler.sim.match_rules import mode_rules, mutators_for
from brawler.sim.mode import MODES

_TOO_LONG_TO_SQUARE = 1e100


def validate_choices(rules: Rules, mode: str | None, arena: str | None) -> None:
    validate_name("mode", mode, rules.modes)
    validate_name("arena", arena, [*rules.arenas, RANDOM, GENERATED])


def validate_setup(rules: Rules, setup: MatchSetup) -> None:
    validate_choices(rules, setup.mode, setup.arena)
    numbers = [seat.seat for seat in setup.seats]
    if len(numbers) > MOST_SEATS:
        raise SetupError(f"A match needs 2 to {MOST_SEATS} fighters, not {len(numbers)}.")
    if len(set(numbers) & set(range(MOST_SEATS))) < len(numbers):
        raise SetupError(f"Each seat needs its own number, from 0 to {MOST_SEATS - 1}.")
    for seat in setup.seats:
        validate_name("class", seat.class_id, rules.classes)
        validate_name("bot skill", seat.skill, rules.bots)
        if seat.team is not None and not 1 <= seat.team <= MOST_SEATS:
            raise SetupError(f"Teams are numbered from 1 to {MOST_SEATS}, not {seat.team}.")
        if not 0.1 <= seat.health <= 10:
            raise SetupError(f"A health handicap is from 0.1 to 10, not {seat.health}.")
        if seat.experience is not None and seat.experience < 0:
            raise SetupError(f"Experience is 0 or more, not {seat.experience}.")
        for patch in seat.patches:
            validate_name("patch", patch, rules.all_patches)
    rules = with_generated_arena(with_mutators(limited(rules, setup), setup), setup)
    own = mode_rules(rules, setup)
    MODES[own.kind].validate(rules, own, setup)


def limited(rules: Rules, setup: MatchSetup) -> Rules:
    try:
        return with_limits(rules, setup.limits)
    except DataError as error:
        raise SetupError(str(error)) from None


def with_mutators(rules: Rules, setup: MatchSetup) -> Rules:
    """Raises SetupError if they cannot be played together, or in this mode."""
    if isinstance(setup.mutators, str):
        raise SetupError(f"Mutators are a tuple of ids, as in ({setup.mutators!r},).")
    names, mode = mutators_for(rules, setup), mode_rules(rules, setup)
    if len(set(names)) > MOST_LAID:
        raise SetupError(f"At most {MOST_LAID} mutators can be on at once.")
    for name in names:
        validate_name("mutator", name, rules.mutators)
    if cause := why_not(rules.mutators, names, mode):
        raise SetupError(printable(cause))
    try:
        return with_rule_changes(rules, names)
    except DataError as error:
        raise SetupError(f"These mutators do not go together: {error}") from None


def validate_command(command: Command) -> Command:
    """No stick goes past its rim, whoever sends it. Raises ValueError or TypeError."""
    try:
        move, aim, pressed, held = command.move, command.aim, command.pressed, command.held
    except AttributeError:
        raise TypeError(f"A seat is given a Command, not {command!r}.") from None
    # Adding 0j turns -0.0 into 0.0, as the input log does. The sign could tip an angle.
    move, aim = limit(_stick("move", move), 1) + 0j, _stick("aim", aim) + 0j
    return Command(move, aim, _actions("pressed", pressed), _actions("held", held))


def _stick(name: str, given: Any) -> Vec:
    """A pair, such as a tuple or pygame's Vector2, is x and y."""
    if type(given) is complex and -1 <= given.real <= 1 and -1 <= given.imag <= 1:
        return given
    try:
        x, y = given if hasattr(given, "__len__") else (given or 0, 0)
        stick = complex(x) + complex(0, y)
    except (TypeError, ValueError, OverflowError):
        raise TypeError(f"A command's {name} is x + yj or (x, y), not {given!r}.") from None
    if not cmath.isfinite(stick):
        raise ValueError(f"A command's {name} must be finite, not {given!r}.")
    longest = max(math.fabs(stick.real), math.fabs(stick.imag))
    return stick / longest if longest > _TOO_LONG_TO_SQUARE else stick


def _actions(name: str, given: Any) -> frozenset[Action]:
    """One action stands for a set of one."""
    if type(given) is frozenset and not given:
        return given
    try:
        return frozenset(map(Action, [given] if isinstance(given, str) and given else given or ()))
    except (TypeError, ValueError):
        known = ", ".join(ACTIONS)
        raise ValueError(f"A command's {name} holds actions ({known}), not {given!r}.") from None
