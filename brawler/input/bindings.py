"""What each key and button does.

A source is one thing that can be pushed: a key by its place (`w`), a pad's button by its place
(`south`), or one direction of a stick (`left_stick_up`).
"""

from collections.abc import Container, Mapping, Sequence
from enum import StrEnum, auto
from itertools import islice


class Control(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    DASH = auto()
    THROW = auto()
    MELEE = auto()
    BLOCK = auto()
    USE = auto()
    SPECIAL = auto()
    STYLE = auto()
    START = auto()
    NEXT_CLASS = auto()
    FIND = auto()
    TAUNT = auto()


class Button(StrEnum):
    """In menus, every device is worked as if it were a pad."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    SOUTH = auto()
    EAST = auto()
    WEST = auto()
    NORTH = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    BACK = auto()
    START = auto()
    ESCAPE = auto()


Bindings = Mapping[Control, tuple[str, ...]]

WAYS = {Control.UP: -1j, Control.DOWN: 1j, Control.LEFT: -1, Control.RIGHT: 1}
STEPS = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
MENU_BUTTONS = {
    Control.DASH: Button.SOUTH,
    Control.THROW: Button.EAST,
    Control.MELEE: Button.WEST,
    Control.USE: Button.NORTH,
    Control.BLOCK: Button.LEFT_SHOULDER,
    Control.SPECIAL: Button.RIGHT_SHOULDER,
    Control.STYLE: Button.BACK,
    Control.START: Button.START,
}


CONTROL_NAMES = {control: control.value.capitalize() for control in Control} | {
    Control.USE: "Use powerup",
    Control.STYLE: "Throw style",
    Control.START: "Start, pause",
    Control.NEXT_CLASS: "Next class (debug)",
    Control.FIND: "Find me",
}
OPTIONAL = (Control.TAUNT, Control.NEXT_CLASS, Control.FIND)
"""A player can do without these, so any other control may take their buttons."""


def listed(controls: Sequence[Control]) -> str:
    """As in "Block, Special or Start"."""
    *most, last = (CONTROL_NAMES[control].partition(",")[0] for control in controls)
    return f"{', '.join(most)} or {last}" if most else last


def holder_of(bindings: Bindings, source: str) -> Control | None:
    return next((control for control, sources in bindings.items() if source in sources), None)


def rebound(bindings: Bindings, control: Control, source: str) -> Bindings:
    """A control that loses its only source gets this one's old source, so none is left unbound."""
    changed, old = dict(bindings), bindings.get(control, ())
    if source in old:
        return bindings
    if other := holder_of(bindings, source):
        changed[other] = tuple(name for name in bindings[other] if name != source) or old[:1]
    changed[control] = (source, *old[1:])
    return changed


def without(bindings: Bindings, sources: Container[str]) -> Bindings:
    return {
        control: tuple(source for source in bound if source not in sources)
        for control, bound in bindings.items()
    }


def for_menus(bindings: Bindings, defaults: Bindings) -> Bindings:
    """A pad's bindings as menus read them.

    South and East stay where they are, so that no rebinding can lock a player out. A control that
    was moved onto one of them stands, in menus, on a button that the move has left free.
    """
    fixed = {each: defaults[each][:1] for each in (Control.DASH, Control.THROW) if defaults[each]}
    fixed_sources = [source for (source,) in fixed.values()]
    menus = {**without(bindings, fixed_sources), **fixed}
    displaced = [source for control in fixed for source in bindings[control]]
    for control in (*WAYS, *MENU_BUTTONS):
        if bindings[control] and not menus[control]:
            free = (it for it in (*defaults[control], *displaced) if not holder_of(menus, it))
            menus[control] = tuple(islice(free, 1))
    # A trigger is too easily brushed to count beside its shoulder.
    return {control: bound if control in WAYS else bound[:1] for control, bound in menus.items()}


def _bindings(*sources: str) -> Bindings:
    """In the order of `Control`, with spaces between the sources of one."""
    return {control: tuple(names.split()) for control, names in zip(Control, sources, strict=True)}


PAD = _bindings(
    *(f"left_stick_{way} dpad_{way}" for way in WAYS),
    "south",
    "east right_trigger",
    "west",
    "left_shoulder left_trigger",
    "north",
    "right_shoulder",
    "back",
    "start",
    "left_stick_click",
    "right_stick_click",
    "left_stick_click",
)
KEYBOARDS = (
    _bindings(
        "w", "s", "a", "d", "space", "g", "f", "lshift", "e", "r", "q", "tab", "f2", "x", "c"
    ),
    _bindings(*WAYS, "return kp_enter", "k", "j", "l", "u", "i", "o", "backspace", "f3", "p", "m"),
)
