"""The one adapter round SDL's pads: from its events to the levels of sources."""

import os
from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

from brawler.input.bindings import PAD
from brawler.input.device import Device

_BUTTONS = (
    *("south", "east", "west", "north", "back", "guide", "start"),
    *("left_stick_click", "right_stick_click", "left_shoulder", "right_shoulder"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
_AXES = (
    ("left_stick_left", "left_stick_right"),
    ("left_stick_up", "left_stick_down"),
    ("right_stick_left", "right_stick_right"),
    ("right_stick_up", "right_stick_down"),
    ("", "left_trigger"),
    ("", "right_trigger"),
)
_FULL_AXIS = 32767


def start_pads() -> None:
    # Buttons go by position, whatever letters a pad prints on them.
    os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.joystick.init()
    controller.init()


class Pad:
    """Raises pygame.error if the pad has gone again. `index` is only good at this moment."""

    def __init__(self, index: int) -> None:
        # SDL closes a pad that nothing refers to.
        self._controller = controller.Controller(index)
        joystick = self._controller.as_joystick()
        self.instance_id = joystick.get_instance_id()
        self.device = Device("pad", joystick.get_name(), joystick.get_guid(), PAD)
        self.device.rumble = self._controller.rumble

    def levels(self, event: pygame.Event) -> Iterator[tuple[str, float]]:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = (
                _BUTTONS[event.button] if event.button < len(_BUTTONS) else f"extra_{event.button}"
            )
            yield name, event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION:
            for source, sign in zip(_AXES[event.axis], (-1, 1), strict=True):
                if source:
                    yield source, min(1, max(0, sign * event.value / _FULL_AXIS))
