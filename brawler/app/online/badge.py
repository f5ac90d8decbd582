"""A strip over the screens: the room's code in the menus, and each sofa's ping."""

from typing import NamedTuple

from brawler.app.lobby.lobby import Lobby
from brawler.app.online.room import Room
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer

_GOOD, _FAIR = 100, 200
_TEXT, _HEIGHT, _MARKER = 14, 22, 19


class _Chip(NamedTuple):
    words: str
    ink: str
    seat: int | None = None


def ping_of(room: Room, sofa: int) -> tuple[str, str]:
    """Its round trip to the host, in words, and their colour."""
    trip = room.attendance.trip_to_host(sofa)
    if sofa == room.peers.host:
        return "Host", colours.SOFT
    ink = colours.GOOD if trip < _GOOD else colours.GOLD if trip < _FAIR else colours.DANGER
    return f"{trip} ms", ink


def draw_room_badge(
    renderer: Renderer, room: Room, lobby: Lobby, top: float, *, waits: bool
) -> None:
    """`waits` if the screen is ready for a match that only the host can begin."""
    styles, who = lobby.player_styles(renderer.palette), room.attendance
    chips = [
        _Chip(*ping_of(room, sofa), seats[0].number)
        for sofa in who.sofas
        if (seats := who.seats_of(sofa))
    ]
    if watching := len(who.sofas) - len(chips):
        chips.append(_Chip(f"{watching} watching", colours.SOFT))
    if heading := _heading(room, lobby, waits):
        chips.insert(0, _Chip(heading, colours.GOLD))
    indents = [_MARKER * (chip.seat is not None) for chip in chips]
    width = sum(indents) + sum(renderer.text_width(chip.words, _TEXT) + 10 for chip in chips)
    strip = Box(WIDTH - 16 - width, top, width + 12, _HEIGHT)
    renderer.panel(strip, colours.INK, radius=11, opacity=0.8)
    at = complex(strip.left + 10, strip.centre.imag)
    for (words, ink, seat), indent in zip(chips, indents, strict=True):
        if seat is not None:
            draw_marker(renderer, seat, styles[seat], at + 7, 0.7)
        renderer.text(words, at + indent, _TEXT, ink, align=LEFT)
        at += indent + renderer.text_width(words, _TEXT) + 10


def _heading(room: Room, lobby: Lobby, waits: bool) -> str:
    if not room.link.is_connected:
        return "Reconnecting…" if room.code else "Connecting…"
    is_held_up = room.match and lobby.party.under_way and room.match.is_held_up
    if is_held_up or (waits and not room.peers.is_host):
        return "Waiting for the host…"
    return "" if lobby.party.under_way else f"Room {room.code}"
