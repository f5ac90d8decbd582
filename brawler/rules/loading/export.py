"""The rules in force, laid out again as files."""

from typing import Any

from brawler.datafile.aliases import add_old_keys
from brawler.rules.loading.aliases import aliases
from brawler.rules.loading.files import modes_with_files
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules


def as_files(rules: Rules, *, in_full: bool) -> dict[str, Any]:
    """`in_full` adds the defaults, and repeats each value under any key that it once had."""
    files = rules.model_dump(mode="json", exclude_unset=not in_full)
    for kind in modes_with_files():
        entry = files["modes"][kind]
        files[kind] = {
            key: entry.pop(key) for key in list(entry) if key not in ModeRules.model_fields
        }
    if in_full:
        add_old_keys(files, aliases())
    return files
