"""A row of a form that shows and changes one of the match rules."""

from collections.abc import Callable, Sequence
from functools import partial

from brawler.app.shell.launch import choosing_playlist
from brawler.app.shell.preferences import Preferences
from brawler.app.widgets.form import Row, choice_row, on_off
from brawler.rules.loading.overrides import Value
from brawler.rules.modes import Option
from brawler.rules.playlists import NO_PLAYLIST


def rule_row(
    preferences: Preferences,
    label: str,
    path: str,
    choices: Sequence[Value] = (False, True),
    show: Callable[[Value], str] = on_off,
    about: str = "",
) -> Row:
    now, change = preferences.overrides.value(path), partial(preferences.set_rule, path)
    return choice_row(label, now, choices, change, show, about)


def mode_row(preferences: Preferences) -> Row:
    """The playlists come first, and then each mode by itself."""
    rules = preferences.overrides.rules
    names = {(True, id_): f"{it.name} series" for id_, it in rules.playlists.items()}
    names |= {(False, id_): it.name for id_, it in rules.modes.items()}

    def choose(choice: tuple[bool, str]) -> None:
        is_playlist, id_ = choice
        one_mode: dict[str, Value] = {"match.playlist": NO_PLAYLIST, "match.mode": id_}
        preferences.set_rules(choosing_playlist(id_) if is_playlist else one_mode)

    now = bool(rules.playlist_id), rules.playlist_id or rules.match.mode
    about = rules.playlists.get(rules.playlist_id or "", rules.mode).about
    return choice_row("Mode", now, list(names), choose, names.__getitem__, about)


def rounds_row(preferences: Preferences) -> Row:
    def choose(rounds: int) -> None:
        """Or going back to one round would bring a playlist back, and take this row away."""
        preferences.set_rules({"match.playlist": NO_PLAYLIST, "match.rounds": rounds})

    now = preferences.overrides.rules.match.rounds
    return choice_row("Rounds to win", now, (1, 2, 3, 4, 5), choose, str, "")


def option_path(mode: str, option: Option) -> str:
    return f"modes.{mode}.{option.key}"


def amount(unit: str) -> Callable[[Value], str]:
    return lambda value: f"{value:g} {unit}".strip() if value else "Off"
