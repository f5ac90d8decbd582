"""Options: the picture, the sound and accessibility."""

from collections.abc import Callable, Sequence
from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.shell.preferences import Preferences
from brawler.app.widgets.form import Row, choice_row, on_off

TENTHS = tuple(range(0, 101, 10))
_SWITCH = (False, True)


def option_row(
    preferences: Preferences,
    name: str,
    label: str,
    choices: Sequence[object],
    about: str = "",
    show: Callable[[object], str] = "{}%".format,
) -> Row:
    now = getattr(preferences.settings, name)
    return choice_row(label, now, choices, partial(preferences.set_option, name), show, about)


class OptionsScreen(FormDialog):
    title = "Options"

    def rows(self) -> list[Row]:
        preferences = self.session.preferences
        return [
            Row(
                "Full screen",
                on_off(preferences.fullscreen),
                lambda _: preferences.switch_fullscreen(),
                about="F11 and Alt+Enter switch it too.",
            ),
            option_row(
                preferences,
                "lines",
                "Canvas size",
                (540, 720, 1080),
                "Without a GPU: fewer lines are faster, and more are sharper.",
                "{} lines".format,
            ),
            option_row(preferences, "music", "Music volume", TENTHS),
            option_row(preferences, "effects", "Effects volume", TENTHS),
            option_row(preferences, "shake", "Screen shake", (0, 25, 50, 100, 150)),
            option_row(
                preferences,
                "reduced_flashing",
                "Reduced flashing",
                _SWITCH,
                "No hit flashes, and nothing blinks.",
                on_off,
            ),
            option_row(
                preferences,
                "colour_blind",
                "Colour-blind palette",
                _SWITCH,
                "Player colours that stay apart for more eyes.",
                on_off,
            ),
            option_row(
                preferences,
                "still_camera",
                "Still camera",
                _SWITCH,
                "It moves only in an arena too large for the screen.",
                on_off,
            ),
            option_row(preferences, "damage_numbers", "Damage numbers", _SWITCH, "", on_off),
            option_row(
                preferences, "kill_cam", "Kill-cam", _SWITCH, "Shows the final blow again.", on_off
            ),
            option_row(
                preferences, "speed", "Game speed", (50, 60, 70, 80, 90, 100, 110, 125, 150)
            ),
        ]
