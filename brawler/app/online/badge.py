"""A strip over every screen: the room's code in the menus, and each sofa's ping."""

from brawler.app.lobby.lobby import Lobby
from brawler.app.online.online import Online
from brawler.app.online.room import Room
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer

_GOOD, _FAIR = 100, 200
_TEXT, _HEIGHT, _MARKER = 14, 22, 19


def ping_ink(milliseconds: int) -> str:
    return (
        colours.GOOD
        if milliseconds < _GOOD
        else colours.GOLD
        if milliseconds < _FAIR
        else colours.DANGER
    )


def draw_room_badge(renderer: Renderer, online: Online, lobby: Lobby, waits: bool) -> None:
    """`waits` if the screen is ready for a match that only the host can begin."""
    if (room := online.room) is None:
        return
    styles, who = lobby.player_styles(renderer.palette), room.attendance
    chips: list[tuple[int | None, str, str]] = []
    for sofa in who.sofas:
        if seats := who.seats_of(sofa):
            trip, is_host = who.trip_to_host(sofa), sofa == room.peers.host
            words, ink = ("Host", colours.SOFT) if is_host else (f"{trip} ms", ping_ink(trip))
            chips.append((seats[0].number, words, ink))
    if watching := len(who.sofas) - len(chips):
        chips.append((None, f"{watching} watching", colours.SOFT))
    if heading := _heading(room, lobby, waits):
        chips.insert(0, (None, heading, colours.GOLD))
    widths = [
        renderer.text_width(words, _TEXT) + 10 + _MARKER * (seat is not None)
        for seat, words, _ in chips
    ]
    strip = Box(WIDTH - 16 - sum(widths), HEIGHT - _HEIGHT - 2, sum(widths) + 12, _HEIGHT)
    renderer.panel(strip, colours.INK, radius=11, opacity=0.8)
    at = complex(strip.left + 10, strip.centre.imag)
    for (seat, words, ink), width in zip(chips, widths, strict=True):
        if seat is not None:
            draw_marker(renderer, seat, styles[seat], at + 7, 0.7)
        renderer.text(words, at + _MARKER * (seat is not None), _TEXT, ink, align=LEFT)
        at += width


def _heading(room: Room, lobby: Lobby, waits: bool) -> str:
    if not room.link.is_connected:
        return "Reconnecting…" if room.code else "Connecting…"
    if (room.match and lobby.party.under_way and room.match.is_held_up) or (
        waits and not room.peers.is_host
    ):
        return "Waiting for the host…"
    return "" if lobby.party.under_way else f"Room {room.code}"
