"""A small panel for each player who wants another class or team, or to leave."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import TypeVar

from brawler.app.lobby.party import Seat
from brawler.app.lobby.player_colours import TEAMS
from brawler.app.session import Session
from brawler.app.widgets.form import stepped
from brawler.app.widgets.hold_ring import draw_hold_ring
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.units import TICK_RATE
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.hud.nameplates import draw_marker

Choice = TypeVar("Choice")
HOLD_TO_OPEN, HOLD_TO_LEAVE = 0.5, 1.0
"""Both are holds, so that mashing does neither."""
_IDLE, _LONGEST_WAIT = 6.0, 15.0
_PANEL, _PITCH = Box(9, 398, 154, 270), 158
_STEPS = {Button.LEFT: -1, Button.RIGHT: 1, Button.UP: -1, Button.DOWN: 1}


class _Line(Enum):
    CLASS = auto()
    TEAM = auto()
    LEAVE = auto()


class SeatPanels:
    """Any number may be open at once, over a screen that goes on for everyone else."""

    def __init__(self, session: Session) -> None:
        self._session, self._party = session, session.lobby.party
        self._lines: dict[Seat, _Line] = {}
        self._pressed: dict[Seat, float] = {}
        self._holding: dict[Seat, Button] = {}
        """Each player's last press here. A button that was down before counts for nothing."""
        self._now = self._waited = 0.0

    @property
    def ask_for_time(self) -> bool:
        """Whether the next round should wait. It does so only for so long."""
        opening = any(self._held(seat, Button.EAST) > HOLD_TO_OPEN / 2 for seat in self._holding)
        elsewhere = any(seat.busy for seat in self._party.players if seat.remote)
        return bool(self._lines or opening or elsewhere) and self._waited < _LONGEST_WAIT

    def open(self, seat: Seat) -> None:
        self._lines[seat], self._pressed[seat] = _Line.CLASS, self._now
        self._holding.pop(seat, None)
        self._session.audio.play("menu.confirm")

    def press(self, press: Press) -> bool:
        """False if the press is left to the screen."""
        if (seat := self._party.seat_of(press.device)) is None:
            return False
        button, line = press.button, self._lines.get(seat)
        self._holding[seat], self._pressed[seat] = button, self._now
        if line is None:
            return False
        if button in (Button.UP, Button.DOWN):
            self._lines[seat] = stepped(self._offered(), line, _STEPS[button])
        elif button in _STEPS and line is _Line.CLASS:
            self._change(seat, "class_id", [*self._session.rules.classes, None], _STEPS[button])
        elif button in _STEPS and line is _Line.TEAM:
            self._change(seat, "team", [None, *TEAMS], _STEPS[button])
        elif button in (Button.EAST, Button.START, Button.ESCAPE) or (
            button is Button.SOUTH and line is not _Line.LEAVE
        ):
            del self._lines[seat], self._holding[seat]
        return True

    def tick(self) -> None:
        self._now += 1 / TICK_RATE
        self._waited += self.ask_for_time / TICK_RATE
        for seat in self._party.people:
            line = self._lines.get(seat)
            if line is None and self._held(seat, Button.EAST) >= HOLD_TO_OPEN:
                self.open(seat)
            elif line is _Line.LEAVE and self._held(seat, Button.SOUTH) >= HOLD_TO_LEAVE:
                self._leave(seat)
        self._lines = {
            seat: line
            for seat, line in self._lines.items()
            if seat.device and self._now - self._pressed[seat] < _IDLE
        }
        for seat in self._party.people:
            seat.busy = seat in self._lines or self._held(seat, Button.EAST) > HOLD_TO_OPEN / 2

    def draw(self) -> None:
        for seat, line in self._lines.items():
            self._draw_panel(seat, line, _PANEL.moved(seat.number * _PITCH))

    def _offered(self) -> list[_Line]:
        """The last player quits from the pause menu."""
        teams, friends = not self._session.rules.mode.cooperative, len(self._party.players) > 1
        return [_Line.CLASS, *[_Line.TEAM] * teams, *[_Line.LEAVE] * friends]

    def _held(self, seat: Seat, button: Button) -> float:
        is_fresh = self._holding.get(seat) is button
        return seat.device.held_for(button) if seat.device and is_fresh else 0

    def _change(self, seat: Seat, field: str, choices: Sequence[Choice], step: int) -> None:
        """It steps past whatever would make the next round unplayable, such as one team for all."""
        for _ in choices:
            setattr(seat, field, stepped(choices, getattr(seat, field), step))
            if not self._session.starter.objection(with_lost=True):
                return

    def _leave(self, seat: Seat) -> None:
        self._lines[seat] = _Line.CLASS
        if len(self._party.players) > 1:
            self._party.leave(seat)
            self._session.audio.play("menu.back")
            name = self._session.lobby.name_of(seat)
            self._session.toasts.say(f"{name} has left. Their seat and points are kept.")

    def _draw_panel(self, seat: Seat, chosen: _Line, box: Box) -> None:
        session, renderer, top = self._session, self._session.renderer, box.corner + box.width / 2
        style = session.lobby.player_styles(renderer.palette)[seat.number]
        colour, kind = style.colour, session.rules.classes.get(seat.class_id or "")
        renderer.panel(box, colours.mix(colours.NIGHT, colour, 0.1), colour, 14)
        renderer.ellipse(top + 66j, 42, colours.mix(colours.PANEL, colour, 0.3))
        look = style.wearing(f"fighters/{kind.look}") if kind else "ui/mystery"
        key = renderer.library.key(look, "idle", 0, self._now, tint=colour, size=1.35)
        renderer.keyed_sprite(key, top + 106j)
        draw_marker(renderer, seat.number, style, box.corner + 19 + 19j, 1.25)
        renderer.text("Next round", top + 14 + 13j, 13, colours.SOFT)
        labels = {
            _Line.CLASS: kind.name if kind else "Random",
            _Line.TEAM: f"Team {seat.team}" if seat.team else "No team",
            _Line.LEAVE: "Leave",
        }
        for row, line in enumerate(self._offered()):
            at, lit = top + (132 + row * 35) * 1j, line is chosen
            renderer.panel(Box.around(at, box.width - 14, 30), colours.INK, colour * lit, 12)
            renderer.text(labels[line], at, 17, colours.PAPER if lit else colours.SOFT, width=104)
            if lit and line is _Line.LEAVE:
                draw_hold_ring(renderer, at + 52, self._held(seat, Button.SOUTH) / HOLD_TO_LEAVE, 8)
            for side in (-1, 1) if lit and line is not _Line.LEAVE else ():
                arrow = renderer.library.key("effects/chevron", facing=side, tint=colour)
                renderer.keyed_sprite(arrow, at + side * 61)
        if seat.device:
            label = "Hold" if chosen is _Line.LEAVE else "Done"
            draw_hints(renderer, [([seat.device.source_of(Button.SOUTH)], label)], top + 244j)
