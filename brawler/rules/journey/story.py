"""Talks, choices and quests. A flag is a word for something that has happened, and stays set."""

from collections.abc import Container
from typing import Annotated

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record
from brawler.rules.field_types import AbilityId, Few, Gold, Line, PatchId, Statuses, ThingId

Flags = Annotated[tuple[Id, ...], Few]
Lines = Annotated[tuple[Line, ...], Field(max_length=8)]


class Gated(Record):
    needs: Flags = ()
    """It is there once all of these are set."""
    unless: Flags = ()
    """It is gone once any of these is."""

    def holds(self, flags: Container[str]) -> bool:
        return all(it in flags for it in self.needs) and not any(it in flags for it in self.unless)


class Outcome(Record):
    """What comes of a talk, a reply, a find or a fight. It is for the whole party."""

    sets: Flags = ()
    says: Line = ""
    """A notice."""
    gold: Gold = 0
    experience: Annotated[int, Range(0, 100_000, "experience")] = 0
    teaches: AbilityId | None = None
    power: PatchId | None = None
    companion: ThingId | None = None
    blessing: Statuses = {}
    opens: Id | None = None
    """Signals this link of the map, now and at every later visit."""
    shop: bool = False
    defend: Id | None = None
    """Plays one of the `defences` in village.yaml. Winning it sets the flag of its id."""
    travel: Id | None = None
    """To this shrine, in any region."""
    ends: bool = False
    """The story."""

    @property
    def pays(self) -> bool:
        return bool(self.gold or self.experience)


class Reply(Gated):
    text: Annotated[str, Field(min_length=1, max_length=60)]
    costs: Gold = 0
    """From the purse of the hero who answers."""
    says: Lines = ()
    then: Outcome = Outcome()


class Talk(Gated):
    says: Annotated[Lines, Field(min_length=1)]
    once: bool = False
    """It sets the flag of its id, and comes before any talk that can be had again."""
    greets: Annotated[float, Range(0, 12, "tiles")] = 0
    """It begins by itself when a hero is this near. It needs `once`."""
    replies: Annotated[tuple[Reply, ...], Field(max_length=4)] = ()
    then: Outcome = Outcome()
    """Whatever the reply."""


class QuestStep(Record):
    text: Annotated[str, Field(min_length=1, max_length=80)]
    at: Id
    """The shrine, person, camp or find that the map marks."""
    until: Annotated[Flags, Field(min_length=1)]
    """Any of these finishes it, and the steps before it."""


class Quest(Gated):
    name: Name
    main: bool = False
    """Otherwise it is an errand."""
    steps: Annotated[tuple[QuestStep, ...], Field(min_length=1, max_length=16)]

    def step(self, flags: Container[str]) -> QuestStep | None:
        """None once it is done."""
        done = [place for place, it in enumerate(self.steps) if any(f in flags for f in it.until)]
        return next(iter(self.steps[max(done, default=-1) + 1 :]), None)


class EpilogueLine(Gated):
    text: Line
    look: Id | None = None
    """The drawing beside it."""
