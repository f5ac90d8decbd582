"""The settings as single values, so that each can be merged or set aside on its own."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from brawler.datafile.text import read_text
from brawler.storage.saver import StorageError
from brawler.storage.settings import FORMAT, Settings

Key = tuple[str, ...]
"""The way to one value, as in `("layouts", "keyboard_1", "bindings", "dash")`."""
Entries = dict[Key, Any]

_DEEPEST = 4
_MOST_ENTRIES = 20_000
_MOST_REPAIRED, _MOST_REPAIRED_GROUPS = 30_000, 50
"""Characters, and braces. A repair costs their product."""
_MOST_NAMED = 3


class Reading(NamedTuple):
    entries: Entries
    fault: str = ""
    """What was left out, in words for a player."""


def entries_of(settings: Settings) -> Entries:
    """Only those that differ from the defaults."""
    values = _flattened(settings.model_dump(mode="json", exclude_defaults=True))
    return {key: value for key, value in values if value != {}}


def settings_of(entries: Mapping[Key, Any]) -> Settings:
    """Raises ValueError."""
    tree: dict[str, Any] = {}
    for (*groups, name), value in entries.items():
        branch = tree
        for group in groups:
            if not isinstance(branch.get(group), dict):
                branch[group] = {}
            branch = branch[group]
        branch[name] = {} if value == {} else value
    return Settings.model_validate(tree)


def read_entries(path: Path) -> Reading:
    """All that is sound in the file. Raises StorageError if a newer version wrote it."""
    try:
        stored, fault = json.loads(path.read_bytes()), ""
    except (ValueError, RecursionError) as error:
        stored = _repaired(read_text(path))
        fault = f"had a slip near line {getattr(error, 'lineno', 1)}. What could be read stands"
    if not isinstance(stored, dict):
        return Reading({}, "held no settings")
    if isinstance(version := stored.get("format"), int) and version > FORMAT:
        raise StorageError("the file is from a newer Brawler")
    entries = dict(_flattened(stored))
    if _is_sound(entries):
        return Reading(entries, fault)
    if len(entries) > _MOST_ENTRIES:
        return Reading({}, f"has a bad value among more than {_MOST_ENTRIES:,}")
    sound = {key: value for key, value in entries.items() if _is_sound({key: value})}
    bad = [".".join(key)[-30:] for key in entries if key not in sound]
    names = ", ".join(bad[:_MOST_NAMED]) + " and more" * (len(bad) > _MOST_NAMED)
    return Reading(sound, f"had a bad value for {names}. The rest stands")


def _repaired(text: str) -> object:
    """People leave a last comma or a comment, and a full disk cuts a file short."""
    import json_repair  # It would slow the launch.

    if len(text) <= _MOST_REPAIRED and text.count("{") <= _MOST_REPAIRED_GROUPS:
        with suppress(ValueError, RecursionError):
            return json_repair.loads(text)
    return None


def _flattened(tree: dict[str, Any], above: Key = ()) -> Iterator[tuple[Key, Any]]:
    for name, value in tree.items():
        if isinstance(value, dict) and value and len(above) + 1 < _DEEPEST:
            yield from _flattened(value, (*above, name))
        else:
            yield (*above, name), value


def _is_sound(entries: Entries) -> bool:
    """A value that can be read but not written would spoil every save."""
    try:
        settings_of(entries).model_dump_json()
    except (ValueError, RecursionError):
        return False
    return True
