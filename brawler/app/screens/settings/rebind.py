"""Changes the buttons of one keyboard, or of one player's pad."""

from functools import partial

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import (
    CONTROL_NAMES,
    OPTIONAL,
    WAYS,
    Button,
    Control,
    holder_of,
    listed,
    rebound,
)
from brawler.input.capture import Capture
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.input.keys import label_of
from brawler.protocol.units import TICK_RATE, Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, Box
from brawler.view.renderer import Renderer

_PATIENCE = 5
_UNBOUND = {Control.TAUNT: "Down, down, down"}
_RESERVED = ("", "escape", "f11", *(f"right_stick_{way}" for way in WAYS))


class RebindScreen(FormDialog):
    patience = 0.0

    def __init__(self, session: Session, device: Device) -> None:
        super().__init__(session)
        self._device = device
        self._asking: tuple[Control, Capture] | None = None
        self._to_ask: list[Control] | None = None
        """The rest of the missing controls, while they are being walked through."""
        profile = session.layouts.profile_of(device)
        self.title = f"{profile.name}: {device.name}" if profile else device.name

    def rows(self) -> list[Row]:
        device, rebind = self._device, self.session.layouts.rebind
        controls = [
            each for each in Control if each is not Control.NEXT_CLASS or self.session.launch.debug
        ]
        rows = [
            Row(
                CONTROL_NAMES[control],
                "" if device.bindings[control] else _UNBOUND.get(control, "No button"),
                choose=partial(self._ask, control),
                about="Choose it, then press the key or button that you want for it.",
                picture=partial(_draw_sources, device, control),
            )
            for control in controls
        ]
        if device.missing:
            about = f"There is no button for {listed(device.missing)}."
            rows.insert(0, Row("Bind the missing buttons", choose=self._ask_missing, about=about))
        if device.kind == "unmapped":
            again = partial(self.navigator.open, routes.PadSetup(device))
            rows.append(Row("Set up again", choose=again, about="For every pad of this model."))
        elif device.kind == "pad":
            rows.append(
                Row(
                    "Swap bottom and right",
                    on_off(device.swapped),
                    lambda _: rebind(device, device.bindings, swapped=not device.swapped),
                    about="For pads that confirm with the right-hand button.",
                )
            )
        return [
            *rows,
            Row("Reset", choose=self._reset, about="Back to the buttons that it came with."),
        ]

    def welcome(self, device: Device) -> Seat | None:
        """Its presses may be answers."""
        return None if device is self._device else super().welcome(device)

    def meet_stranger(self, device: Device) -> None:
        """One device at a time."""

    def press(self, press: Press) -> None:
        if press.button not in BACKWARD and self.session.host_only.refuses("rebind buttons"):
            return
        if self._asking is None:
            super().press(press)
        elif press.button is Button.ESCAPE or press.by_mouse or self._is_called_off(press):
            self._asking = self._to_ask = None

    def _is_called_off(self, press: Press) -> bool:
        """By someone else, since the asked may have walked away. Any key may be an answer."""
        are_keys = press.device.kind == self._device.kind == "keyboard"
        return press.button is Button.EAST and press.device is not self._device and not are_keys

    def tick(self) -> None:
        if self._device not in self.controllers.devices:
            self.navigator.close()
        elif self._asking:
            control, capture = self._asking
            source = capture.pass_time(1 / TICK_RATE)
            if source is not None:
                self._answer(control, source)
            elif capture.age > _PATIENCE:
                self._asking = self._to_ask = None

    def draw(self, blend: float) -> None:
        super().draw(blend)
        if self._asking:
            control, capture = self._asking
            self.renderer.dim(0.5)
            self.renderer.panel(Box.around(CENTRE, 760, 150), colours.NIGHT, colours.GOLD, 16)
            self.renderer.text(f"Press and let go: {CONTROL_NAMES[control]}", CENTRE - 22j, 34)
            wait = f"Or wait {_PATIENCE - int(capture.age)} s to keep it as it is."
            if self._to_ask is not None:
                wait = "The bottom button skips this one, and the right one stops."
            self.renderer.text(wait, CENTRE + 32j, 19, colours.SOFT)

    def _ask(self, control: Control) -> None:
        self._asking = control, Capture(self._device)

    def _ask_missing(self) -> None:
        first, *self._to_ask = self._device.missing
        self._ask(first)

    def _answer(self, control: Control, source: str) -> None:
        """The walk only fills gaps, because taking a button that is in use would open another."""
        self._asking, button = None, self._device.button_of(source)
        if self._to_ask is None:
            self._bind(control, source)
            return
        if button is Button.EAST:
            self._to_ask = []
        elif button is not Button.SOUTH and not self._is_spare(source):
            self.session.toasts.say(f"{label_of(source)} is in use. Choose another.")
            self._to_ask.insert(0, control)
        elif button is not Button.SOUTH:
            self._bind(control, source)
        if self._to_ask:
            self._ask(self._to_ask.pop(0))
        else:
            self._to_ask = None

    def _is_spare(self, source: str) -> bool:
        bindings = self._device.bindings
        holder = holder_of(bindings, source)
        return holder is None or holder in OPTIONAL or len(bindings[holder]) > 1

    def _bind(self, control: Control, source: str) -> None:
        device, say = self._device, self.session.toasts.say
        rivals = [other for other in self.controllers.devices.keyboards if other is not device]
        taken = [
            other
            for other in rivals
            if device.kind == "keyboard" and holder_of(other.bindings, source)
        ]
        if taken or source in _RESERVED:
            where = f" on {taken[0].name}" if taken else ""
            say(f"{label_of(source)} is in use{where}. Choose another.")
            return
        bindings, loser = (
            rebound(device.bindings, control, source),
            holder_of(device.bindings, source),
        )
        if loser and loser in WAYS and not bindings[loser]:
            say(f"{label_of(source)} is the only way to move {loser}. Choose another.")
            return
        if loser and loser not in (control, *OPTIONAL):
            now = " or ".join(map(label_of, bindings[loser])) or "unbound"
            say(f"{label_of(source)} was {CONTROL_NAMES[loser]}, which is now {now}.")
        self.session.layouts.rebind(device, bindings, swapped=device.swapped)

    def _reset(self) -> None:
        """The other keyboard is reset too if it has taken one of this one's keys."""
        device, layouts = self._device, self.session.layouts
        layouts.rebind(device, device.defaults, swapped=False)
        keys = [source for sources in device.defaults.values() for source in sources]
        for other in self.controllers.devices.keyboards if device.kind == "keyboard" else ():
            if other is not device and any(holder_of(other.bindings, key) for key in keys):
                layouts.rebind(other, other.defaults, swapped=False)
                self.session.toasts.say(
                    f"{other.name} used some of these keys, so it is reset too."
                )


def _draw_sources(device: Device, control: Control, renderer: Renderer, at: Vec) -> None:
    sources = {
        label_of(source): device.placed(source) for source in device.bindings.get(control, ())
    }
    draw_hints(renderer, [(list(sources.values()), "")], at)
