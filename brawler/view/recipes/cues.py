"""assets/cues: the particles, words and shakes that an event brings."""

from typing import Annotated, Literal

from brawler.datafile.schema import Colour, Id, Range, Record
from brawler.view.recipes.numbers import Few, Keys, Number, Size, Words


class Burst(Record):
    """Particles of one look. Speeds are in stage units a second."""

    count: Annotated[int, Range(1, 60)] = 1
    life: Keys = (0.4,)
    speed: Keys = (0,)
    angle: Keys = (-180, 180)
    """Degrees from the way that the event points."""
    ahead: Number = 0
    scatter: Size = 0
    clear: Size = 0
    """Each starts so far along its course, which leaves the body in the middle in view."""
    height: Keys = (0,)
    rise: Keys = (0,)
    gravity: Number = 0
    drag: Annotated[float, Range(0.01, 100)] = 5
    size: Annotated[float, Range(0.05, 10)] = 1
    tint: Colour | Literal["player"] | None = None
    look: Id | None = None
    """The SVG in assets/effects, if it is not the burst's own name."""
    flashes: bool = False
    """Left out when flashing is reduced."""
    floor: bool = False
    """Drawn under everything that stands."""


class EmberBurst(Record):
    """Glowing specks, which only the GL back end draws."""

    count: Annotated[int, Range(1, 2000)]
    reach: Size = 60
    tint: Colour | Literal["player"] = "player"


class Cue(Record):
    """What an event looks like."""

    bursts: Annotated[dict[Id, Burst], Few] = {}
    embers: EmberBurst | None = None
    shake: Size = 0
    word: Words = ""
    stain: Id | None = None
    """An SVG in assets/effects that stays on the ground for the rest of the round."""
    blot: Id | None = None
    """For `landed`: an SVG in assets/effects that marks the place in the player's colour."""
    along: bool = False
    """For an event with a `to`: it is laid end to end on the way there, not played at both ends."""
