"""Keeps the settings file, and everything that its values govern, in step."""

from collections.abc import Mapping

from brawler.audio.manager import Audio
from brawler.input.pads import allow_playstation_rumble
from brawler.rules.loading.later_entries import unwanted_paths
from brawler.rules.loading.overrides import RuleOverrides, Value, current_path
from brawler.storage.settings import Layout
from brawler.storage.settings_file import SettingsFile
from brawler.view.renderer import Accessibility, Renderer


class Preferences:
    def __init__(
        self,
        file: SettingsFile,
        overrides: RuleOverrides,
        renderer: Renderer,
        audio: Audio,
    ) -> None:
        self.settings = file.settings
        self.overrides = overrides
        self._file = file
        self._renderer, self._audio = renderer, audio
        self.fullscreen = file.settings.fullscreen
        """What the window should be now, which a flag can make differ from the setting."""
        self._apply_rules()
        self._apply()

    def take_late_read(self) -> None:
        """Puts settings into force that could not be read at launch, once they can."""
        was_fullscreen = self.settings.fullscreen
        if self._file.take_late_read():
            if self.settings.fullscreen != was_fullscreen:
                self.fullscreen = self.settings.fullscreen
            self._apply_rules()
            self._apply()

    def set_option(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._apply()
        self._file.save()

    def switch_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self.set_option("fullscreen", self.fullscreen)

    def set_rule(self, path: str, value: Value) -> None:
        self.set_rules({path: value})

    def set_rules(self, changes: Mapping[str, Value]) -> None:
        if self.overrides.change(changes):
            self._file.notes.append(f"That does not go with the rest: {self.overrides.refusal}")
        for path, value in changes.items():
            self.settings.rules.pop(path, None)
            if path in self.overrides.changes:
                self.settings.rules[path] = value
        # Named, so that the next launch does not take these for settings that never knew of them.
        self.settings.rules |= dict.fromkeys(unwanted_paths(self.settings.rules), True)
        self._file.save()

    def reset_rules(self) -> None:
        self.overrides.reset()
        self.set_option("rules", {})

    def set_layout(self, key: str, layout: Layout) -> None:
        self.set_option("layouts", self.settings.layouts | {key: layout})

    def _apply_rules(self) -> None:
        self.settings.rules |= dict.fromkeys(unwanted_paths(self.settings.rules), False)
        """A flag, or a choice that was made meanwhile, stays in force."""
        rules = {current_path(path): it for path, it in self.settings.rules.items()}
        self.settings.rules, chosen = rules, self.overrides.changes
        if unfit := self.overrides.change(
            {path: rules[path] for path in rules if path not in chosen}
        ):
            self._file.notes.append(f"These saved match rules no longer fit: {', '.join(unfit)}.")

    def _apply(self) -> None:
        settings, renderer = self.settings, self._renderer
        allow_playstation_rumble(settings.playstation_rumble)
        self._audio.set_volumes(settings.music / 100, settings.effects / 100)
        renderer.accessibility = Accessibility(
            settings.shake / 100,
            settings.reduced_flashing,
            settings.colour_blind,
            settings.still_camera,
            settings.damage_numbers,
        )
