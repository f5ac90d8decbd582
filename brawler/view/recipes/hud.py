"""assets/hud: words and art for what a mode shows. An id with no entry gets every default."""

from collections.abc import Iterable
from dataclasses import fields
from string import Template
from typing import Annotated, Literal

from brawler.datafile.schema import Colour, Id, Range, Record
from brawler.protocol.events.base import Event
from brawler.protocol.hud import Counter
from brawler.view.gfx.colours import GOLD, PAPER, SPIRIT
from brawler.view.recipes.numbers import Lasting, Number, Words

TextSize = Annotated[float, Range(8, 200, "stage units")]


def label_of(name: str) -> str:
    """`flags_taken` reads as `Flags taken`."""
    return name.replace("_", " ").capitalize()


def fill_in(text: str, event: Event, counters: Iterable[Counter] = ()) -> str:
    """Each `$name` becomes that field or counter. Nothing in a value is ever interpreted."""
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    return Template(text).safe_substitute({each.id: each.value for each in counters} | values)


class CounterStyle(Record):
    text: Words | None = None
    """With `$value` for the number. Without it, the counter's id and then the number."""
    target: Words = "/$full"
    """Follows the text, if the counter has a target."""
    icon: str | None = None
    """A look, such as `ui/coin`."""
    colour: Colour = PAPER

    def words(self, counter: Counter) -> str:
        label = f"{label_of(counter.id)} " if self.text is None else ""
        text = ("$value" if self.text is None else self.text) + self.target * bool(counter.full)
        return label + Template(text).safe_substitute(value=counter.value, full=counter.full)


class StripCounter(CounterStyle):
    joins: bool = False
    """It shares the panel of the counter before it."""
    emblem: bool = False
    """Its icon also stands in the clock's place, when there is no clock."""


class CardCounter(CounterStyle):
    place: Literal["portrait", "corner", "slot", "tab"] = "tab"
    """A counter whose place is taken hangs on a tab."""
    pips: bool = False
    """Beside the portrait, a few are shown as a row of icons."""
    out: Words | None = None
    """What a card with this counter says when its player is out."""


class BarStyle(Record):
    text: Words | None = None
    """For a bar with no name of its own. Without it, the bar's id."""
    text_colour: Colour = PAPER
    colour: Colour | Literal["health"] = GOLD
    second_colour: Colour = SPIRIT
    wide: bool = False
    """Wide bars have a column of their own, which shows the first three."""


class MarkerStyle(Record):
    icon: str | None = None
    """A look. Without it, an arrow under the marker's id."""
    inward: bool = False
    """Arrows run from it toward the middle of the arena."""


class Banner(Record):
    text: Words
    colour: Colour = GOLD
    size: TextSize = 56
    lasts: Lasting = 1.6
    delay: Lasting = 0
    priority: Annotated[int, Range(-9, 9)] = 0
    """It never cuts short a banner with a higher one."""
    over_bodies: bool = False
    """It comes when nobody is fighting, and so need not keep off the fighters."""


class Caption(Record):
    """Words that rise from whoever an event is about."""

    text: Words
    colour: Colour | Literal["player"] = SPIRIT
    size: TextSize = 18
    below: Number = 56
    lasts: Annotated[float, Range(0.1, 10, "seconds")] = 0.8
    replaces: bool = False
    """It takes the place of words of the same size and colour, as a choice that is cycled does."""
    unless_dark: bool = False
    signed: bool = False
    """A text that does not start with a minus starts with a plus."""

    def words(self, event: Event) -> str:
        text = fill_in(self.text, event)
        return f"+{text}" if self.signed and not text.startswith("-") else text


class Death(Record):
    icon: str | None = None
    """A look, which the kill feed shows before the victim."""
    what: Words | None = None
    """Without it, the cause's id: `rolling_log` reads as "a rolling log"."""
    text: Words = "$killer felled $victim with $what"
    alone: Words = "$victim fell to $what"
    """For a death that is credited to nobody."""


class ModeStyle(Record):
    icon: str
    """A look, for How to play."""


class HudStyles(Record):
    landmarks: dict[str, bool] = {}
    """The looks that get a marker at the edge of the screen when they are out of view."""
    counters: dict[Id, StripCounter] = {}
    bars: dict[Id, BarStyle] = {}
    markers: dict[Id, MarkerStyle] = {}
    cards: dict[Id, CardCounter] = {}
    banners: dict[str, Banner] = {}
    captions: dict[Id, Caption] = {}
    deaths: dict[Id, Death] = {}
    """By a death's cause, or else by its means."""
    modes: dict[Id, ModeStyle] = {}
    """By a mode's id, or else by its kind."""
