"""Switches phones on, shows their code, and lets the host say who stays."""

from functools import partial

from brawler.app.lobby.party import Seat
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.shell.phone import Phone
from brawler.app.widgets.form import Row, stepped
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.qr_code import qr_code
from brawler.view.renderer import LEFT

ADVICE_AFTER = 20.0
"""Seconds in which nobody has opened the page."""
_ADVICE = (
    "The phone must be on this machine's Wi-Fi, with any VPN off.",
    "Guest, hotel and campus Wi-Fi keeps devices apart. Put both on a phone's hotspot.",
    "This machine's firewall must let Brawler in. On Windows, call the network Private.",
)
_CODE, _HELP = Box(70, 94, 440, 530), Box(550, 414, 670, 210)


class PhonesScreen(FormDialog):
    title = "Phones"
    box = Box(560, 104, 650, 302)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._phones = session.phones
        # Even if they are on, since the machine may have moved to another network.
        if not session.host_only.refuses("manage the phones"):
            self._phones.switch_on()

    def rows(self) -> list[Row]:
        phones = self._phones
        done = Row("Done", choose=self.navigator.close, about="Phones can still join after this.")
        if not (phones.is_on and phones.address):
            about = "Nothing listens to the network while they are off."
            return [done._replace(about=about), Row("Switch phones on", choose=phones.switch_on)]
        several = len(phones.addresses) > 1
        return [
            done,
            Row(
                "Network",
                phones.address.ip,
                self._step_address if several else None,
                about=f"It is on {phones.address.interface}."
                + " Choose the one that the phones are on. Each must scan again." * several,
            ),
            Row("Change the code", choose=phones.change_code, about="Phones with a seat stay."),
            Row("Switch phones off", choose=phones.switch_off, about="Their seats wait for them."),
            *map(self._phone_row, phones),
        ]

    def welcome(self, device: Device) -> Seat | None:
        """The list shows who has come, so a toast would only cover it."""
        if device.kind != "phone" or self.party.under_way:
            return super().welcome(device)
        return self.lobby.join(device)

    def press(self, press: Press) -> None:
        is_done = press.button in BACKWARD or self.form.index == 0
        if is_done or not self.session.host_only.refuses("manage the phones"):
            super().press(press)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        renderer, phones = self.renderer, self._phones
        top = _CODE.corner + _CODE.width / 2
        renderer.panel(_CODE, colours.NIGHT, colours.GOLD if phones.is_on else colours.PANEL, 16)
        if phones.is_on:
            renderer.sprite(qr_code(phones.url, int(400 * renderer.scale)), top + 212j)
            renderer.text("Scan it with the camera, or open", top + 432j, 18, colours.SOFT)
            renderer.text(f"http://{phones.host}", top + 463j, 28, width=_CODE.width - 24)
            code = f"and type {phones.code[:4]} {phones.code[4:]}"
            renderer.text(code, top + 500j, 28, colours.GOLD)
        else:
            renderer.text("Phones are off", _CODE.centre, 32, colours.MUTED)
        if phones.problem:
            self._draw_help("That did not work", (phones.problem,))
        elif phones.is_on and phones.unvisited_for > ADVICE_AFTER:
            self._draw_help("No phone has got through yet", _ADVICE)

    def _draw_help(self, heading: str, lines: tuple[str, ...]) -> None:
        renderer = self.renderer
        renderer.panel(_HELP, colours.NIGHT, colours.PANEL, 16)
        renderer.text(heading, _HELP.corner + 20 + 28j, 22, colours.GOLD, align=LEFT)
        for row, line in enumerate(lines):
            box = Box(_HELP.left + 38, _HELP.top + 52 + row * 50, _HELP.width - 58, 48)
            renderer.ellipse(box.corner - 13 + 12j, 4, colours.GOLD)
            renderer.paragraph(line, box, 18)

    def _step_address(self, step: int) -> None:
        phones = self._phones
        now = phones.address if phones.address in phones.addresses else phones.addresses[0]
        phones.switch_on(stepped(phones.addresses, now, step))

    def _phone_row(self, phone: Phone) -> Row:
        seat = self.party.seat_for(phone.device)
        return Row(
            f"Remove {self.lobby.name_of(seat) if seat else phone.device.name}",
            "Connected" if phone.is_present else "Away",
            choose=partial(self._remove, phone),
            about="The code changes too, so that it cannot come straight back.",
        )

    def _remove(self, phone: Phone) -> None:
        self.party.forget(phone.device)
        self._phones.remove(phone)
        self.form.index = 0
