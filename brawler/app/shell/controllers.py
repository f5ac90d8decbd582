"""The pads, the keyboards and the mouse, and which of them is in use."""

from brawler.input.device import Device
from brawler.input.devices import Devices
from brawler.input.duplicate_pads import DuplicatePadDetector
from brawler.protocol.units import Vec
from brawler.storage.settings import Settings


class Controllers:
    def __init__(self, settings: Settings) -> None:
        self.devices, self.duplicate_pads = Devices(), DuplicatePadDetector()
        self.last_device = self.devices.keyboards[0]
        """The device that was last used, whose buttons the prompts show."""
        self.pointer: Vec | None = None
        """Where the mouse is on the stage, while it is in use."""
        self.is_mouse_down = False
        self._settings = settings

    def rumble(self, device: Device, low: float, high: float, seconds: float) -> None:
        strength = self._settings.rumble / 100
        if device.rumble and strength:
            device.rumble(low * strength, high * strength, round(seconds * 1000))

    def forget_presses(self) -> None:
        for device in self.devices:
            device.forget_presses()
