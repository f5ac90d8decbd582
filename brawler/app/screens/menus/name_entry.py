"""Types a new profile's name, on a keyboard or on the screen."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame

from brawler.app.lobby.party import Seat
from brawler.app.people.naming import drawable, take_name
from brawler.app.phones.sheets import Question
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
from brawler.view.gfx.typefaces import system_typefaces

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
        self._take, self._title = take, "Add a name" if take else "Your name"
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
        typed, complaint = drawable(text)
        if complaint:
            self.session.toasts.say(complaint)
            self.session.audio.play("menu.back")
        self.name = unicodedata.normalize("NFC", self.name + typed).lstrip()[:LONGEST_NAME]

    def sheet_for(self, seat: Seat) -> Question | None:
        return Question(self._title) if seat.device is self._device else None

    def take_typed(self, name: str) -> str:
        self.name = name
        refusal, self.name = self._finish(), ""
        return refusal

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
        self.draw_dialog(self._title)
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

    def _finish(self) -> str:
        """Returns why the name is refused, if it is."""
        if not (name := tidy_name(self.name)) or self.navigator.waiting:
            return ""
        if self._take:
            self._take(name)
        elif refusal := take_name(self.lobby, self.session.wardrobe, self._seat, name):
            self.session.toasts.say(refusal)
            return refusal
        self.navigator.close()
        return ""
