"""What a phone may not do. Whoever holds one need not even be in the room."""

from brawler.app.widgets.toasts import Toasts
from brawler.input.device import Device


class HostOnly:
    def __init__(self, toasts: Toasts) -> None:
        self._toasts = toasts
        self.presser: Device | None = None
        """The device whose press is being acted on."""

    def refuses(self, deed: str) -> bool:
        """True, and it says so, if the press was a phone's."""
        if self.presser is None or self.presser.kind != "phone":
            return False
        self._toasts.say(f"A phone cannot {deed}. Use a pad, the keys or the mouse.")
        return True
