"""Attaches a profile of this sofa's to an account."""

from brawler.app.people.sign_in_panel import SignInPanel
from brawler.app.screens.dialog import Dialog
from brawler.app.session import Session
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE
from brawler.storage.profiles.records import Profile
from brawler.view.gfx import colours
from brawler.view.gfx.layout import CENTRE, WIDTH, Box


class AttachScreen(Dialog):
    def __init__(self, session: Session, profile: Profile) -> None:
        super().__init__(session)
        self._name = profile.name
        self.panel = SignInPanel(session.accounts, session.online.server, profile)

    def press(self, press: Press) -> None:
        self.panel.press(press.button)
        self.tick()

    def tick(self) -> None:
        self.panel.tick(1 / TICK_RATE)
        if self.panel.is_over:
            self.navigator.close()

    def leave(self) -> None:
        self.panel.cancel()

    def draw(self, blend: float) -> None:
        self.draw_dialog(f"An account for {self._name}")
        box = Box.around(CENTRE - 10j, 680, 440)
        self.panel.draw(self.renderer, box, colours.GOLD, self.addressed)
        words = "All that this profile holds is added to the account, and follows you to any sofa."
        self.renderer.text(words, complex(WIDTH / 2, 620), 20, colours.SOFT)
