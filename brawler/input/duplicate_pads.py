"""Notices one pad that the system lists twice, as Steam Input and DS4Windows can make it."""

from brawler.input.bindings import Button
from brawler.input.device import Device

_TOGETHER = 0.05
_IN_A_ROW = 4


class DuplicatePadDetector:
    def __init__(self) -> None:
        self._presses: dict[Device, list[tuple[Button, float]]] = {}

    def note(self, device: Device, button: Button, now: float) -> None:
        if device.kind in ("pad", "unmapped"):
            self._presses[device] = [*self._presses.get(device, [])[1 - _IN_A_ROW :], (button, now)]

    def forget(self, device: Device) -> None:
        self._presses.pop(device, None)

    def are_twins(self, one: Device, other: Device) -> bool:
        """Whether their last few presses were all the same, at the same moments."""
        first, second = self._presses.get(one, []), self._presses.get(other, [])
        return len(first) == len(second) == _IN_A_ROW and all(
            a[0] is b[0] and abs(a[1] - b[1]) <= _TOGETHER
            for a, b in zip(first, second, strict=True)
        )
