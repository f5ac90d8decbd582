"""Every device that is plugged in, and what each has just done."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from brawler.input.bindings import KEYBOARDS, Button
from brawler.input.device import Device
from brawler.input.keys import KEY_SOURCES
from brawler.input.pads import Pad


class Press(NamedTuple):
    device: Device
    button: Button


class Unplugged(NamedTuple):
    device: Device


Notice = Press | Unplugged


class Devices:
    def __init__(self) -> None:
        self.keyboards = [
            Device("keyboard", f"Keyboard {number}", f"keyboard_{number}", bindings)
            for number, bindings in enumerate(KEYBOARDS, 1)
        ]
        self._pads: dict[int, Pad] = {}

    def __iter__(self) -> Iterator[Device]:
        yield from self.keyboards
        yield from (pad.device for pad in self._pads.values())

    def handle(self, event: pygame.Event) -> Iterator[Notice]:
        """Plugging is idempotent: SDL may announce a pad twice, or remove one it never added."""
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            if gone := self._pads.pop(event.instance_id, None):
                gone.device.let_go()
                yield Unplugged(gone.device)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._key(KEY_SOURCES.get(event.scancode, ""), event.type == pygame.KEYDOWN)
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            for source, level in pad.levels(event):
                yield from _feel(pad.device, source, level)

    def pass_time(self, seconds: float) -> Iterator[Press]:
        for device in self:
            if step := device.pass_time(seconds):
                yield Press(device, step)

    def _plug(self, index: int) -> None:
        try:
            pad = Pad(index)
        except (pygame.error, RuntimeError):
            return
        self._pads.setdefault(pad.instance_id, pad)

    def _key(self, source: str, down: bool) -> Iterator[Press]:
        if source == "escape" and down:
            yield Press(self.keyboards[0], Button.ESCAPE)
        for keyboard in self.keyboards:
            yield from _feel(keyboard, source, down)


def _feel(device: Device, source: str, level: float) -> Iterator[Press]:
    if device.feel(source, level) and (button := device.button_of(source)):
        yield Press(device, button)
    # Asked at once, because a tap on the d-pad can be over before the frame is.
    if step := device.pass_time(0):
        yield Press(device, step)
