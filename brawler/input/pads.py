"""The one adapter round SDL's pads: from its events to the levels of sources."""

import os
from collections.abc import Container, Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from brawler.datafile.problem import printable
from brawler.input import sdl
from brawler.input.bindings import PAD, Button
from brawler.input.device import Device

Levels = Iterator[tuple[str, float]]

_BUTTONS = (
    *("south", "east", "west", "north", "back", "guide", "start"),
    *("left_stick_click", "right_stick_click", "left_shoulder", "right_shoulder"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
STICKS = (
    ("left_stick_left", "left_stick_right"),
    ("left_stick_up", "left_stick_down"),
    ("right_stick_left", "right_stick_right"),
    ("right_stick_up", "right_stick_down"),
)
_AXES = (*STICKS, ("", "left_trigger"), ("", "right_trigger"))
_FULL_AXIS = 32767
_LONGEST_NAME = 40


def start_pads() -> None:
    # Buttons go by position, whatever letters a pad prints on them.
    os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.joystick.init()
    controller.init()


def allow_playstation_rumble(allowed: bool) -> None:
    """Over Bluetooth it needs a mode that some programs cannot read, until the pad is next off."""
    for model in ("PS4", "PS5"):
        sdl.set_hint(f"SDL_JOYSTICK_HIDAPI_{model}_RUMBLE", str(int(allowed)))


def open_new_pads(known: Container[int]) -> Iterator["MappedPad | UnmappedPad"]:
    """Those whose instance ids are not `known`.

    All are looked at, because the index in an event is stale once another pad has left.
    """
    for index in range(pygame.joystick.get_count()):
        with suppress(pygame.error, RuntimeError):  # It has gone again, or may not be opened.
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() not in known:
                yield _open(index, joystick)


def _open(index: int, joystick: JoystickType) -> "MappedPad | UnmappedPad":
    name = " ".join(printable(sdl.name_at(index)).split())[:_LONGEST_NAME] or "Pad"
    if controller.is_controller(index):
        pad = MappedPad(controller.Controller(index), joystick, name)
        # A mapping with no South could not join, so its pad is set up by hand.
        if pad.device.has(Button.SOUTH):
            return pad
    return UnmappedPad(joystick, name)


class MappedPad:
    def __init__(self, opened: controller.Controller, joystick: JoystickType, name: str) -> None:
        # SDL closes a pad that nothing refers to.
        self._controller = opened
        self.instance_id = joystick.get_instance_id()
        self.device = Device("pad", name, joystick.get_guid(), PAD, self._absent())
        self.device.rumble = joystick.rumble

    def _absent(self) -> set[str]:
        pad = self.instance_id
        buttons = {name for number, name in enumerate(_BUTTONS) if not sdl.has_button(pad, number)}
        axes = (sources for number, sources in enumerate(_AXES) if not sdl.has_axis(pad, number))
        return buttons.union(*axes)

    def levels_now(self) -> Levels:
        for number, name in enumerate(_BUTTONS):
            yield name, self._controller.get_button(number)

    def levels(self, event: pygame.Event) -> Levels:
        """Each press also comes as a joystick event, which is passed over."""
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = (
                _BUTTONS[event.button] if event.button < len(_BUTTONS) else f"extra_{event.button}"
            )
            yield name, event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis < len(_AXES):
            yield from _halves(_AXES[event.axis], event.value / _FULL_AXIS)


class UnmappedPad:
    """A joystick whose layout SDL does not know. It does nothing until it has been bound."""

    def __init__(self, joystick: JoystickType, name: str) -> None:
        self._joystick = joystick
        self.instance_id = joystick.get_instance_id()
        self.device = Device("unmapped", name, f"raw_{joystick.get_guid()}", {})
        self.device.rumble = joystick.rumble

    def levels_now(self) -> Levels:
        for number in range(self._joystick.get_numbuttons()):
            yield f"button_{number}", self._joystick.get_button(number)
        for number in range(self._joystick.get_numaxes()):
            yield from _raw_axis(number, self._joystick.get_axis(number))

    def levels(self, event: pygame.Event) -> Levels:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            yield f"button_{event.button}", event.type == pygame.JOYBUTTONDOWN
        elif event.type == pygame.JOYAXISMOTION:
            yield from _raw_axis(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            hat = f"hat_{event.hat}"
            yield from _halves((f"{hat}_left", f"{hat}_right"), event.value[0])
            yield from _halves((f"{hat}_down", f"{hat}_up"), event.value[1])


def _raw_axis(number: int, value: float) -> Levels:
    return _halves((f"axis_{number}-", f"axis_{number}+"), value)


def _halves(sources: tuple[str, str], value: float) -> Levels:
    """The half that is let go comes first, so that the two are never down together."""
    levels = zip(sources, (max(0, -value), max(0, value)), strict=True)
    return (
        (source, min(1, level))
        for source, level in sorted(levels, key=lambda half: half[1])
        if source
    )
