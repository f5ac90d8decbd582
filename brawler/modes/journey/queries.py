"""What the journey's screens can ask of it."""

from dataclasses import dataclass
from typing import NamedTuple

from brawler.protocol.command import Query
from brawler.protocol.journey import JourneySave
from brawler.protocol.units import Cell, Vec
from brawler.protocol.village import Offer

SKILL, TRAVEL = "skill.", "travel."
"""How the ids of a shrine's offers begin."""


class Choice(NamedTuple):
    """`reply` is for an `Answer`."""

    reply: int
    text: str
    costs: int


class Speech(NamedTuple):
    """One line of a talk. `seat` began it."""

    name: str
    look: str | None
    line: str
    choices: tuple[Choice, ...]
    seat: int


class Stall(NamedTuple):
    """A shrine or a shop, with each seat's offers. `seat` began the visit."""

    name: str
    offers: dict[int, tuple[Offer, ...]]
    seat: int


class Moment(NamedTuple):
    """`hints` holds a button and a few words for some seats. `goal` is the story's next step."""

    speech: Speech | None
    stall: Stall | None
    hints: dict[int, tuple[str, str]]
    goal: str
    tune: str
    is_at_peace: bool
    gold: dict[int, int]


class Pin(NamedTuple):
    """`kind` is one of shrine, unlit, news, shop, camp, find, errand, quest and district."""

    kind: str
    at: Vec
    name: str


class Chart(NamedTuple):
    """`seen` is in squares. `blocked` holds the tiles on which props stand."""

    seen: tuple[Cell, ...]
    pins: tuple[Pin, ...]
    heroes: dict[int, Vec]
    blocked: tuple[Cell, ...]


class Entry(NamedTuple):
    """A quest in the journal. One that is done has no `step`."""

    name: str
    main: bool
    step: str


class Journal(NamedTuple):
    """Of this region. `secrets` is how many are found, of how many."""

    entries: tuple[Entry, ...]
    secrets: tuple[int, int]


@dataclass(frozen=True)
class AskMoment(Query[Moment]):
    pass


@dataclass(frozen=True)
class AskChart(Query[Chart]):
    with_props: bool = False


@dataclass(frozen=True)
class AskJournal(Query[Journal]):
    pass


@dataclass(frozen=True)
class AskSave(Query[JourneySave]):
    pass
