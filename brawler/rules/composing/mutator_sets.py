"""presets.yaml, and which mutators can be played together."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Annotated

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.protocol.rng import Rng
from brawler.rules.composing.patches import Mutator, MutatorId
from brawler.rules.field_types import Few
from brawler.rules.modes import ModeRules

Mutators = Mapping[str, Mutator]


class Preset(Record):
    """Mutators that are switched on together."""

    name: Name
    about: str = ""
    icon: Id = "patch"
    """The SVG in assets/icons."""
    mutators: Annotated[tuple[MutatorId, ...], Few] = ()
    draws: Annotated[int, Range(0, 64, "more, by chance")] = 0


def why_not(known: Mutators, names: Iterable[str], mode: ModeRules | None = None) -> str | None:
    """Why these cannot be played together, or in that mode. Every name must be `known`."""
    distinct = list(dict.fromkeys(names))
    for name in distinct:
        if mode and (cause := _unsuited(known[name], name, mode)):
            return cause
    for one, other in combinations(distinct, 2):
        if (why := contradiction(known, one, other)) is not None:
            both = f"{known[one].name} and {known[other].name} contradict each other"
            return f"{both}. {why}".strip()
    return None


def contradiction(known: Mutators, one: str, other: str) -> str | None:
    """In the words of whichever of them gives a reason. None if they go together."""
    if one == other:
        return None
    return known[one].contradicts.get(other, known[other].contradicts.get(one))


def with_drawn(
    known: Mutators, names: Iterable[str], count: int, rng: Rng, mode: ModeRules | None = None
) -> tuple[str, ...]:
    """Those named, and then as many of `count` more as go with them."""
    chosen, deck = list(names), list(known)
    rng.shuffle(deck)
    wanted = len(chosen) + count
    for name in deck:
        if len(chosen) >= wanted:
            break
        is_free = name not in chosen and why_not(known, [name], mode) is None
        if is_free and all(contradiction(known, name, it) is None for it in chosen):
            chosen.append(name)
    return tuple(chosen)


def _unsuited(mutator: Mutator, name: str, mode: ModeRules) -> str | None:
    if mutator.versus_only and mode.cooperative:
        return f"{mutator.name} is for fighting one another, not for {mode.name}."
    if not mode.takes(name):
        return f"{mutator.name} would spoil {mode.name}."
    return None
