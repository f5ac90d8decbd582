"""Between the phones and the top screen: what they ask goes in, and what they show comes out."""

from brawler.app.lobby.party import Seat
from brawler.app.people.naming import drawable, take_name
from brawler.app.phone_views import PhoneViews, pictures_in
from brawler.app.phones.sheets import Question
from brawler.app.screen_stack import ScreenStack
from brawler.app.screens.settings.phones import ADVICE_AFTER, PhonesScreen
from brawler.app.session import Session
from brawler.app.shell.phone import Phone
from brawler.input.device import Device
from brawler.net.token_bucket import TokenBucket
from brawler.phones.limits import NEW_PROFILES
from brawler.phones.messages import Beat, Choose, Join, Notice, Request
from brawler.protocol.units import MOST_SEATS
from brawler.storage.profiles.records import tidy_name
from brawler.view.gfx.typefaces import system_typefaces

_SHOW_EVERY, _BEAT_EVERY = 0.12, 1.0


class PhoneRouter:
    def __init__(self, session: Session, stack: ScreenStack) -> None:
        self._session, self._stack, self._party = session, stack, session.lobby.party
        self._views, self._new_profiles = PhoneViews(session), TokenBucket(NEW_PROFILES)
        self._now, self._advised = 0.0, False

    def welcome_back(self, phone: Device) -> None:
        """It needs no press, since no other device could be taken for it."""
        if (seat := self._party.seat_for(phone)) and seat.lost:
            self._party.take_over(seat, phone)

    def take(self, phone: Phone, request: Request) -> None:
        seat, top = self._party.seat_of(phone.device), self._stack.top
        phone.viewed_at = -_SHOW_EVERY
        if isinstance(request, Choose):
            if seat:
                top.choose(seat, request.card)
            return
        name, complaint = drawable(request.name)
        name = tidy_name(name)
        if isinstance(request, Join):
            complaint = complaint if seat else self._join(phone, name, request.seat) or complaint
        elif seat and isinstance(top.sheet_for(seat), Question):
            complaint = self._ration(name) or top.take_typed(name) or complaint
        elif seat and not self._party.under_way:
            complaint = self._name(seat, name) or complaint
        if complaint:
            phone.send(Notice(complaint))

    def show(self, seconds: float) -> None:
        """After a frame's ticks. One phone gets a view in each, and one a picture."""
        self._now += seconds
        if not (host := self._session.phones).is_on:
            return
        system_typefaces.look()  # So that a name in any script holds up no frame.
        phones = [phone for phone in host if phone.link]
        due = (it for it in phones if self._now - it.viewed_at >= _SHOW_EVERY)
        if phone := min(due, key=lambda it: it.viewed_at, default=None):
            self._send_view(phone)
        if phone := next((it for it in phones if it.wanted), None):
            phone.pictures.add(name := phone.wanted.pop(0))
            phone.send(self._views.album.picture(name))
        if host.unvisited_for > 3 * ADVICE_AFTER and not self._advised:
            self._advised = True
            if not isinstance(self._stack.top, PhonesScreen):
                self._session.toasts.say("No phone has got through. Phones says what to try.", 6)

    def _send_view(self, phone: Phone) -> None:
        view, phone.viewed_at = self._views.view_for(phone.device, self._stack.top), self._now
        if view != phone.shown:
            phone.shown, phone.told_at = view, self._now
            phone.wanted = [it for it in pictures_in(view) if it not in phone.pictures]
            phone.send(view)
        elif self._now - phone.told_at >= _BEAT_EVERY:
            phone.told_at = self._now
            phone.send(Beat())

    def _join(self, phone: Phone, name: str, wanted: int | None) -> str:
        """Whoever gives the name of a player whose pad is lost is that player."""
        session, device = self._session, phone.device
        device.name = f"{name}'s phone" if name else "A phone"
        profile = session.lobby.profile_store.named(name)
        for seat in self._party.lost:
            if seat.number == wanted or (profile and seat.profile == profile.id):
                self._party.take_over(seat, device)
                return ""
        if not (joined := self._stack.top.welcome(device)):
            return f"All {MOST_SEATS} seats are taken."
        session.controllers.last_device = device
        session.audio.play("menu.join")
        return self._name(joined, name)

    def _name(self, seat: Seat, name: str) -> str:
        session = self._session
        return name and (
            self._ration(name) or take_name(session.lobby, session.wardrobe, seat, name)
        )

    def _ration(self, name: str) -> str:
        is_known = self._session.lobby.profile_store.named(name)
        return "" if is_known or self._new_profiles.take() else "Too many new names. Wait a little."
