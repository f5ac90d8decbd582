"""A row of a form that shows and changes one of the match rules."""

from collections.abc import Callable, Sequence
from functools import partial

from brawler.app.shell.preferences import Preferences
from brawler.app.widgets.form import Row, choice_row, on_off
from brawler.rules.loading.overrides import Value
from brawler.rules.modes import Option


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


def option_path(mode: str, option: Option) -> str:
    return f"modes.{mode}.{option.key}"


def amount(unit: str) -> Callable[[Value], str]:
    return lambda value: f"{value:g} {unit}".strip() if value else "Off"
