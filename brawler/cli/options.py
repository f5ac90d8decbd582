"""The flags that several commands share."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from brawler.datafile.node import snake_case
from brawler.datafile.problem import printable
from brawler.match.validation import validate_choices, validate_setup
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.composing.mutator_sets import with_drawn
from brawler.rules.loading.overrides import RuleOverrides
from brawler.rules.match import UNCHOSEN
from brawler.rules.names import validate_name
from brawler.rules.root import Rules
from brawler.series.series import validate_playlist

ConfigDir = Annotated[
    list[Path] | None,
    typer.Option(
        "--config", metavar="DIR", help="A folder of rules to lay over the others. Repeat for more."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
ModeId = Annotated[str | None, typer.Option("--mode", metavar="ID", help="The way to win.")]
ArenaId = Annotated[str | None, typer.Option("--arena", metavar="ID", help="An arena, or random.")]
Mutators = Annotated[
    str | None, typer.Option("--mutators", metavar="A,B,...", help="Mutators or presets, by id.")
]
PlaylistId = Annotated[
    str | None, typer.Option("--playlist", metavar="ID", help="A series, such as party or brawl.")
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed plays the same match.")]
Classes = Annotated[str | None, typer.Option(metavar="A,B,...", help="One class for each seat.")]
Skills = Annotated[
    str, typer.Option("--skill", metavar="A,B,...", help="One for all seats, or one for each.")
]
UserBotFlags = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="SEAT=FILE.py:NAME", help="Seat your own bot. Repeat for more."),
]
Teams = Annotated[str | None, typer.Option(metavar="1,1,2,2", help="One team for each seat.")]


class RendererName(StrEnum):
    AUTO = auto()
    GL = auto()
    SOFTWARE = auto()


RendererChoice = Annotated[
    RendererName, typer.Option("--renderer", help="'auto' takes GL only on graphics hardware.")
]


class DifficultyName(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


DifficultyChoice = Annotated[
    DifficultyName | None,
    typer.Option("--difficulty", case_sensitive=False, help="Of the enemies, in a co-op mode."),
]


class BadInputError(Exception):
    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def with_difficulty(rules: Rules, difficulty: DifficultyName | None) -> Rules:
    if difficulty is None:
        return rules
    overrides = RuleOverrides(rules.source)
    overrides.change({"match.difficulty": difficulty.value})
    return overrides.rules


def as_id(name: str | None) -> str | None:
    return None if name is None else snake_case(name)


def mutator_ids(
    rules: Rules, names: str | None, mode: str | None, seed: int
) -> tuple[str, ...] | None:
    """A preset stands for its mutators. An empty list switches off those that the rules have on."""
    if names is None:
        return None
    validate_choices(rules, mode, None)
    given, known = list(filter(None, _split(names))), rules.mutators
    for name in given:
        validate_name("mutator", name, [*known, *rules.presets])
    presets = [rules.presets[name] for name in given if name not in known]
    named = [name for name in given if name in known]
    grouped = dict.fromkeys(name for it in presets for name in it.mutators if name not in named)
    draws, rng = sum(it.draws for it in presets), Rng.seeded(f"mutators {seed}")
    return with_drawn(known, [*grouped, *named], draws, rng, rules.modes[mode or rules.match.mode])


def bot_setup(
    rules: Rules,
    classes: str | None,
    skills: str,
    teams: str | None,
    mode: str | None,
    arena: str | None,
    seed: int,
    mutators: str | None = None,
    playlist: str | None = None,
) -> MatchSetup:
    """Without `classes`, the first in the rules fill as many seats as the other lists name."""
    validate_playlist(rules, as_id(playlist), as_id(mode))
    if playlist:  # The mode that the rules name gives way to it.
        rules = rules.changed(match=rules.match.model_copy(update=UNCHOSEN))
    skill_ids, team_names = _split(skills), _split(teams)
    class_ids = _split(classes)
    if classes is None:
        validate_choices(rules, as_id(mode), None)
        usual = rules.modes[as_id(mode) or rules.match.mode].usual_seats
        count = len(team_names) or (len(skill_ids) if len(skill_ids) > 1 else usual)
        class_ids = (list(rules.classes) * count)[:count]
    if len(skill_ids) == 1:
        skill_ids *= len(class_ids)
    for flag, given in (("--skill", skill_ids), ("--teams", team_names or class_ids)):
        if len(given) != len(class_ids):
            raise BadInputError(f"{flag} names {len(given)}, but there are {len(class_ids)} seats.")
    try:
        numbers = dict(enumerate(map(int, team_names)))
    except ValueError:
        raise BadInputError(f"--teams takes numbers, like 1,1,2,2, not '{teams}'.") from None
    seats = tuple(
        SeatSetup(seat=seat, class_id=class_id, skill=skill_ids[seat], team=numbers.get(seat))
        for seat, class_id in enumerate(class_ids)
    )
    setup = MatchSetup(
        seats=seats,
        seed=seed,
        mode=as_id(mode),
        arena=as_id(arena),
        mutators=mutator_ids(rules, mutators, as_id(mode), seed),
    )
    validate_setup(rules, setup)
    return setup


def _split(names: str | None) -> list[str]:
    return [] if names is None else [snake_case(name) for name in names.split(",")]
