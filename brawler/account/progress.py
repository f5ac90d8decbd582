"""All that an account keeps. Copies merge to the same, in any order and however often."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

MOST_SLIMES, MOST_JOURNEYS, MOST_STUBS, LARGEST_COUNT = 100_000, 20, 60, 1 << 40
LONGEST_JOURNEY, LONGEST_CHOICE, LONGEST_TEXT = 120_000, 8000, 210

Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT, pattern=r"^[^\x00]*\Z")]
Tally = dict[Text, Count]


class Choice(Struct, array_like=True, frozen=True, order=True):
    """The latest stands. `value` is JSON, or nothing once it is forgotten."""

    at: Annotated[int, Meta(ge=0, le=1 << 53)]
    value: Annotated[str, Meta(max_length=LONGEST_CHOICE)] = ""


class JourneyCopy(Struct, frozen=True):
    """`line` counts its saves in each sitting. One without a `save` has been forgotten."""

    id: Text
    line: Annotated[dict[Text, Count], Meta(max_length=1000)]
    save: Annotated[str, Meta(max_length=LONGEST_JOURNEY)] = ""

    def follows(self, other: "JourneyCopy") -> bool:
        """Whether it is the same save, or was played on from it."""
        is_as_far = (self.line.get(sitting, 0) >= count for sitting, count in other.line.items())
        return self.id == other.id and all(is_as_far)


class Progress(Struct, frozen=True, omit_defaults=True):
    """Each copy of a profile counts in its own tally, which only grows. A total is their sum."""

    tallies: dict[Text, Tally] = {}
    best_wave: Count = 0
    hats: frozenset[Text] = frozenset()
    slimes: Annotated[
        tuple[Annotated[int, Meta(ge=0, lt=1 << 24)], ...], Meta(max_length=MOST_SLIMES)
    ] = ()
    """Colours, with the newest last."""
    choices: dict[Text, Choice] = {}
    journeys: Annotated[tuple[JourneyCopy, ...], Meta(max_length=MOST_JOURNEYS + MOST_STUBS)] = ()

    def total(self, counter: str) -> int:
        return sum(tally.get(counter, 0) for tally in self.tallies.values())

    @property
    def saved_journeys(self) -> list[JourneyCopy]:
        return [copy for copy in self.journeys if copy.save]


def merged(one: Progress, other: Progress) -> Progress:
    tallies = {
        name: _larger(one.tallies.get(name, {}), other.tallies.get(name, {}))
        for name in one.tallies | other.tallies
    }
    newer = {key: max(it, one.choices.get(key, it)) for key, it in other.choices.items()}
    return Progress(
        tallies,
        max(one.best_wave, other.best_wave),
        one.hats | other.hats,
        tuple(dict.fromkeys((*one.slimes, *other.slimes)))[:MOST_SLIMES],
        one.choices | newer,
        _latest((*one.journeys, *other.journeys)),
    )


def news_for(known: Progress, own: Progress) -> Progress:
    """The part of `own` that would add anything to `known`."""
    whole = merged(known, own)
    return Progress(
        {name: it for name, it in whole.tallies.items() if it != known.tallies.get(name)},
        whole.best_wave * (whole.best_wave > known.best_wave),
        whole.hats - known.hats,
        whole.slimes[len(known.slimes) :],
        {key: it for key, it in whole.choices.items() if it != known.choices.get(key)},
        tuple(copy for copy in whole.journeys if copy not in known.journeys),
    )


def _larger(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return one | {name: max(count, one.get(name, 0)) for name, count in other.items()}


def _latest(copies: Iterable[JourneyCopy]) -> tuple[JourneyCopy, ...]:
    """Those that no other follows, so that two which have gone different ways both stay."""
    kept: list[JourneyCopy] = []
    for copy in sorted(copies, key=_rank):
        if not any(it.follows(copy) for it in kept):
            kept.append(copy)
    return tuple(kept)


def _rank(copy: JourneyCopy) -> tuple[object, ...]:
    """Whatever follows it comes before it. Of the same save, one that is forgotten does."""
    return copy.id, -sum(copy.line.values()), sorted(copy.line.items()), copy.save
