"""A talk: a portrait, a line, and any replies. It is its opener's, until they idle."""

from collections.abc import Collection, Sequence

from brawler.app.village.shop_view import draw_price
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.modes.journey.events import Answer, Listen
from brawler.modes.journey.queries import Speech
from brawler.protocol.command import Order
from brawler.protocol.units import TICK_RATE, ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import BAR_HEIGHT, HEIGHT, WIDTH, Box, ease_out
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import LEFT, Renderer
from brawler.view.sprites.schemas import PlayerStyle

_BOX = Box(WIDTH / 2 - 440, HEIGHT - 158, 880, 142)
_AT_THE_TOP = (BAR_HEIGHT + 24 - _BOX.top) * 1j
_REPLY_WIDTH, _REPLY_PITCH = 560, 40
_DEAF_FOR, _DEAF_TO_A_CHOICE, _PATIENCE = 0.15, 0.5, 8.0
"""Seconds. Someone who presses on through the lines must not choose by mistake."""


class TalkBox:
    def __init__(self) -> None:
        self.speech: Speech | None = None
        self.index = 0
        self._age = self._open_for = self._idle = 0
        self._owner: int | None = None
        self._is_at_the_top: bool | None = None

    def follow(self, speech: Speech | None, people: Collection[int]) -> None:
        """Once a tick."""
        if speech != self.speech:
            self._age = self._idle = self.index = 0
        if speech is None:
            self._open_for, self._is_at_the_top = 0, None
        self.speech = speech
        self._age, self._open_for, self._idle = self._age + 1, self._open_for + 1, self._idle + 1
        is_theirs = speech and speech.seat in people and self._idle < ticks(_PATIENCE)
        self._owner = speech.seat if speech and is_theirs else None

    def press(self, seat: int, button: Button, gold: int) -> tuple[Order | None, str]:
        """With the sound to play."""
        speech = self.speech
        if speech is None or self._owner not in (None, seat):
            return None, ""
        self._idle *= self._owner is None
        if speech.choices and button in (Button.UP, Button.DOWN):
            self.index = (self.index + (1 if button is Button.DOWN else -1)) % len(speech.choices)
            return None, "menu.step"
        if self._age < ticks(_DEAF_TO_A_CHOICE if speech.choices else _DEAF_FOR):
            return None, ""
        if speech.choices and button is Button.SOUTH:
            choice = speech.choices[self.index]
            if choice.costs > gold:
                return None, "menu.back"
            self._age = 0
            return Answer(seat, choice.reply), "menu.confirm"
        if not speech.choices and button in (Button.SOUTH, Button.WEST, Button.EAST):
            self._age = 0
            return Listen(seat, skip=button is Button.EAST), "menu.step"
        return None, ""

    def draw(
        self,
        renderer: Renderer,
        device: Device,
        styles: Sequence[PlayerStyle],
        bodies: Sequence[Box],
    ) -> None:
        if (speech := self.speech) is None:
            return
        if self._is_at_the_top is None:
            self._is_at_the_top = any(map(_BOX.overlaps, bodies))
        way = -1 if self._is_at_the_top else 1
        box = _BOX.moved(_AT_THE_TOP * (way < 0) + way * 60j * (1 - ease_out(self._open_for / 10)))
        renderer.panel(box, colours.NIGHT, colours.GOLD, 18, 0.96)
        left = box.left + (156 if speech.look else 28)
        if speech.look:
            frame = Box(box.left + 12, box.top + 12, 128, box.height - 24)
            renderer.panel(frame, colours.mix(colours.PANEL, colours.SOFT, 0.45), radius=12)
            seconds = self._open_for / TICK_RATE
            draw_icon(renderer, f"things/{speech.look}", frame.centre, 128, seconds=seconds)
        right = box.left + box.width
        renderer.text(speech.name, complex(left, box.top + 26), 23, colours.GOLD, align=LEFT)
        renderer.paragraph(speech.line, Box(left, box.top + 46, right - left - 24, 82), 21)
        south, east = device.source_of(Button.SOUTH), device.source_of(Button.EAST)
        hints = [([south], "Choose")] if speech.choices else [([south], "Next"), ([east], "Skip")]
        draw_hints(renderer, hints, complex(right - 110, box.top + 26))
        if self._owner is not None:
            at = complex(right - 226, box.top + 26)
            draw_marker(renderer, self._owner, styles[self._owner], at)
        rows = len(speech.choices) * _REPLY_PITCH
        top = box.top - rows - 6 if way > 0 else box.top + box.height + 10
        self._draw_replies(renderer, speech, complex(right - _REPLY_WIDTH, top))

    def _draw_replies(self, renderer: Renderer, speech: Speech, corner: complex) -> None:
        for place, choice in enumerate(speech.choices):
            row = Box(0, place * _REPLY_PITCH, _REPLY_WIDTH, _REPLY_PITCH - 5).moved(corner)
            is_lit, middle = place == self.index, complex(row.left, row.centre.imag)
            fill, edge = (colours.PANEL, colours.GOLD) if is_lit else (colours.NIGHT, colours.PANEL)
            renderer.panel(row, fill, edge, 12, 0.96)
            if is_lit:
                star = renderer.library.key("things/star", seconds=self._age / 300)
                renderer.keyed_sprite(star, middle + 20)
            ink, width = (
                colours.PAPER if is_lit else colours.SOFT,
                row.width - 52 - 60 * bool(choice.costs),
            )
            renderer.text(choice.text, middle + 40, 19, ink, align=LEFT, width=width)
            if choice.costs:
                draw_price(renderer, choice.costs, middle + row.width - 14)
