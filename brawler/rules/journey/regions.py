"""A region's map, and all that stands on it. A place is a column and a row, from 0."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from brawler.datafile.schema import Id, Name, Range, Record, SpeltFreely
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.protocol.units import Cell, Vec, centre_of
from brawler.rules.field_types import EnemyId, Factor, Few, Line
from brawler.rules.journey.story import EpilogueLine, Flags, Gated, Outcome, Quest, Talk
from brawler.rules.maps.arenas import Arena

Place = Annotated[
    tuple[Annotated[int, Range(0, LONGEST_ARENA_SIDE - 1, "tiles")], ...],
    Field(min_length=2, max_length=2),
]
Around = Annotated[float, Range(1, 30, "tiles")]
Monsters = Annotated[dict[EnemyId, Annotated[float, Range(0, 20, "for a lone hero")]], Few]
Many = Field(max_length=200)


class Site(Record):
    at: Place

    @property
    def cell(self) -> Cell:
        return self.at[0], self.at[1]

    @cached_property
    def place(self) -> Vec:
        return centre_of(self.cell)


class District(Site):
    """Its name is shown as the party comes into it, and on the map."""

    name: Name
    radius: Around


class Wayshrine(Site):
    """Coming near sets the flag of its id, and saves."""

    name: Name


class Person(Gated, Site):
    """Anyone or anything that can be talked to, such as a signpost."""

    name: Name
    look: Id | None = None
    """Without one, nothing is seen, and only a talk that `greets` can begin."""
    changed_by: Flags = ()
    """Once any of these is set, its drawing has the tag `stage1`."""
    verb: Name = "Talk"
    talks: Annotated[dict[Id, Talk], Few] = {}

    def talk_now(self, flags: Container[str]) -> str | None:
        """The first that is had only once, or else the first of the others."""
        fit = [name for name, it in self.talks.items() if it.holds(flags)]
        fresh = [name for name in fit if self.talks[name].once and name not in flags]
        return next(iter(fresh or [name for name in fit if not self.talks[name].once]), None)


class Camp(Gated, Site):
    """Clearing it sets the flag of its id."""

    monsters: Monsters = {}
    champion: EnemyId | None = None
    """One, whatever the party. The party takes its power."""
    reinforcements: Annotated[tuple[Monsters, ...], Field(max_length=8)] = ()
    """Each comes when the last have fallen."""
    radius: Around = 3
    """Over which they stand."""
    ambush: bool = False
    """Nobody is seen until a hero is within the radius."""
    says: Line = ""
    """A notice, as the fight begins."""
    then: Outcome = Outcome()


class Find(Gated, Site):
    """Walking up to it takes it, and sets the flag of its id."""

    look: Id = "chest"
    stays: bool = True
    """Its drawing stays, with the tag `stage1`."""
    secret: (
        Annotated[Literal["hidden", "dash", "shadow", "tree", "fire", "leap", "power"], SpeltFreely]
        | None
    ) = None
    """What it takes to get there. No map marks it, and only a `hidden` one can be walked to."""
    then: Outcome


class Lesson(Gated, Site):
    """A hint that follows each player while they are near."""

    radius: Around = 5
    button: Annotated[
        Literal["melee", "throw", "dash", "block", "special", "use", "style", "start"], SpeltFreely
    ]
    text: Annotated[str, Field(min_length=1, max_length=60)]


class Region(Record):
    """A journey that begins here begins at its first shrine."""

    arena: Arena
    tune: Id
    """In assets/music."""
    enemy_health: Factor = 1
    enemy_attack: Factor = 1
    shrines: Annotated[dict[Id, Wayshrine], Field(min_length=1, max_length=14)]
    districts: Annotated[dict[Id, District], Many] = {}
    people: Annotated[dict[Id, Person], Many] = {}
    camps: Annotated[dict[Id, Camp], Many] = {}
    finds: Annotated[dict[Id, Find], Many] = {}
    lessons: Annotated[dict[Id, Lesson], Many] = {}
    quests: Annotated[dict[Id, Quest], Many] = {}
    epilogue: Annotated[tuple[EpilogueLine, ...], Few] = ()
    """For a story that ends here."""

    def __hash__(self) -> int:
        """For caches. By identity, or each look-up after a reload would compare two regions."""
        return object.__hash__(self)

    @cached_property
    def sites(self) -> dict[str, Site]:
        """Those that a quest can mark."""
        return {**self.shrines, **self.people, **self.camps, **self.finds}

    def outcomes(self) -> Iterator[tuple[tuple[str | int, ...], Outcome]]:
        """Each with its keys."""
        for name, person in self.people.items():
            for key, talk in person.talks.items():
                yield ("people", name, "talks", key, "then"), talk.then
                for place, reply in enumerate(talk.replies):
                    yield ("people", name, "talks", key, "replies", place, "then"), reply.then
        yield from ((("camps", name, "then"), it.then) for name, it in self.camps.items())
        yield from ((("finds", name, "then"), it.then) for name, it in self.finds.items())
