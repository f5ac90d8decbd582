"""Whose bindings each device has, and where a change to them is kept.

A pad takes the first that there is of: its player's profile's, its own, and its model's. Identical
pads cannot be told apart between launches, so a pad's own are those of "the second of its model".
"""

from itertools import count

from brawler.app.lobby.party import Party, Seat
from brawler.app.shell.preferences import Preferences
from brawler.input.bindings import Bindings, Control
from brawler.input.device import Device
from brawler.input.devices import Devices
from brawler.storage.profiles.records import Profile
from brawler.storage.profiles.store import ProfileStore
from brawler.storage.settings import Layout

_UNCHANGED = Layout()


class Layouts:
    def __init__(
        self, devices: Devices, party: Party, preferences: Preferences, profile_store: ProfileStore
    ) -> None:
        self._party = party
        self._preferences, self._profile_store = preferences, profile_store
        self._keys = {keyboard: keyboard.model for keyboard in devices.keyboards}
        """Where the settings hold each device's own layout."""
        self._lost_keys: dict[Seat, tuple[str, str]] = {}
        """The model and key of the pad that each seat has lost."""
        self._changed_as_guest: set[str] = set()
        self._applied: dict[Device, tuple[Layout, Layout]] = {}
        self.apply()

    def plug(self, pad: Device) -> None:
        keys = (f"{pad.model}#{number}" for number in count(1))
        self._keys[pad] = next(key for key in keys if key not in self._keys.values())
        self.apply()

    def unplug(self, pad: Device) -> None:
        """Before its seat is lost."""
        key = self._keys.pop(pad)
        del self._applied[pad]
        if seat := self._party.seat_of(pad):
            self._lost_keys[seat] = pad.model, key

    def profile_of(self, device: Device) -> Profile | None:
        """A keyboard has none here, because the two must agree on who has which key."""
        seat = self._party.seat_of(device)
        if seat is None or seat.profile is None or device.kind == "keyboard":
            return None
        return self._profile_store.profiles.get(seat.profile)

    def rebind(self, device: Device, bindings: Bindings, *, swapped: bool) -> None:
        """For this device's player alone."""
        changed = {
            control.value: sources
            for control, sources in bindings.items()
            if sources != device.defaults.get(control)
        }
        layout = Layout(bindings=changed, swapped=swapped)
        if profile := self.profile_of(device):
            self._profile_store.set_layout(profile.id, device.model, layout)
        else:
            self._preferences.set_layout(self._keys[device], layout)
            self._changed_as_guest.add(self._keys[device])
        self.apply()

    def set_up(self, pad: Device, bindings: Bindings) -> None:
        """Where an unmapped pad's buttons are, which holds for every pad of its model."""
        found = {control.value: sources for control, sources in bindings.items()}
        self._preferences.set_layout(pad.model, Layout(bindings=found))
        if self._layout_of(pad).bindings != found:
            self.rebind(pad, {}, swapped=False)
        self.apply()

    def give_to_profiles(self) -> None:
        """People may rebind first, and say who they are later, in character select."""
        for device, key in self._keys.items():
            if key in self._changed_as_guest and (profile := self.profile_of(device)):
                self._changed_as_guest.remove(key)
                if device.model not in profile.layouts:
                    self._profile_store.set_layout(
                        profile.id, device.model, self._layout_of(device)
                    )

    def apply(self) -> None:
        """Called every frame, since seats and profiles change in many places."""
        self._follow_reclaimed_seats()
        settings = self._preferences.settings
        for device in self._keys:
            device.dead_zone = settings.dead_zone / 100
            layouts = settings.layouts.get(device.model, _UNCHANGED), self._layout_of(device)
            if self._applied.get(device) != layouts:
                self._applied[device] = layouts
                _apply(device, *layouts)

    def _layout_of(self, device: Device) -> Layout:
        stored, profile = self._preferences.settings.layouts, self.profile_of(device)
        return (
            (profile.layouts.get(device.model) if profile else None)
            or stored.get(self._keys[device])
            or stored.get(device.model, _UNCHANGED)
        )

    def _follow_reclaimed_seats(self) -> None:
        """A guest's bindings come back with their seat, in whatever order the pads return."""
        for seat in [seat for seat in self._lost_keys if not seat.lost]:
            model, key = self._lost_keys.pop(seat)
            if (pad := seat.device) and pad.model == model:
                holders = [other for other, held in self._keys.items() if held == key]
                self._keys |= dict.fromkeys(holders, self._keys[pad]) | {pad: key}


def _apply(device: Device, of_model: Layout, layout: Layout) -> None:
    if device.kind == "unmapped":
        device.defaults = {each: of_model.bindings.get(each, ()) for each in Control}
        if not any(device.defaults.values()):
            device.defaults, layout = {}, _UNCHANGED
    if layout.swapped != device.swapped:
        # What is down now would be let go under its other name, and so stay down.
        device.let_go()
    device.swapped = layout.swapped
    device.bind({each: layout.bindings[each] for each in Control if each in layout.bindings})
