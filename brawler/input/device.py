"""One pad or phone, or one player's part of the keyboard."""

from collections import deque
from collections.abc import Callable, Collection
from typing import Literal

from brawler.input.bindings import (
    MENU_BUTTONS,
    OPTIONAL,
    WAYS,
    Bindings,
    Button,
    Control,
    for_menus,
    holder_of,
    without,
)
from brawler.protocol.command import Action, Command
from brawler.protocol.units import Vec, dot, limit, unit

Kind = Literal["keyboard", "pad", "unmapped", "phone"]

DEAD_ZONE = 0.24
HOLD_TO_PAUSE = 1.5
"""Seconds for which a pad with no Start holds South and East, and nothing else, in its place."""
_DOWN_ABOVE, _UP_BELOW = 0.55, 0.35
"""Two thresholds, so that a stick or trigger that wobbles round one presses only once."""
_FULL_TILT = 0.9
_AIM_ABOVE = 0.4
_REPEAT_AFTER, _REPEAT_EVERY = 0.38, 0.12
_BOWS, _BOWS_WITHIN = 3, 0.8
"""A pad with no button to spare taunts by pushing down so often, and nothing else, so quickly."""
_SWAPS = {"south": "east", "east": "south"}
_ACTIONS = {Control(action.value): action for action in Action}


