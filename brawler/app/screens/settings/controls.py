"""Every device, with what it is doing right now."""

from functools import partial

from brawler.app import routes
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.settings.options import TENTHS, option_row
from brawler.app.widgets.form import Row, on_off
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import holder_of, listed
from brawler.input.device import Device
from brawler.protocol.units import Vec
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

_MOST_LIT = 2


class ControlsScreen(FormDialog):
    title = "Controls"
    box = Box(190, 104, 900, 520)

    def rows(self) -> list[Row]:
        preferences = self.session.preferences
        about = "Raise it if a fighter drifts when the stick is let go."
        return [
            option_row(preferences, "dead_zone", "Stick dead zone", (8, 16, 24, 32, 40, 50), about),
            option_row(preferences, "rumble", "Rumble", TENTHS),
            option_row(
                preferences,
                "playstation_rumble",
                "Bluetooth PlayStation rumble",
                (False, True),
                "Some other programs then cannot read the pad until it is switched off and on.",
                on_off,
            ),
            *(self._device_row(it) for it in self.controllers.devices if it.kind != "phone"),
            Row(
                "Phones…",
                on_off(self.session.phones.is_on),
                choose=partial(self.navigator.open, routes.Phones()),
                about="Any phone on this network can be a gamepad.",
            ),
        ]

    def _device_row(self, device: Device) -> Row:
        seat = self.party.seat_of(device)
        lack = device.missing and f"It has no button for {listed(device.missing)}."
        return Row(
            f"{seat.name}: {device.name}" if seat else device.name,
            choose=partial(self._open, device),
            about=f"{lack} Choose it to bind them."
            if lack
            else "Choose it to change its buttons. What is held shows on the right.",
            picture=partial(_draw_live, device),
        )

    def _open(self, device: Device) -> None:
        if self.session.host_only.refuses("rebind buttons"):
            return
        device.muted = False
        self.navigator.open(routes.Rebind(device) if device.bindings else routes.PadSetup(device))


def _draw_live(device: Device, renderer: Renderer, at: Vec) -> None:
    for tilt, place in ((device.move, at - 200), (device.aim, at - 164)):
        renderer.ellipse(place, 15, colours.INK)
        renderer.ellipse(place + tilt * 9, 6, colours.GOOD if tilt else colours.MUTED)
    down = [
        device.placed(source)
        for source in device.levels
        if device.is_down(source)
        and (device.kind != "keyboard" or holder_of(device.bindings, source))
    ]
    draw_hints(renderer, [(down[:_MOST_LIT], "")], at + 40)
