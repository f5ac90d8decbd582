"""Walks through the buttons of a pad whose layout SDL does not know."""

from brawler.app.lobby.party import Seat
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.input.bindings import Button, Control, holder_of
from brawler.input.capture import Capture
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, Box
from brawler.view.sprites.skeleton import SpriteKey

_STEPS = {
    Control.UP: "Up, on the stick or d-pad",
    Control.DOWN: "Down",
    Control.LEFT: "Left",
    Control.RIGHT: "Right",
    Control.DASH: "The bottom button: dash",
    Control.THROW: "The right button: throw",
    Control.MELEE: "The left button: melee",
    Control.USE: "The top button: use powerup",
    Control.BLOCK: "Left shoulder or trigger: block",
    Control.SPECIAL: "Right shoulder or trigger: special",
    Control.STYLE: "Back or Select: throw style",
    Control.START: "Start",
}
_NEEDED = 6
"""A pad with few buttons may skip the steps after these, by waiting or with its bottom button."""
_PATIENCE = 8


class PadSetupScreen(Dialog):
    patience = 0.0

    def welcome(self, device: Device) -> Seat | None:
        return None if device is self._device else super().welcome(device)

    def __init__(self, session: Session, device: Device) -> None:
        super().__init__(session)
        self._device = device
        self._bindings: dict[Control, tuple[str, ...]] = {}
        self._capture = Capture(self._device)

    def meet_stranger(self, device: Device) -> None:
        """Its presses are answers."""

    def press(self, press: Press) -> None:
        """The pad's own presses are answers, even if it has been set up before."""
        if press.button in BACKWARD and press.device is not self._device:
            self.navigator.close()

    def tick(self) -> None:
        session, control = self.session, list(_STEPS)[len(self._bindings)]
        source = self._capture.pass_time(1 / TICK_RATE)
        waited = self._capture.age > _PATIENCE
        skips = len(self._bindings) >= _NEEDED and source in self._bindings[Control.DASH]
        if self._device not in self.controllers.devices or (
            waited and len(self._bindings) < _NEEDED
        ):
            self.navigator.close()
        elif source and holder_of(self._bindings, source) and not skips:
            session.toasts.say("That one is taken. Choose another.")
            self._capture = Capture(self._device)
        elif source or waited:
            self._bindings[control] = (source,) if source and not skips else ()
            self._capture = Capture(self._device)
            if len(self._bindings) == len(_STEPS):
                session.layouts.set_up(self._device, self._bindings)
                joins = (
                    "" if self.party.seat_of(self._device) else " Press its bottom button to join."
                )
                session.toasts.say(f"The pad is set up.{joins}", 5)
                self.navigator.close()

    def draw(self, blend: float) -> None:
        renderer, done = self.renderer, len(self._bindings)
        control, words = list(_STEPS.items())[done]
        self.draw_dialog(f"Set up {self._device.name}")
        renderer.panel(Box.around(CENTRE + 22j, 860, 520), colours.NIGHT, colours.PANEL, 16)
        renderer.text("Press and let go", CENTRE - 195j, 26, colours.SOFT)
        renderer.text(words, CENTRE - 145j, 44, width=800)
        renderer.keyed_sprite(SpriteKey("ui/pad", tags=(control.value,), size=1.15), CENTRE + 45j)
        for step in range(len(_STEPS)):
            ink = colours.GOOD if step < done else colours.GOLD if step == done else colours.PANEL
            renderer.ellipse(CENTRE + (step - (len(_STEPS) - 1) / 2) * 28 + 208j, 8, ink)
        skip = "No such button? Press the bottom one. Skips this one"
        outcome = "Cancels" if done < _NEEDED else skip
        renderer.text(
            f"{outcome} in {_PATIENCE - int(self._capture.age)} s.",
            CENTRE + 248j,
            19,
            colours.SOFT,
        )
        is_answering = self.controllers.last_device is self._device
        self.draw_prompts(*([] if is_answering else [(Button.EAST, "Cancel")]))
