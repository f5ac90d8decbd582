"""Asks a returning pad's player which seat is theirs, when its model cannot tell."""

from functools import partial

from brawler.app.lobby.party import Seat
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.form import Row
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.protocol.units import Vec
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer


class ChooseSeatScreen(FormDialog):
    title = "Which one is you?"
    box = Box(340, 200, 600, 400)

    def __init__(self, session: Session, device: Device) -> None:
        super().__init__(session)
        self._device = self.controllers.last_device = device
        self._seats = self.party.lost_seats_for(device)
        self.controllers.rumble(device, 0.5, 0.5, 0.3)

    def rows(self) -> list[Row]:
        return [self._row(seat) for seat in self._seats]

    def receive(self, press: Press) -> None:
        """Only the pad that asked may answer. Anyone who is playing may call it off."""
        calls_off = press.button in BACKWARD and (
            press.device.kind == "keyboard" or self.party.seat_of(press.device)
        )
        if (press.device is self._device or calls_off) and not self.navigator.waiting:
            self.press(press)

    def tick(self) -> None:
        if self._device not in self.controllers.devices:
            self.navigator.close()

    def _row(self, seat: Seat) -> Row:
        kind = self.session.rules.classes.get(seat.class_id or "")
        profile = self.lobby.profile_store.profiles.get(seat.profile) if seat.profile else None
        who = (profile.name if profile else "Guest", kind.name if kind else "Random")
        return Row(
            f"{seat.name}: {', '.join(who)}",
            choose=partial(self._take, seat),
            about=f"Choose with the pad that was just pressed: {self._device.name}.",
            picture=partial(self._draw_marker, seat),
            icon=f"fighters/{kind.look}" if kind else "",
        )

    def _draw_marker(self, seat: Seat, renderer: Renderer, at: Vec) -> None:
        style = self.lobby.player_styles(renderer.palette)[seat.number]
        draw_marker(renderer, seat.number, style, at + 120, 1.2)

    def _take(self, seat: Seat) -> None:
        self.party.take_over(seat, self._device)
        self.session.audio.play("menu.join")
        self.navigator.close()
