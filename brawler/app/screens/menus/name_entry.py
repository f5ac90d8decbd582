"""Types a new profile's name, on a keyboard or on the screen."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame

from brawler.app.screens.dialog import Dialog
from brawler.app.session import Session
from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import STEPS, WAYS, Button, Control
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.storage.profiles.records import LONGEST_NAME, tidy_name
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.gfx.spots import Spot
from brawler.view.gfx.typefaces import can_draw, system_typefaces

_SPACE, _ERASE, _DONE = "Space", "Erase", "Done"
_KEYS = (
    *map(tuple, ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-'.!", "1234567890")),
    (_SPACE, _ERASE, _DONE),
)
_BOARD = Box(WIDTH / 2 - 350, 270, 700, 350)


class NameEntryScreen(Dialog):
    """A keyboard's letters are letters here, and never its buttons."""

    patience = 10.0

    def __init__(
        self, session: Session, device: Device, take: Callable[[str], None] | None
    ) -> None:
        super().__init__(session)
        self._take = take
        self._seat = self.party.seat_of(device)
        self._device, self._pointed = device, False
        self._by_keyboard = device.kind == "keyboard"
        self.name, self._column, self._row = "", 0, 0
        pygame.key.start_text_input()
        system_typefaces.look()

    def leave(self) -> None:
        pygame.key.stop_text_input()

    def receive(self, press: Press) -> None:
        if press.button is Button.ESCAPE:
            self.navigator.close()
        elif press.device.kind != "keyboard" or press.by_mouse:
            super().receive(press)

    @property
    def addressed(self) -> Device:
        return self._device

    def type_text(self, text: str) -> None:
        # A Japanese keyboard's space is a wide one.
        letters = [" " if it.isspace() else it for it in text if it.isspace() or it.isprintable()]
        if refused := [letter for letter in letters if not can_draw(letter)]:
            called = unicodedata.name(refused[0], "that letter").lower()
            self.session.toasts.say(f"No typeface here can draw {called}, so it is left out.")
            self.session.audio.play("menu.back")
        typed = "".join(letter for letter in letters if letter not in refused)
        self.name = unicodedata.normalize("NFC", self.name + typed).lstrip()[:LONGEST_NAME]

    def key(self, source: str) -> None:
        if source in ("backspace", "return", "kp_enter"):
            self._use(_ERASE if source == "backspace" else _DONE)

    def press(self, press: Press) -> None:
        if (button := press.button) in STEPS:
            way, before = WAYS[Control(button.value)], len(_KEYS[self._row])
            self._row = (self._row + int(way.imag)) % len(_KEYS)
            keys = len(_KEYS[self._row])
            self._column = (int((self._column + 0.5) * keys / before) + int(way.real)) % keys
        elif button is Button.SOUTH:
            self._use(_KEYS[self._row][self._column])
        elif button is Button.EAST and not self.name:
            self.navigator.close()
        elif button in (Button.EAST, Button.START):
            self._use(_ERASE if button is Button.EAST else _DONE)

    def draw(self, blend: float) -> None:
        renderer, middle = self.renderer, WIDTH / 2
        self.draw_dialog("Add a name" if self._take else "Your name")
        renderer.panel(Box.around(complex(middle, 180), 560, 76), colours.INK, colours.GOLD, 16)
        renderer.text(self.name, complex(middle, 180), 44, width=520)
        if self.age % 1 < 0.6 or renderer.accessibility.reduced_flashing:
            right = middle + min(520, renderer.text_width(self.name, 44)) / 2
            renderer.fill(Box(right + 5, 158, 4, 44), colours.GOLD)
        for row, keys in enumerate(_KEYS):
            for column, key in enumerate(keys):
                width, lit = _BOARD.width / len(keys), (column, row) == (self._column, self._row)
                box = Box(_BOARD.left + column * width + 4, _BOARD.top + row * 70, width - 8, 62)
                lit = lit and (self._pointed or not self._by_keyboard)
                renderer.mark(Spot(box, Button.SOUTH, partial(self._point_at, column, row)))
                renderer.panel(box, colours.GOLD if lit else colours.NIGHT, colours.PANEL, 12)
                renderer.text(key, box.centre, 28, colours.INK if lit else colours.SOFT)
        if self._by_keyboard:
            self.draw_prompts()
            hints = [([], "Type it."), (["return"], _DONE), (["escape"], "Cancel")]
            draw_hints(renderer, hints, complex(middle, 698))
        else:
            back = _ERASE if self.name else "Cancel"
            self.draw_prompts((Button.SOUTH, "Type"), (Button.EAST, back), (Button.START, _DONE))

    def _point_at(self, column: int, row: int) -> None:
        self._column, self._row, self._pointed = column, row, True

    def _use(self, key: str) -> None:
        if key == _ERASE:
            self.name = self.name[:-1]
        elif key == _DONE:
            self._finish()
        else:
            starts_word = not self.name or self.name[-1] in " -"
            self.type_text(" " if key == _SPACE else key if starts_word else key.lower())

    def _finish(self) -> None:
        session = self.session
        if not tidy_name(self.name):
            return
        if self._take:
            self._take(tidy_name(self.name))
            self.navigator.close()
            return
        is_new = self.lobby.profile_store.named(self.name) is None
        if (profile := self.lobby.profile_store.add_profile(self.name)) and self._seat:
            if any(seat.profile == profile.id for seat in self.party):
                session.toasts.say(f"{profile.name} is playing already.")
                return
            self._seat.profile = profile.id
            if is_new:
                session.wardrobe.hand_over(self._seat)
        self.navigator.close()
