"""Keeps the settings file, and everything that its values govern, in step."""

from brawler.audio.manager import Audio
from brawler.input.bindings import Bindings, Control
from brawler.input.device import Device
from brawler.input.devices import Devices
from brawler.rules.overrides import RuleOverrides, Value
from brawler.storage.settings import Layout, SettingsFile
from brawler.view.renderer import Accessibility, Renderer


class Preferences:
    def __init__(self, file: SettingsFile, overrides: RuleOverrides, devices: Devices) -> None:
        self.settings, self.notes = file.settings, file.notes
        self.overrides = overrides
        self._file, self._devices = file, devices
        if unfit := overrides.change(self.settings.rules):
            self.notes.append(f"These saved match rules no longer fit: {', '.join(unfit)}.")
        self.dress_devices()

    def set_option(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.dress_devices()
        self._file.save()

    def set_rule(self, path: str, value: Value) -> None:
        self.overrides.change({path: value})
        self.settings.rules.pop(path, None)
        if path in self.overrides.changes:
            self.settings.rules[path] = value
        self._file.save()

    def reset_rules(self) -> None:
        self.overrides.reset()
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

    def apply_to_audio(self, audio: Audio) -> None:
        audio.set_volumes(self.settings.music / 100, self.settings.effects / 100)

    def apply_to_renderer(self, renderer: Renderer) -> bool:
        """True if scenes must be made again."""
        settings, palette = self.settings, renderer.palette
        renderer.accessibility = Accessibility(
            settings.shake / 100, settings.reduced_flashing, settings.colour_blind
        )
        if resized := renderer.canvas.height != settings.lines:
            renderer.resize(settings.lines)
        return resized or palette is not renderer.palette
