"""Virtual pads and keyboards, worked by the names that the game has for their sources."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

import pygame

from brawler.bench.virtual_pad import BARE, BUTTONS, Button, Owner, VirtualPad
from brawler.input.bindings import WAYS
from brawler.input.device import Device
from brawler.input.keys import KEY_SOURCES

_SCANCODES = {source: code for code, source in KEY_SOURCES.items()}
_LOOSE_KEYS = ("escape", "f11", "f1", "f4", "f5", "f8", "1", "2", "3", "4", "5", "6", "7", "x")
"""F6 and F7 are left out: a debugger who freezes the countdown means it."""
# The guide button is left out too, because SDL holds it down by the real clock.
_BUTTONS: dict[str, Button] = {
    "south": "a", "east": "b", "west": "x", "north": "y", "back": "back", "start": "start",
    "left_stick_click": "leftstick", "right_stick_click": "rightstick",
    "left_shoulder": "leftshoulder", "right_shoulder": "rightshoulder",
    "dpad_up": "dpup", "dpad_down": "dpdown", "dpad_left": "dpleft", "dpad_right": "dpright",
}  # fmt: skip
_RAW_BUTTONS = {f"button_{number}": button for number, button in enumerate(BUTTONS)}
_SIDES: tuple[Owner, ...] = ("left", "right")
_TILTS = {f"{side}_stick_{name}": (side, way) for side in _SIDES for name, way in WAYS.items()}
_RAW_TILTS: dict[str, tuple[Owner, complex]] = {
    "axis_0-": ("left", -1),
    "axis_0+": ("left", 1),
    "axis_1-": ("left", -1j),
    "axis_1+": ("left", 1j),
}
_TRIGGERS = {f"{side}_trigger": side for side in _SIDES}
_MODELS: tuple[dict[str, Any], ...] = (
    {},
    {},
    {"name": "Other Pad", "vendor": 1, "product": 2},
    {"without": BARE},
    {"without": "start back"},
    {"without": "x y leftshoulder rightshoulder"},
    {"name": "Unknown Stick", "mapped": False},
)


class Hand(ABC):
    """One person's hold on one device."""

    device: Device

    def __init__(self) -> None:
        self._down: list[str] = []

    @property
    @abstractmethod
    def sources(self) -> list[str]:
        """Everything that it can push."""

    def push(self, source: str) -> None:
        """Nothing happens if it has no such source."""
        if source in self.sources and source not in self._down:
            self._down.append(source)
            self._send(source, down=True)

    def let_go(self) -> None:
        while self._down:
            self._send(self._down.pop(), down=False)

    @abstractmethod
    def _send(self, source: str, *, down: bool) -> None: ...


class KeyboardHand(Hand):
    def __init__(self, device: Device) -> None:
        super().__init__()
        self.device = device

    @property
    def sources(self) -> list[str]:
        return [*(key for keys in self.device.bindings.values() for key in keys), *_LOOSE_KEYS]

    def _send(self, source: str, *, down: bool) -> None:
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=_SCANCODES[source], key=0, mod=0))


class PadHand(Hand):
    """Its `device` is set once the game has seen it."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        model = rng.choice(_MODELS)
        self.pad = VirtualPad(**model).attach()
        buttons = _BUTTONS if model.get("mapped", True) else _RAW_BUTTONS
        self._buttons = {source: it for source, it in buttons.items() if it in self.pad.buttons}
        axes = [*_TILTS, *_TRIGGERS] if model.get("mapped", True) else [*_RAW_TILTS]
        self._axes = [] if "axes" in model.get("without", "") else axes

    @property
    def sources(self) -> list[str]:
        return [*self._buttons, *self._axes]

    def _send(self, source: str, *, down: bool) -> None:
        if button := self._buttons.get(source):
            (self.pad.press if down else self.pad.release)(button)
        elif source in _TRIGGERS:
            self.pad.trigger(_TRIGGERS[source], down)
        else:
            side, way = (_TILTS | _RAW_TILTS)[source]
            self.pad.stick(side, way.real * down, way.imag * down)
