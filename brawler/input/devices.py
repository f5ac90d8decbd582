"""Every device that is plugged in, and what each has just done."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame

from brawler.input.bindings import KEYBOARDS, Button, Control, holder_of
from brawler.input.device import Device
from brawler.input.keys import KEY_SOURCES, MODIFIERS
from brawler.input.pads import MappedPad, UnmappedPad, open_new_pads


class Press(NamedTuple):
    """A menu reads its `button`. A fight reads its `control`, which is what the player bound."""

    device: Device
    button: Button
    control: Control | None = None
    by_mouse: bool = False


class Unplugged(NamedTuple):
    device: Device


class Plugged(NamedTuple):
    device: Device


DeviceEvent = Press | Plugged | Unplugged


class Devices:
    def __init__(self) -> None:
        self.keyboards = [
            Device("keyboard", f"Keyboard {number}", f"keyboard_{number}", bindings)
            for number, bindings in enumerate(KEYBOARDS, 1)
        ]
        self._pads: dict[int, MappedPad | UnmappedPad] = {}
        self.phones: list[Device] = []

    def __iter__(self) -> Iterator[Device]:
        yield from self.keyboards
        yield from (pad.device for pad in self._pads.values())
        yield from self.phones

    def handle(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        """Plugging is idempotent: SDL may announce a pad twice, or remove one it never added."""
        if event.type == pygame.JOYDEVICEADDED:
            yield from self._plug()
        elif event.type == pygame.JOYDEVICEREMOVED:
            if gone := self._pads.pop(event.instance_id, None):
                gone.device.let_go()
                yield Unplugged(gone.device)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._key(KEY_SOURCES.get(event.scancode, ""), event.type == pygame.KEYDOWN)
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            for source, level in pad.levels(event):
                yield from feel(pad.device, pad.device.placed(source), level)

    def is_shortcut(self, event: pygame.Event) -> bool:
        """Whether a key went down with Alt or Command, and no player has bound that modifier."""
        source, held = KEY_SOURCES.get(event.scancode, ""), getattr(event, "mod", 0)
        return source not in MODIFIERS and any(
            held & flag and not any(holder_of(it.bindings, key) for it in self.keyboards)
            for key, flag in MODIFIERS.items()
        )

    def pass_time(self, seconds: float) -> Iterator[Press]:
        for device in self:
            if step := device.pass_time(seconds):
                yield Press(device, step)
            if device.holds_for_pause(seconds):
                yield Press(device, Button.START, Control.START)

    def _plug(self) -> Iterator[Plugged]:
        pads = list(open_new_pads(self._pads))
        pygame.event.pump()
        for pad in pads:
            self._pads[pad.instance_id] = pad
            yield Plugged(pad.device)
            # What is down already is no fresh press: some devices hold a button for ever.
            with suppress(pygame.error):  # It has gone again, and an event will say so.
                for source, level in pad.levels_now():
                    pad.device.set_level(pad.device.placed(source), level)
            pad.device.forget_presses()

    def _key(self, source: str, down: bool) -> Iterator[Press]:
        if source == "escape" and down:
            yield Press(self.keyboards[0], Button.ESCAPE)
        for keyboard in self.keyboards:
            yield from feel(keyboard, source, down)


def feel(device: Device, source: str, level: float) -> Iterator[Press]:
    if device.set_level(source, level) and (button := device.button_of(source)):
        yield Press(device, button, holder_of(device.bindings, source))
    # Asked at once, because a tap on the d-pad can be over before the frame is.
    if step := device.pass_time(0):
        yield Press(device, step)
