"""A short history of what was done, and what came of it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from brawler.modes.heroes.events import ElementsReacted, LevelledUp
from brawler.modes.journey.events import Announced
from brawler.protocol.events.arena import ThingEnded
from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.events.match import Died
from brawler.protocol.events.powers import PhaseBegan, SkillCast
from brawler.rules.root import Rules
from brawler.view.recipes.hud import label_of

_KEPT = 7


class HistoryLine(NamedTuple):
    """`seat` colours it. One that repeats is counted."""

    text: str
    seat: int | None
    times: int = 1


class History:
    def __init__(self) -> None:
        self.lines: list[HistoryLine] = []

    def hear(self, events: Iterable[Event], rules: Rules, names: Mapping[int, str]) -> None:
        for event in events:
            if text := _words(event, rules, names):
                seat = event.who.seat if isinstance(event, EntityEvent) else None
                old = next((it for it in self.lines[-3:] if it.text == text), None)
                kept = [it for it in self.lines if it is not old][1 - _KEPT :]
                self.lines = [*kept, HistoryLine(text, seat, old.times + 1 if old else 1)]


def _words(event: Event, rules: Rules, names: Mapping[int, str]) -> str:
    if isinstance(event, Announced):
        return event.text
    if not isinstance(event, EntityEvent):
        return ""
    hero = None if event.who.seat is None else names.get(event.who.seat)
    who = hero or label_of(event.who.look)
    match event:
        case SkillCast(skill=skill):
            return f"{who} cast {rules.abilities[skill].name}."
        case ElementsReacted(cause=cause):
            return f"{label_of(cause)}, on {who.lower()}!"
        case ThingEnded(thing=thing) if rules.things[thing].hunt and rules.things[thing].health:
            return f"{rules.things[thing].name} fell."
        case Died(cause=cause):
            return f"{who} fell to {label_of(cause).lower()}."
        case LevelledUp(number=level):
            return f"{who} reached level {level}."
        case PhaseBegan(text=text):
            return text
    deed = {"parried": "parried", "revived": "rose again", "special_used": "used a special"}
    return f"{who} {deed[event.kind]}." if hero and event.kind in deed else ""