class Device:
    """`model` is shared by identical pads. `absent` holds the usual sources that this one lacks."""

    def __init__(
        self, kind: Kind, name: str, model: str, bindings: Bindings, absent: Collection[str] = ()
    ) -> None:
        self.kind, self.name, self.model, self._absent = kind, name, model, absent
        self.defaults = without(bindings, absent)
        self.bind({})
        self.swapped = False
        """Whether south and east change places, for someone used to the other lettering."""
        self.muted = False
        """Set for the second copy of a pad that the system lists twice."""
        self.pushes: deque[str] = deque(maxlen=16)
        """The latest fresh presses, for rebinding."""
        self.dead_zone = DEAD_ZONE
        self.rumble: Callable[[float, float, int], object] | None = None
        self.levels: dict[str, float] = {}
        self._down: dict[str, float] = {}
        """How many seconds each source has been down."""
        self._pressed: set[Control] = set()
        self._stale: set[str] = set()
        self._stepping: Control | None = None
        self._next_step = self._pause_held = self._now = 0.0
        self._bows: list[float] = []

    def bind(self, changes: Bindings) -> None:
        """Lays them over the defaults."""
        taken = {source for sources in changes.values() for source in sources}
        spare = without({it: self.defaults[it] for it in OPTIONAL if it in self.defaults}, taken)
        self.bindings = without({**self.defaults, **spare, **changes}, self._absent)
        self._actions = [
            (source, action)
            for control, action in _ACTIONS.items()
            for source in self.bindings.get(control, ())
        ]
        as_bound = self.kind == "keyboard" or not self.defaults
        self._menu_bindings = self.bindings if as_bound else for_menus(self.bindings, self.defaults)

    @property
    def missing(self) -> list[Control]:
        """The controls of a fight that nothing is bound to."""
        wanted = (control for control in self.bindings if control not in OPTIONAL)
        return [control for control in wanted if not self.bindings[control]]

    def has(self, button: Button) -> bool:
        return bool(self.source_of(button))

    @property
    def pause_glyphs(self) -> list[str]:
        """What pauses a match: one button to press, or two to hold."""
        start = self.glyph_of(Control.START)
        return [start] if start else [self.source_of(Button.SOUTH), self.source_of(Button.EAST)]

    def set_level(self, source: str, level: float) -> bool:
        """Takes a source's new level, from 0 to 1. True if that is a fresh press."""
        self.levels[source] = level
        if level < _UP_BELOW:
            self._down.pop(source, None)
        elif level > _DOWN_ABOVE and source not in self._down:
            self._down[source] = 0
            self._stale.discard(source)
            self.pushes.append(source)
            self._pressed.update(name for name, bound in self.bindings.items() if source in bound)
            if not self.bindings.get(Control.TAUNT):
                self._count_bows(source)
            return True
        return False

    def _count_bows(self, source: str) -> None:
        recent = [then for then in self._bows if self._now - then < _BOWS_WITHIN]
        self._bows = [*recent, self._now] if source in self.bindings.get(Control.DOWN, ()) else []
        if len(self._bows) == _BOWS:
            self._pressed.add(Control.TAUNT)

    def is_down(self, source: str) -> bool:
        return source in self._down

    def placed(self, source: str) -> str:
        """Between where a button is on the pad and what it counts as."""
        return _SWAPS.get(source, source) if self.swapped else source

    def glyph_of(self, control: Control) -> str:
        """What to push for it in a fight, or nothing if it is not bound."""
        source = self.placed(next(iter(self.bindings.get(control, ())), ""))
        return "left_stick" if source.startswith("left_stick_") and control in WAYS else source

    def let_go(self) -> None:
        self.levels.clear()
        self._down.clear()
        self.forget_presses()

    def forget_presses(self) -> None:
        """What closed a menu must not also throw a star, so it counts again only once let go."""
        self._pressed.clear()
        self._stale = set(self._down)

    def was_pressed(self, control: Control) -> bool:
        return control in self._pressed

    def take_command(self) -> Command:
        """Presses are kept until they are taken, so a tap is neither lost nor doubled."""
        pressed = frozenset(_ACTIONS[control] for control in self._pressed if control in _ACTIONS)
        down = self._down.keys() - self._stale
        held = frozenset([action for source, action in self._actions if source in down])
        self._pressed.clear()
        return Command(self.move, self.aim, pressed, held)

    @property
    def move(self) -> Vec:
        tilt = self._tilt(self.bindings)
        strength = (abs(tilt) - self.dead_zone) / (_FULL_TILT - self.dead_zone)
        return limit(unit(tilt) * max(0, strength), 1)

    @property
    def aim(self) -> Vec:
        tilt = sum(self.levels.get(f"right_stick_{name}", 0) * way for name, way in WAYS.items())
        return unit(tilt) if abs(tilt) > max(_AIM_ABOVE, self.dead_zone) else 0j

    def source_of(self, button: Button) -> str:
        """What to push for a menu button, or nothing if it is not bound."""
        for control, sources in self._menu_bindings.items():
            if sources and MENU_BUTTONS.get(control, control.value) == button:
                return self.placed(sources[0])
        return ""

    def button_of(self, source: str) -> Button | None:
        """Directions are left out: they come from `pass_time`."""
        if not self.bindings:
            return Button.SOUTH if source.startswith("button") else None
        control = holder_of(self._menu_bindings, source)
        return MENU_BUTTONS.get(control) if control else None

    def held_for(self, button: Button) -> float:
        return max(
            (age for name, age in self._down.items() if self.button_of(name) == button), default=0
        )

    def pass_time(self, seconds: float) -> Button | None:
        """The menu step that is due: one for each push, then repeats while it is held."""
        self._now += seconds
        for source in self._down:
            self._down[source] += seconds
        tilt = self._tilt(self._menu_bindings)
        if self._stepping and dot(tilt, WAYS[self._stepping]) > max(_UP_BELOW, self.dead_zone):
            self._next_step -= seconds
            if self._next_step > 0:
                return None
            self._next_step = _REPEAT_EVERY
            return Button(self._stepping.value)
        way = max(WAYS, key=lambda control: dot(tilt, WAYS[control]))
        pushed = dot(tilt, WAYS[way]) > max(_DOWN_ABOVE, self.dead_zone + 0.1)
        self._stepping, self._next_step = way if pushed else None, _REPEAT_AFTER
        return Button(way.value) if pushed else None

    def holds_for_pause(self, seconds: float) -> bool:
        """True once for each hold. No fighter stands still that long with dash and throw down."""
        if self.bindings.get(Control.START):
            return False
        down = {self.button_of(name) for name in self._down if holder_of(self._menu_bindings, name)}
        holding = down == {Button.SOUTH, Button.EAST} and not self.move and not self.aim
        before = self._pause_held
        self._pause_held = before + seconds if holding else 0
        return before < HOLD_TO_PAUSE <= self._pause_held

    def _tilt(self, bindings: Bindings) -> Vec:
        tilt, levels = 0j, self.levels
        for control, way in WAYS.items():
            tilt += way * max([0, *[levels.get(source, 0) for source in bindings.get(control, ())]])
        return tilt
