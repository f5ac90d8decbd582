"""Keeps the settings file, and everything that its values govern, in step."""

from brawler.audio.manager import Audio
from brawler.input.bindings import Bindings, Control
from brawler.input.device import Device
from brawler.input.devices import Devices
from brawler.rules.overrides import HouseRules, Value
from brawler.storage.settings import Layout, SettingsFile
from brawler.view.renderer import Comfort, Painter


class Preferences:
    def __init__(self, file: SettingsFile, house: HouseRules, devices: Devices) -> None:
        self.settings, self.notes = file.settings, file.notes
        self.house = house
        self._file, self._devices = file, devices
        if unfit := house.change(self.settings.rules):
            self.notes.append(f"These saved match rules no longer fit: {', '.join(unfit)}.")
        self.dress_devices()

    def set_option(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.dress_devices()
        self._file.save()

    def set_rule(self, path: str, value: Value) -> None:
        self.house.change({path: value})
        self.settings.rules.pop(path, None)
        if path in self.house.changes:
            self.settings.rules[path] = value
        self._file.save()

    def reset_rules(self) -> None:
        self.house.reset()
        self.set_option("rules", {})

    def set_layout(self, device: Device, bindings: Bindings, *, swapped: bool) -> None:
        """For every device of this model."""
        changed = {
            control.value: sources
            for control, sources in bindings.items()
            if sources != device.defaults.get(control)
        }
        if swapped != device.swapped:
            # What is down now would be let go under its other name, and so stay down.
            for twin in self._devices:
                if twin.model == device.model:
                    twin.let_go()
        layout = Layout(bindings=changed, swapped=swapped)
        self.set_option("layouts", self.settings.layouts | {device.model: layout})

    def dress_devices(self) -> None:
        for device in self._devices:
            layout = self.settings.layouts.get(device.model, Layout())
            stored = {each: layout.bindings[each] for each in Control if each in layout.bindings}
            device.bindings, device.swapped = {**device.defaults, **stored}, layout.swapped
            device.dead_zone = self.settings.dead_zone / 100

    def dress_audio(self, audio: Audio) -> None:
        audio.set_volumes(self.settings.music / 100, self.settings.effects / 100)

    def dress_painter(self, painter: Painter) -> bool:
        """True if scenes must be made again."""
        settings, palette = self.settings, painter.palette
        painter.comfort = Comfort(
            settings.shake / 100, settings.reduced_flashing, settings.colour_blind
        )
        if resized := painter.canvas.height != settings.lines:
            painter.resize(settings.lines)
        return resized or palette is not painter.palette
