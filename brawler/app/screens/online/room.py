"""Hosts or joins a room, shows its code, and lets the host say who stays."""

from functools import partial

import pygame

from brawler.account.client import is_exposed
from brawler.app import routes
from brawler.app.online.badge import ping_of
from brawler.app.online.room import Room
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.widgets.form import Row, on_off, stepped
from brawler.app.widgets.icon import draw_icon
from brawler.input.devices import Press
from brawler.relay.messages import Lock
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, MIDDLE, RIGHT

_CARD = Box(70, 94, 540, 530)
_HOW = (
    ("On one network, or a VPN", "Host, and tell the others the code. It needs nothing else."),
    (
        "Across the internet",
        "Someone runs “brawler server”. Everyone sets Server to its address, and nobody "
        "forwards a port.",
    ),
)


class OnlineScreen(FormDialog):
    title, patience, room_badge_top = "Online", 10.0, None
    box = Box(650, 104, 560, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._online, self._addresses = session.online, session.online.addresses
        self._shown = self._online.room

    def rows(self) -> list[Row]:
        if (room := self._online.room) is not self._shown:
            self._shown, self.form.index = room, 0
        return self._rows_in(room) if room else self._rows_outside()

    def press(self, press: Press) -> None:
        goes_on = press.button in BACKWARD or (self._online.room and self.form.index == 0)
        if goes_on or not self.session.host_only.refuses("manage the room"):
            super().press(press)

    def _rows_outside(self) -> list[Row]:
        online, opening = self._online, self.navigator.open
        rows = [
            Row("Host a room", choose=online.host, about="Your rules and mods are played."),
            Row("Join a room", choose=partial(opening, routes.CodeEntry()), about="By its code."),
            Row(
                "Server",
                online.server.partition("//")[2] or "None",
                choose=partial(opening, routes.ServerEntry()),
                about="For rooms and accounts. The game contacts none that you have not named.",
            ),
        ]
        if online.server and is_exposed(online.server):
            allowed = self.session.preferences.settings.plain_http_server == online.server
            allow = partial(self.session.preferences.set_option, "plain_http_server")
            about = "This server has no TLS, so anyone on the way could read or use a sign-in."
            switch = on_off(allowed), lambda _: allow("" if allowed else online.server)
            rows.append(Row("Sign in unencrypted", *switch, about=about))
        if len(self._addresses) > 1 and not online.server:
            address = online.address or self._addresses[0]
            about = f"It is on {address.interface}. Host on the one that the others are on."
            rows.append(Row("Network", address.ip, self._step_address, about=about))
        return rows

    def _rows_in(self, room: Room) -> list[Row]:
        leave = Row("Leave the room", choose=self._online.leave, about="The others play on.")
        if not (roster := room.attendance.roster):
            return [leave._replace(label="Cancel", about="")]
        onward = Row("Choose fighters", choose=self._choose_fighters, about="The room stays open.")
        if self.party.under_way:
            onward = Row("Done", choose=self.navigator.close)
        rows = [onward, Row("Copy the code", choose=partial(self._copy, str(room.code)))]
        if room.peers.is_host:
            lock = Lock(not roster.locked)
            about = "Only those who have been in it can enter a locked room."
            rows.append(
                Row("Locked", on_off(roster.locked), lambda _: room.link.send(lock), about=about)
            )
            rows += [
                Row(
                    f"Remove {room.attendance.name_of(sofa.id)}",
                    choose=partial(self._remove, room, sofa.id),
                    about="The room is locked too, so that it cannot come straight back.",
                )
                for sofa in roster.sofas
                if sofa.id != roster.host
            ]
        return [*rows, leave]

    def draw(self, blend: float) -> None:
        super().draw(blend)
        room = self._online.room
        self.renderer.panel(_CARD, colours.NIGHT, colours.GOLD if room else colours.PANEL, 16)
        if room and room.code:
            self._draw_room(room)
        elif room:
            self.renderer.text("Connecting…", _CARD.centre + 50j, 32, colours.SOFT)
            draw_icon(self.renderer, "things/star", _CARD.centre - 30j, 70, seconds=self.age / 4)
        else:
            self._draw_help()

    def _draw_help(self) -> None:
        renderer, top, width = (
            self.renderer,
            complex(_CARD.centre.real, _CARD.top),
            _CARD.width - 60,
        )
        for place, kind in enumerate(list(self.session.rules.classes.values())[:4]):
            tint, side = renderer.palette[place].colour, 1 if place < 2 else -1
            key = renderer.library.key(
                f"fighters/{kind.look}", "idle", 0, self.age, side, tint=tint, size=1.5
            )
            renderer.keyed_sprite(key, top + (place - 1.5) * 80 - side * 50 + 140j)
        draw_icon(renderer, "things/star", top + 95j, 40, seconds=self.age / 6)
        renderer.text("Several sofas, one fight", top + 185j, 30, colours.GOLD)
        lines = (("That did not work", self._online.problem),) if self._online.problem else _HOW
        for row, (heading, words) in enumerate(lines):
            at = top + (255 + row * 115) * 1j
            renderer.text(
                heading, at, 23, colours.DANGER if self._online.problem else colours.PAPER
            )
            box = Box(_CARD.left + 30, at.imag + 22, width, 100)
            renderer.paragraph(words, box, 19, colours.SOFT, MIDDLE)

    def _draw_room(self, room: Room) -> None:
        renderer, top, who = self.renderer, complex(_CARD.centre.real, _CARD.top), room.attendance
        assert room.code
        where = (
            "on this network" if room.code.host else f"on {self._online.server.partition('//')[2]}"
        )
        renderer.text(
            f"The room's code, {where}", top + 32j, 19, colours.SOFT, width=_CARD.width - 30
        )
        renderer.text(str(room.code), top + 84j, 52, colours.GOLD, width=_CARD.width - 30)
        styles, pitch = (
            self.lobby.player_styles(renderer.palette),
            min(48, 384 / (len(who.sofas) or 1)),
        )
        for row, sofa in enumerate(who.sofas):
            box = Box(_CARD.left + 16, _CARD.top + 134 + row * pitch, _CARD.width - 32, pitch - 4)
            at, seats = complex(box.left, box.centre.imag), who.seats_of(sofa)
            renderer.panel(box, colours.INK)
            renderer.text(who.name_of(sofa), at + 14, 19, align=LEFT, width=190)
            for place, seat in enumerate(seats):
                draw_marker(renderer, seat.number, styles[seat.number], at + 222 + place * 26)
            if not seats:
                renderer.text("Watching", at + 210, 17, colours.SOFT, align=LEFT)
            words, ink = ping_of(room, sofa)
            renderer.text(words, at + box.width - 14, 19, ink, align=RIGHT)

    def _choose_fighters(self) -> None:
        if not self._online.is_guest:
            self.lobby.end_visit()
        self.navigator.go(routes.Select())

    def _step_address(self, step: int) -> None:
        now = self._online.address if self._online.address in self._addresses else None
        self._online.address = stepped(self._addresses, now or self._addresses[0], step)

    def _copy(self, code: str) -> None:
        pygame.scrap.put_text(code)
        self.session.toasts.say("The code is on the clipboard.", 2)

    def _remove(self, room: Room, sofa: int) -> None:
        room.remove(sofa)
        self.form.index = 0
