"""Types a new profile's name."""

import unicodedata
from collections.abc import Callable

from brawler.app.lobby.party import Seat
from brawler.app.people.naming import drawable, take_name
from brawler.app.phones.sheets import Question
from brawler.app.screens.text_entry import DONE, ERASE, SPACE, TextEntryScreen
from brawler.app.session import Session
from brawler.input.device import Device
from brawler.storage.profiles.records import LONGEST_NAME, tidy_name
from brawler.view.gfx.typefaces import system_typefaces


class NameEntryScreen(TextEntryScreen):
    keys = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-'.!", "1234567890", (SPACE, ERASE, DONE))

    def __init__(
        self, session: Session, device: Device, take: Callable[[str], None] | None
    ) -> None:
        super().__init__(session, device)
        self._take, self.title = take, "Add a name" if take else "Your name"
        self._seat = self.party.seat_of(device)
        system_typefaces.look()

    def type_text(self, text: str) -> None:
        typed, complaint = drawable(text)
        if complaint:
            self.session.toasts.say(complaint)
            self.session.audio.play("menu.back")
        self.text = unicodedata.normalize("NFC", self.text + typed).lstrip()[:LONGEST_NAME]

    def letter_for(self, key: str) -> str:
        return key if not self.text or self.text[-1] in " -" else key.lower()

    def sheet_for(self, seat: Seat) -> Question | None:
        return Question(self.title) if seat.device is self.device else None

    def take_typed(self, name: str) -> str:
        self.text = name
        refusal, self.text = self.finish(), ""
        return refusal

    def finish(self) -> str:
        """Returns why the name is refused, if it is."""
        if not (name := tidy_name(self.text)) or self.navigator.waiting:
            return ""
        if self._take:
            self._take(name)
        elif refusal := take_name(self.lobby, self.session.wardrobe, self._seat, name):
            self.session.toasts.say(refusal)
            return refusal
        self.navigator.close()
        return ""
