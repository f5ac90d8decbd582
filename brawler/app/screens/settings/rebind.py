"""Changes the buttons of one keyboard, or of one model of pad."""

from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import CONTROL_NAMES, Button, Control, holder_of, rebound
from brawler.input.capture import Capture
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.input.keys import label_of
from brawler.protocol.units import TICK_RATE, Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, Box
from brawler.view.renderer import Renderer

_PATIENCE = 5
_RESERVED = (
    "escape",
    "f11",
    "right_stick_up",
    "right_stick_down",
    "right_stick_left",
    "right_stick_right",
    "",
)


class RebindScreen(FormDialog):
    def __init__(self, session: Session, device: Device) -> None:
        super().__init__(session)
        self._device = device
        self._asking: tuple[Control, Capture] | None = None
        self.title = self._device.name

    def rows(self) -> list[Row]:
        device, set_layout = self._device, self.session.preferences.set_layout
        controls = [
            each for each in Control if each is not Control.NEXT_CLASS or self.session.launch.debug
        ]
        rows = [
            Row(
                CONTROL_NAMES[control],
                choose=partial(self._ask, control),
                about="Choose it, then press the key or button that you want for it.",
                picture=partial(_draw_sources, device, control),
            )
            for control in controls
        ]
        if device.kind == "pad":
            rows.append(
                Row(
                    "Swap bottom and right",
                    on_off(device.swapped),
                    lambda _: set_layout(device, device.bindings, swapped=not device.swapped),
                    about="For pads that confirm with the right-hand button.",
                )
            )
        return [
            *rows,
            Row("Reset", choose=self._reset, about="Back to the buttons that it came with."),
        ]

    def meet_stranger(self, device: Device) -> None:
        """One device at a time."""

    def press(self, press: Press) -> None:
        if self._asking is None:
            super().press(press)
        elif press.button is Button.ESCAPE:
            self._asking = None

    def tick(self) -> None:
        if self._device not in self.controllers.devices:
            self.navigator.close()
        elif self._asking:
            control, capture = self._asking
            source = capture.pass_time(1 / TICK_RATE)
            if source is not None:
                self._bind(control, source)
            if source is not None or capture.age > _PATIENCE:
                self._asking = None

    def draw(self, blend: float) -> None:
        super().draw(blend)
        if self._asking:
            control, capture = self._asking
            self.renderer.dim(0.5)
            self.renderer.panel(Box.around(CENTRE, 760, 150), colours.NIGHT, colours.GOLD, 16)
            self.renderer.text(f"Press and let go: {CONTROL_NAMES[control]}", CENTRE - 22j, 34)
            wait = f"Or wait {_PATIENCE - int(capture.age)} s to keep it as it is."
            self.renderer.text(wait, CENTRE + 32j, 19, colours.SOFT)

    def _ask(self, control: Control) -> None:
        self._asking = control, Capture(self._device)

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
        if loser and loser is not control:
            now = " or ".join(map(label_of, bindings[loser])) or "unbound"
            say(f"{label_of(source)} was {CONTROL_NAMES[loser]}, which is now {now}.")
        self.session.preferences.set_layout(device, bindings, swapped=device.swapped)

    def _reset(self) -> None:
        """The other keyboard is reset too if it has taken one of this one's keys."""
        device, preferences = self._device, self.session.preferences
        preferences.set_layout(device, device.defaults, swapped=False)
        keys = [source for sources in device.defaults.values() for source in sources]
        for other in self.controllers.devices.keyboards if device.kind == "keyboard" else ():
            if other is not device and any(holder_of(other.bindings, key) for key in keys):
                preferences.set_layout(other, other.defaults, swapped=False)
                self.session.toasts.say(
                    f"{other.name} used some of these keys, so it is reset too."
                )
        if not device.bindings:
            self.navigator.close()


def _draw_sources(device: Device, control: Control, renderer: Renderer, at: Vec) -> None:
    sources = {
        label_of(source): device.placed(source) for source in device.bindings.get(control, ())
    }
    draw_hints(renderer, [(list(sources.values()), "")], at)
