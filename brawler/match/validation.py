"""Refuses what the simulation could not play, in words that name the cause."""

import cmath

from brawler.datafile.problem import DataError, printable
from brawler.protocol.command import ACTIONS, Command
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import MOST_SEATS, limit
from brawler.rules.loading.patching import with_rule_changes
from brawler.rules.match import RANDOM
from brawler.rules.names import validate_name
from brawler.rules.root import Rules
from brawler.sim.match_rules import mode_rules, mutators_for
from brawler.sim.mode import MODES

_ACTIONS = frozenset(ACTIONS)


def validate_choices(rules: Rules, mode: str | None, arena: str | None) -> None:
    validate_name("mode", mode, rules.modes)
    validate_name("arena", arena, [*rules.arenas, RANDOM])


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
    rules = with_mutators(rules, setup)
    own = mode_rules(rules, setup)
    MODES[own.kind].validate(rules, own, setup)


def with_mutators(rules: Rules, setup: MatchSetup) -> Rules:
    """Raises SetupError if they cannot be played together, or in this mode."""
    if isinstance(setup.mutators, str):
        raise SetupError(f"Mutators are a tuple of ids, as in ({setup.mutators!r},).")
    names, mode = mutators_for(rules, setup), mode_rules(rules, setup)
    for name in names:
        validate_name("mutator", name, rules.mutators)
        if rules.mutators[name].versus_only and mode.cooperative:
            cause = f"{rules.mutators[name].name} is for fighting one another, not for {mode.name}."
            raise SetupError(printable(cause))
    try:
        return with_rule_changes(rules, names)
    except DataError as error:
        raise SetupError(f"These mutators do not go together: {error}") from None


def validate_command(command: Command) -> Command:
    """No stick goes past its rim, whoever sends it."""
    if not (cmath.isfinite(command.move) and cmath.isfinite(command.aim)):
        raise ValueError(f"A command's move and aim must be finite: {command}")
    # Adding 0j turns -0.0 into 0.0, as the input log does. The sign could tip an angle.
    move, aim = limit(complex(command.move), 1) + 0j, complex(command.aim) + 0j
    pressed, held = _ACTIONS.intersection(command.pressed), _ACTIONS.intersection(command.held)
    return Command(move, aim, pressed, held)
