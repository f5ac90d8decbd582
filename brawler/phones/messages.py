"""Everything that passes between the game and a phone, as JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from brawler.protocol.units import MOST_SEATS

PadButton = Literal[
    "south",
    "east",
    "west",
    "north",
    "left_shoulder",
    "right_shoulder",
    "back",
    "start",
    "left_stick_click",
    "right_stick_click",
]
Reason = Literal["wrong_code", "full", "removed", "replaced", "silent", "off"]
_Axis = Annotated[float, Meta(ge=-1, le=1)]
_Text = Annotated[str, Meta(max_length=64)]


class Message(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


# From a phone.


class Hello(Message):
    """It comes first. `key` is the phone's own secret, by which it is known again."""

    code: _Text
    key: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


class Pad(Message):
    """All that the thumbs are doing. One is sent for each button that goes down or up."""

    move: tuple[_Axis, _Axis] = (0, 0)
    aim: tuple[_Axis, _Axis] = (0, 0)
    down: frozenset[PadButton] = frozenset()


class Join(Message):
    """With a `seat`, it is one that has lost its pad."""

    name: _Text = ""
    seat: Annotated[int, Meta(ge=0, lt=MOST_SEATS)] | None = None


class Name(Message):
    name: _Text


class Choose(Message):
    """A card of the sheet that is shown."""

    card: Annotated[str, Meta(max_length=200)]


Request = Join | Name | Choose


# To a phone. A picture is named in a view, and sent once.


class Player(Struct):
    seat: int
    name: str
    colour: str
    class_name: str
    portrait: str
    marker: str


class Card(Struct):
    id: str
    name: str
    about: str
    picture: str


class Cards(Message):
    """A choice that is made by touch. South confirms it."""

    title: str
    cards: tuple[Card, ...]
    chosen: str
    confirm: str


class Typing(Message):
    """The game is waiting for this phone to type a name."""

    title: str


class Joining(Message):
    vacancies: tuple[Player, ...]
    """The seats that have lost their pads."""
    parade: tuple[str, ...]


Sheet = Cards | Typing | Joining


class Target(Message):
    player: Player


class Crowd(Message):
    """Places are in tiles, and an area is a place and a radius."""

    size: tuple[int, int]
    me: tuple[float, float]
    others: tuple[tuple[float, float], ...]
    areas: tuple[tuple[float, float, float], ...]


class Fighter(Struct):
    """`meters` are fractions, and a move's is 1 when it is ready."""

    meters: dict[str, float]
    stars: int
    item: str
    out: bool
    draws: bool
    """Whether Throw is held to draw, so that it cannot wait for a thumb to let go."""
    secret: Target | Crowd | None


class View(Message):
    """All that a phone shows. Without a `fighter`, its buttons are those of the menus."""

    player: Player | None = None
    fighter: Fighter | None = None
    sheet: Sheet | None = None
    note: str = ""
    start: str = "Start"
    may_rename: bool = False


class Picture(Message):
    id: str
    png: bytes


class Buzz(Message):
    milliseconds: int


class Notice(Message):
    text: str


class Beat(Message):
    """Tells the page that the game is still there."""


class Goodbye(Message):
    reason: Reason
