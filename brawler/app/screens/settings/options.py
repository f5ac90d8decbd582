"""Options: the picture, the sound and comfort."""

from collections.abc import Callable, Sequence
from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Session
from brawler.app.widgets.form import Row, choice_row, on_off

TENTHS = tuple(range(0, 101, 10))
_SWITCH = (False, True)


def option_row(
    session: Session,
    name: str,
    label: str,
    choices: Sequence[object],
    about: str = "",
    show: Callable[[object], str] = "{}%".format,
) -> Row:
    now = getattr(session.preferences.settings, name)
    return choice_row(label, now, choices, partial(session.set_option, name), show, about)


class OptionsScreen(FormDialog):
    title = "Options"

    def rows(self) -> list[Row]:
        session = self.session
        return [
            Row(
                "Full screen",
                on_off(session.fullscreen),
                lambda _: session.set_fullscreen(not session.fullscreen),
                about="F11 switches it too.",
            ),
            option_row(
                session,
                "lines",
                "Canvas size",
                (540, 720, 1080),
                "Fewer lines are faster; more are sharper.",
                "{} lines".format,
            ),
            option_row(session, "music", "Music volume", TENTHS),
            option_row(session, "effects", "Effects volume", TENTHS),
            option_row(session, "shake", "Screen shake", (0, 25, 50, 100, 150)),
            option_row(
                session,
                "reduced_flashing",
                "Reduced flashing",
                _SWITCH,
                "No hit flashes, and nothing blinks.",
                on_off,
            ),
            option_row(
                session,
                "colour_blind",
                "Colour-blind palette",
                _SWITCH,
                "Player colours that stay apart for more eyes.",
                on_off,
            ),
            option_row(
                session, "kill_cam", "Kill-cam", _SWITCH, "Shows the final blow again.", on_off
            ),
            option_row(session, "speed", "Game speed", (50, 60, 70, 80, 90, 100, 110, 125, 150)),
        ]
