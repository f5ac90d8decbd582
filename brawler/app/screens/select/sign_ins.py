"""The sign-ins that are under way in character select."""

from brawler.app import routes
from brawler.app.lobby.party import Seat
from brawler.app.people.sign_in_panel import SignInPanel
from brawler.app.screens.select.seat_card import CARD, card_corner
from brawler.app.session import Session
from brawler.protocol.units import TICK_RATE


class SignIns:
    def __init__(self, session: Session) -> None:
        self._session, self._party = session, session.lobby.party
        self.panels: dict[Seat, SignInPanel] = {}

    def begin(self, seat: Seat) -> bool:
        """False if a server must be named first."""
        session = self._session
        if server := session.online.server:
            self.panels[seat] = SignInPanel(session.accounts, server)
        elif not session.host_only.refuses("name a server"):
            session.navigator.open(routes.ServerEntry())
        return bool(server)

    def tick(self) -> None:
        for seat, panel in list(self.panels.items()):
            if seat not in self._party.people:
                panel.cancel()
            panel.tick(1 / TICK_RATE)
            if panel.is_over:
                self._seat(seat, self.panels.pop(seat))

    def cancel(self) -> None:
        while self.panels:
            self.panels.popitem()[1].cancel()

    def draw(self) -> None:
        renderer = self._session.renderer
        styles = self._session.lobby.player_styles(renderer.palette)
        for seat, panel in self.panels.items():
            if seat.device:
                box = CARD.moved(card_corner(seat.number))
                panel.draw(renderer, box, styles[seat.number].colour, seat.device)

    def _seat(self, seat: Seat, panel: SignInPanel) -> None:
        """What they have done tonight as a guest comes along."""
        if (profile := panel.profile) is None:
            return
        for other in self._party:
            other.profile = None if other.profile == profile.id else other.profile
        seat.profile, feats, seat.feats = profile.id, seat.feats, type(seat.feats)()
        self._session.wardrobe.credit(seat, feats)
        self._session.audio.play("menu.join")
        self._session.toasts.say(f"Welcome, {profile.name}!", 2)
