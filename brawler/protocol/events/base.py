"""What every event shares."""

from dataclasses import dataclass
from typing import NamedTuple

from brawler.protocol.family import Family
from brawler.protocol.limits import Direction, SeatNumber
from brawler.protocol.units import Entity, Vec


class EntityRef(NamedTuple):
    """Who or what an event is about, as it stood then. `seat` is its player, or its owner's."""

    entity: Entity
    seat: SeatNumber | None
    look: str
    at: Vec
    facing: Direction


@dataclass(frozen=True)
class Event(Family):
    """A field that is added to one needs a default, so that old replays still play."""


@dataclass(frozen=True)
class EntityEvent(Event):
    """An event with a place in the arena."""

    who: EntityRef


_TOPICS = ("ground", "thing", "status", "powerup", "skill", "patch", "smear", "cause", "class_id")


def topic_of(event: Event) -> str | None:
    """The id, from the rules, of what an event is about."""
    return next((getattr(event, name) for name in _TOPICS if hasattr(event, name)), None)


def cue_names(event: Event) -> list[str]:
    """The names under which its sight or its sound is looked up, the most exact first."""
    details = (topic_of(event), event.who.look if isinstance(event, EntityEvent) else None)
    return [*(f"{event.kind}.{detail}" for detail in details if detail), event.kind]
