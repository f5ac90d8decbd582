"""The gamepad that a phone's page draws: from its messages to the levels of sources."""

from collections.abc import Iterator

from brawler.input.bindings import PAD
from brawler.input.device import Device
from brawler.input.devices import Press, feel
from brawler.input.pads import STICKS
from brawler.phones.messages import Pad
from brawler.protocol.units import TICK_RATE

_DEAD_ZONE = 0.12
"""A floating stick cannot drift."""
_SEEN_AFTER = 0.99 / TICK_RATE


class TouchPad:
    def __init__(self, name: str, model: str) -> None:
        self.device = Device("phone", name, model, PAD)
        self.device.dead_zone = _DEAD_ZONE
        self._last = Pad()
        self._unseen: set[str] = set()
        """The buttons that went down so lately that no tick may have seen them."""
        self._age = 0.0

    def pass_time(self, seconds: float) -> None:
        self._age += seconds
        if self._age > _SEEN_AFTER:
            self._unseen.clear()

    def can_take(self, pad: Pad) -> bool:
        """A network delivers in heaps. A second tap would merge with the first, and an aim that is
        let go would turn the throw, so those wait for a tick."""
        drops_aim = any(self._last.aim) and not any(pad.aim)
        return not self._unseen or not (drops_aim or self._unseen & (pad.down - self._last.down))

    def take(self, pad: Pad) -> Iterator[Press]:
        """Only a button that has changed is touched, so none is pressed again after `let_go`."""
        last, self._last, device = self._last, pad, self.device
        # A flick can be over before the frame is, so the old tilt gets its step in a menu.
        if any(last.move) and not any(pad.move) and (step := device.pass_time(0)):
            yield Press(device, step)
        for (less, more), value in zip(STICKS, (*pad.move, *pad.aim), strict=True):
            pushed, other = (less, more) if value < 0 else (more, less)
            if device.levels.get(other):
                device.set_level(other, 0)
            device.set_level(pushed, abs(value))
        if pad.down != last.down:
            if fresh := pad.down - last.down:
                self._unseen, self._age = self._unseen | fresh, 0
            for button in sorted(pad.down ^ last.down):
                yield from feel(device, button, button in pad.down)

    def let_go(self) -> None:
        self.device.let_go()
