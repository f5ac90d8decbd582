"""Refuses what the simulation could not play, in words that name the cause."""

import cmath
from collections.abc import Collection

from brawler.datafile.problem import printable, suggest
from brawler.protocol.command import ACTIONS, Command
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import MOST_SEATS, limit
from brawler.protocol.village import RunSave
from brawler.rules.modes import RANDOM
from brawler.rules.root import Rules
from brawler.sim.create_world import mode_id
from brawler.sim.modes import MODES

_ACTIONS = frozenset(ACTIONS)


def validate_name(kind: str, name: str | None, known: Collection[str]) -> None:
    if name is not None and name not in known:
        raise SetupError(printable(f"There is no {kind} called '{name}'. {suggest(name, known)}"))


def validate_choices(rules: Rules, mode: str | None, arena: str | None) -> None:
    validate_name("mode", mode, rules.modes.by_id())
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
    if validate_seats := MODES[mode_id(rules, setup)].validate_seats(rules, setup.seats):
        raise SetupError(validate_seats)
    if setup.dawn:
        validate_save(rules, setup.dawn)


def validate_save(rules: Rules, dawn: RunSave) -> None:
    """The rules may have changed since the run was saved."""
    village = rules.village
    if dawn.wave < 1 or not all(1 <= work.health <= 100 for work in dawn.works):
        raise SetupError("The saved run holds a number that is out of range.")
    for work in dawn.works:
        validate_name("building", work.thing, village.works)
    for hero in dawn.heroes:
        validate_name("power", hero.power, village.powers)
        for upgrade, _ in hero.upgrades:
            validate_name("upgrade", upgrade, village.upgrades)
        for skill in hero.skills:
            validate_name("skill", skill, village.scrolls)


def validate_command(command: Command) -> Command:
    """No stick goes past its rim, whoever sends it."""
    if not (cmath.isfinite(command.move) and cmath.isfinite(command.aim)):
        raise ValueError(f"A command's move and aim must be finite: {command}")
    # Adding 0j turns -0.0 into 0.0, as the input log does. The sign could tip an angle.
    move, aim = limit(complex(command.move), 1) + 0j, complex(command.aim) + 0j
    pressed, held = _ACTIONS.intersection(command.pressed), _ACTIONS.intersection(command.held)
    return Command(move, aim, pressed, held)
