"""A sign-in, on its player's card: a QR code to scan, while everyone else goes on choosing."""

from brawler.account.sign_in import SignIn
from brawler.app.people.accounts import Accounts
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import draw_hints, menu_hints
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.storage.profiles.records import Profile
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.qr_code import qr_code
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import MIDDLE, Renderer

_DEAF_FOR = 0.6
"""Seconds, so that a question is not answered by a press that was meant for the code."""


class SignInPanel:
    """Given a profile, it attaches that. Once it `is_over`, `profile` is the one that signed in."""

    def __init__(self, accounts: Accounts, server: str, attaching: Profile | None = None) -> None:
        self._accounts, self._attaching = accounts, attaching
        self.sign_in: SignIn = accounts.begin_sign_in(server, attaching)
        self.profile: Profile | None = None
        self.is_over = self.is_new = False
        self._namesake: Profile | None = None
        self._age = 0.0

    def tick(self, seconds: float) -> None:
        self._age += seconds
        if self.sign_in.granted and not (self.is_over or self._namesake):
            known = self._attaching or self._accounts.profile_for(self.sign_in)
            self._namesake, self._age = (
                None if known else self._accounts.namesake_of(self.sign_in),
                0,
            )
            if not self._namesake:
                self._finish(known)

    def press(self, button: Button) -> None:
        if self._namesake and button in (Button.SOUTH, Button.EAST, Button.ESCAPE):
            if self._age > _DEAF_FOR:
                self._finish(self._namesake if button is Button.SOUTH else None)
        elif button in (Button.EAST, Button.ESCAPE):
            self.cancel()
        elif button is Button.SOUTH and self.sign_in.problem:
            self.sign_in = self._accounts.begin_sign_in(self.sign_in.server, self._attaching)

    def cancel(self) -> None:
        self.sign_in.cancel()
        self.is_over = True

    def draw(self, renderer: Renderer, box: Box, colour: str, device: Device) -> None:
        sign_in, prompts = self.sign_in, [(Button.EAST, "Cancel")]
        words = Box(box.left + 16, box.centre.imag - 64, box.width - 32, 130)
        renderer.panel(box, colours.INK, colour, 14)
        renderer.mark(Spot(box))
        if own := self._namesake:
            question = f"{own.name} has played here before. Is that profile yours?"
            renderer.paragraph(question, words, 20, align=MIDDLE)
            prompts = [(Button.SOUTH, "Yes, add it"), (Button.EAST, "No")]
        elif sign_in.problem:
            renderer.text(
                "Not signed in", complex(box.centre.real, words.top - 22), 22, colours.DANGER
            )
            renderer.paragraph(sign_in.problem, words.moved(14j), 19, align=MIDDLE)
            prompts.insert(0, (Button.SOUTH, "Try again"))
        elif sign_in.user_code:
            self._draw_code(renderer, box)
        else:
            draw_icon(renderer, "things/star", box.centre - 16j, 50, seconds=self._age / 4)
        draw_hints(renderer, menu_hints(device, prompts), box.centre + (box.height / 2 - 20) * 1j)

    def _draw_code(self, renderer: Renderer, box: Box) -> None:
        side = box.height - 68
        code = qr_code(self.sign_in.url, int(side * renderer.scale))
        renderer.sprite(code, box.corner + (8 + side / 2) * (1 + 1j))
        room = box.width - side - 20
        at, size = box.corner + complex(side + 12 + room / 2, side / 2), 17 + room / 45
        for row, line in enumerate(("Scan it with", "your phone")):
            renderer.text(line, at + (row * 1.2 - 2.4) * size * 1j, size, width=room)
        for row, half in enumerate(self.sign_in.user_code.split("-")[:2]):
            renderer.text(
                half, at + (0.8 + row * 1.7) * size * 1j, size * 1.6, colours.GOLD, width=room
            )
        words = f"or open {self.sign_in.page.removeprefix('https://')}"
        foot = complex(box.centre.real, box.top + side + 20)
        renderer.text(words, foot, size * 0.75, colours.SOFT, width=box.width - 16)

    def _finish(self, profile: Profile | None) -> None:
        self.profile = self._accounts.finish_sign_in(self.sign_in, profile)
        self.is_over, self.is_new = True, profile is None
