"""Buttons that must be held, so that mashing does nothing."""

from brawler.input.bindings import Button
from brawler.input.devices import Press

HOLD = 0.5


class Holds:
    """A button that was already down when the screen opened counts for nothing."""

    def __init__(self) -> None:
        self._fresh: dict[Press, None] = {}

    def press(self, press: Press) -> None:
        self._fresh[press] = None

    def share(self, button: Button) -> float:
        """How far the longest hold of it has come, from 0 to 1."""
        held = (each.device.held_for(button) for each in self._fresh if each.button is button)
        return min(1, max(held, default=0) / HOLD)

    def take(self, button: Button) -> Press | None:
        """A hold of it that is long enough. Each is given once."""
        for each in self._fresh:
            if each.button is button and each.device.held_for(button) >= HOLD:
                del self._fresh[each]
                return each
        return None
