"""Waits for someone to show which button they mean."""

from brawler.input.device import Device

_SETTLE = 0.12


class Capture:
    """It takes what was pushed and then let go.

    A raw trigger rests at one end of its axis, which looks like a push that never ends. Waiting
    for the release tells that from the end that it is pulled to.
    """

    def __init__(self, device: Device) -> None:
        self.device, self.age = device, 0.0
        self._still, self._last = 0.0, dict(device.levels)
        device.pushes.clear()

    def pass_time(self, seconds: float) -> str | None:
        device = self.device
        self.age += seconds
        moved = any(
            abs(level - self._last.get(name, 0)) > 0.1 for name, level in device.levels.items()
        )
        self._still = 0 if moved else self._still + seconds
        if moved:
            self._last = dict(device.levels)
        # A trigger that is held has passed through its resting half, and that is not the answer.
        if self._still < _SETTLE or any(map(self._is_pulled, device.pushes)):
            return None
        return next((source for source in device.pushes if not device.is_down(source)), None)

    def _is_pulled(self, source: str) -> bool:
        return source.endswith("+") and self.device.is_down(source)
