"""Draws character select: the cards, how things stand, and the buttons."""

from collections.abc import Container, Mapping

from brawler.app.lobby.party import Seat
from brawler.app.online.badge import ping_of
from brawler.app.online.room import Room
from brawler.app.phones.invitation import draw_phone_invitation
from brawler.app.screens.select.cursors import NEW, SIGN_IN, Cursors
from brawler.app.screens.select.menu import SelectMenu
from brawler.app.screens.select.roster import draw_roster
from brawler.app.screens.select.rules_summary import summary
from brawler.app.screens.select.seat_card import (
    CARD,
    Field,
    card_corner,
    draw_empty_card,
    draw_seat_card,
)
from brawler.app.screens.select.sparring import Sparring
from brawler.app.session import Session
from brawler.app.widgets.prompts import (
    Prompt,
    all_hints,
    draw_hints,
    draw_prompt_bar,
    menu_hints,
)
from brawler.datafile.problem import printable
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.keys import label_of
from brawler.protocol.units import MOST_SEATS
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT, RIGHT

_WIDEST_STATUS, _MOST_NAMED = 630, 3

Twins = tuple[Seat, Seat] | None


class SelectView:
    def __init__(self, session: Session, cursors: Cursors, sparring: Sparring) -> None:
        self._sparring = sparring
        self._session, self._cursors, self._party = session, cursors, session.lobby.party
        self.roster: dict[str | None, Box] = {}
        self.phone_offer: Box | None = None

    def may_spar(self, seat: Seat) -> bool:
        waits = self._sparring.is_on or not all(each.ready for each in self._party.players)
        waits |= self._party.is_visiting
        is_free = seat.device and seat not in self._sparring.seats and self._cursors.is_home(seat)
        return bool(waits and is_free and seat.ready)

    def draw(self, menus: Mapping[Seat, SelectMenu], twins: Twins, seconds: float) -> None:
        session, renderer, party = self._session, self._session.renderer, self._party
        player_styles = session.lobby.player_styles(renderer.palette)
        self.roster = draw_roster(renderer, session.rules, party, player_styles)
        free = [device for device in session.controllers.devices if not party.seat_of(device)]
        shown = sorted(set(range(MOST_SEATS)) - self._sparring.covered)
        self.phone_offer = None
        last_empty = max((it for it in shown if not party.numbered(it)), default=None)
        room = session.online.room
        first_empty = min((it for it in shown if not party.numbered(it)), default=None)
        for number in shown:
            seat, corner, style = party.numbered(number), card_corner(number), player_styles[number]
            if room and number == first_empty:
                self._invite_sofas(room, corner, free)
            elif number == last_empty:
                self._offer_phones(corner, free)
            elif seat is None:
                draw_empty_card(renderer, corner, free)
            elif seat in menus:
                menus[seat].draw(renderer, style.colour)
            else:
                cursors = {
                    field: player_styles[player.number].colour
                    for field, player in self._cursors.on(seat).items()
                }
                words = self._who(seat), self._note(seat, style.hat, cursors)
                draw_seat_card(
                    renderer, session.rules, seat, style, corner, cursors, seconds, *words
                )
                if room and seat.is_played:
                    ping, ink = ping_of(room, seat.remote.sofa if seat.remote else room.peers.me)
                    renderer.text(ping, corner + 40 + 19j, 14, ink, align=LEFT)
                if seat.device and self.may_spar(seat):
                    self._invite_to_spar(seat.device, corner)
        device = session.controllers.last_device
        draw_hints(renderer, all_hints(device), complex(WIDTH / 2, 623))
        self._draw_summary_and(self._status(twins))
        draw_prompt_bar(renderer, device, self._prompts(menus, twins))

    def _invite_sofas(self, room: Room, corner: complex, free: list[Device]) -> None:
        renderer, middle = self._session.renderer, CARD.moved(corner).centre
        draw_empty_card(renderer, corner, free)
        renderer.text("or from another sofa, with", middle + 64j, 16, colours.SOFT)
        code = str(room.code) if room.code and room.link.is_connected else "Connecting…"
        renderer.text(code, middle + 93j, 26, colours.GOLD, width=CARD.width - 20)

    def _offer_phones(self, corner: complex, free: list[Device]) -> None:
        session, card = self._session, CARD.moved(corner)
        if session.phones.is_on:
            draw_phone_invitation(session.renderer, session.phones, card)
        else:
            draw_empty_card(session.renderer, corner, free)
            self.phone_offer = Box.around(card.centre + 84j, 200, 44)
            hints = menu_hints(
                session.controllers.last_device, [(Button.LEFT_SHOULDER, "Use a phone")]
            )
            draw_hints(session.renderer, hints, self.phone_offer.centre)

    def _invite_to_spar(self, device: Device, corner: complex) -> None:
        """Over the special's words, which a ready player has done with."""
        renderer, box = self._session.renderer, Box(8, 160, 288, 38).moved(corner)
        renderer.panel(box, colours.INK, colours.GOLD, 19)
        prompts = [(way, "Spar while you wait") for way in (Button.LEFT, Button.RIGHT)]
        draw_hints(renderer, menu_hints(device, prompts), box.centre)

    def _prompts(self, menus: Mapping[Seat, SelectMenu], twins: Twins) -> list[Prompt]:
        """The way to the list is pointed out only to someone who needs it."""
        device = self._session.controllers.last_device
        seat, back = self._party.seat_of(device), (Button.EAST, "Back")
        if seat in menus:
            return [(Button.SOUTH, "Choose"), back, (Button.START, "Fight!")]
        if seat in self._sparring.seats and not self._party.is_visiting:
            start = Button.START if device.has(Button.START) else Button.SOUTH
            return [(start, "Fight!" if start is Button.START else "Hold to fight!")]
        if self._party.is_visiting:
            return [(Button.SOUTH, "Ready"), back]
        shortcuts = [
            (Button.NORTH, "Add bot"),
            (Button.WEST, f"Remove {twins[1].name}" if twins else "Remove bot"),
            (Button.RIGHT_SHOULDER, "Edit bots"),
            (Button.BACK, "Rules"),
            (Button.START, "Fight!"),
        ]
        if all(device.has(button) for button, _ in shortcuts):
            return [(Button.SOUTH, "Ready"), back, *shortcuts]
        if not (seat and seat.ready and self._cursors.is_home(seat)):
            return [(Button.SOUTH, "Ready, then more"), back, *shortcuts]
        hold = [] if device.has(Button.START) else [(Button.SOUTH, "Hold to fight!")]
        return [*hold, back, (Button.UP, "Bots and rules"), *shortcuts]

    def _draw_summary_and(self, status: str) -> None:
        """They share a line, and the summary has whatever room the status leaves."""
        renderer = self._session.renderer
        room = WIDTH - 66 - min(_WIDEST_STATUS, renderer.text_width(status, 20))
        session = self._session
        rules = summary(session.lobby, session.preferences.overrides, session.evening.unfinished)
        renderer.text(rules, 18 + 657j, 17, colours.SOFT, align=LEFT, width=room)
        renderer.text(
            status, WIDTH - 18 + 657j, 20, colours.GOLD, align=RIGHT, width=_WIDEST_STATUS
        )

    def _note(self, seat: Seat, hat: str, cursors: Container[Field]) -> tuple[str, str] | None:
        wardrobe = self._session.wardrobe
        if Field.WHO in cursors and not seat.skill:
            if self._cursors.wishes.get(seat) == SIGN_IN:
                return "Sign in", "Bring your progress from any sofa."
            return "Who is playing?", "A guest, a profile, or sign in."
        if Field.HAT in cursors:
            owned = (
                f"You have {len(wardrobe.hats_of(wardrobe.owner(seat)))} of {len(wardrobe.hats)}"
            )
            name = wardrobe.hats[hat].name if hat in wardrobe.hats else "None"
            return f"Hat: {name}", f"{owned}. Feats earn the rest."
        if Field.COLOUR in cursors:
            in_team = seat.team and not self._session.rules.mode.cooperative
            return "Colour", "A team wears its own." if in_team else "No two players wear the same."
        return None

    def _who(self, seat: Seat) -> str:
        session = self._session
        if seat.remote:
            return seat.remote.persona.name or "Online"
        if seat.user_bot:
            return seat.user_bot.name
        if seat.skill:
            return f"{session.rules.bots[seat.skill].name} bot"
        if wish := self._cursors.wishes.get(seat):
            return "New…" if wish == NEW else "Sign in…"
        if profile := session.lobby.profile_store.profiles.get(seat.profile or 0):
            return profile.name
        keyboards = session.controllers.devices.keyboards
        return (
            f"Guest, K{keyboards.index(seat.device) + 1}" if seat.device in keyboards else "Guest"
        )

    def _status(self, twins: Twins) -> str:
        session, people = self._session, self._party.players
        if twins:
            return f"{twins[0].name} and {twins[1].name} move as one. Is that one pad, twice?"
        if not self._party.people:
            return "Press a button to join"
        if room := session.online.is_guest and session.online.room:
            return _guests_status(room, [it.name for it in people if not it.ready])
        if refusal := session.starter.objection():
            return refusal
        if slow := [seat for seat in people if not seat.ready]:
            styles = session.lobby.player_styles(session.renderer.palette)
            waiting = [
                styles[it.number].name if len(slow) <= _MOST_NAMED else it.name for it in slow
            ]
            starts = (it.device.source_of(Button.START) for it in people if it.ready and it.device)
            start = next(filter(None, starts), "")
            hurry = f". Hold {label_of(start)} to hurry them" if start else ""
            return f"Waiting for {', '.join(waiting)}{hurry}"
        if note := session.modes.of(session.rules.mode).ready_note():
            return f"Ready! {note}"
        if bots := session.lobby.bots_needed:
            return f"Ready! Alone, you will face {bots} easy bot{'s' * (bots > 1)}"
        return "Everyone is ready!"


def _guests_status(room: Room, unready: list[str]) -> str:
    if room.table is None:
        return "Reaching the host…"
    if room.table.fixture:
        return "The host begins the next round soon"
    if unready:
        return f"Waiting for {', '.join(unready)}"
    return "  ·  ".join(filter(None, ("Ready! The host begins", printable(room.table.note))))
