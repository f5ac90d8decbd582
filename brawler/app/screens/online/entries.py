"""Types a room's code, or a server's address."""

import unicodedata

from brawler.app.screens.text_entry import DONE, ERASE, PASTE, TextEntryScreen
from brawler.app.session import Session
from brawler.relay.codes import LETTERS, LONGEST_CODE, CodeError, parse_code, server_url

_LONGEST_ADDRESS = 100


class CodeEntryScreen(TextEntryScreen):
    title, hint, width = "The room's code", "It is on the host's screen.", 700
    keys = (*(LETTERS[at : at + 8] for at in range(0, len(LETTERS), 8)), (PASTE, ERASE, DONE))

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.controllers.last_device)

    @property
    def shown(self) -> str:
        return "-".join(self.text[at : at + 4] for at in range(0, len(self.text), 4))

    def type_text(self, text: str) -> None:
        typed = unicodedata.normalize("NFKC", text).upper()
        letters = [letter for letter in typed if letter.isascii() and letter.isalnum()]
        self.text = (self.text + "".join(letters))[:LONGEST_CODE]

    def finish(self) -> None:
        try:
            self.session.online.join(parse_code(self.text))
        except CodeError as error:
            self.hint = str(error)
        else:
            self.navigator.close()


class ServerEntryScreen(TextEntryScreen):
    title, width = "Server", 1000
    hint = (
        "A Brawler server holds accounts, and rooms across the internet. Leave it empty for none."
    )
    keys = (
        "abcdefghijkl",
        "mnopqrstuvwx",
        "yz1234567890",
        (".", "-", ":", "/", "https://"),
        (PASTE, ERASE, DONE),
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.controllers.last_device)
        self.type_text(session.online.server)

    def type_text(self, text: str) -> None:
        letters = [letter for letter in text if letter.isprintable() and not letter.isspace()]
        self.text = (self.text + "".join(letters))[:_LONGEST_ADDRESS]

    def finish(self) -> None:
        try:
            self.session.online.server = url = self.text and server_url(self.text)
        except CodeError as error:
            self.hint = str(error)
        else:
            self.session.preferences.set_option("server", url)
            self.navigator.close()
