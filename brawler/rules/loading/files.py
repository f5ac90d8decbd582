"""Which files of a config folder hold rules, and which were meant to but would not be read."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from brawler.datafile.folders import user_folder
from brawler.datafile.node import snake_case
from brawler.rules.modes import MODE_SCHEMAS
from brawler.rules.root import Rules

ARENA_FOLDER, PLAYLIST_FOLDER = "arenas", "playlists"
_ENTRY_FOLDERS = ARENA_FOLDER, PLAYLIST_FOLDER, "regions"
"""Each file in one of these is an entry."""
_YAML = ("yaml", "yml")
_MEANT_AS_YAML = ("yaml.txt", "yml.txt", "yaml.rtf", "yam", "ymal", "yalm")
_MEANT_AS_ARENAS = ("arena", "areans", "arenes", "map", "maps", "levels")

Stray = tuple[Path, str]
"""A file or a folder, and how to put it right."""


def modes_with_files() -> list[str]:
    return [kind for kind, schema in MODE_SCHEMAS.items() if schema.has_own_file]


def file_names() -> list[str]:
    """Without `.yaml`."""
    return [*Rules.model_fields, *modes_with_files()]


def rule_files(folder: Path) -> Iterator[tuple[tuple[str, ...], Path]]:
    """Each file, with the keys that its contents go under."""
    # A mode's own file adds to its entry in modes.yaml, which gives the modes their order.
    for path in sorted(_yaml_files(folder), key=lambda it: snake_case(it.stem) in MODE_SCHEMAS):
        if snake_case(path.stem) != "mod":  # A mod's manifest.
            yield (snake_case(path.stem),), path
    for entries in _named(folder, *_ENTRY_FOLDERS):
        for path in _yaml_files(entries):
            yield (entries.name.lower(), snake_case(path.stem)), path


def strays(folders: Sequence[Path]) -> Iterator[Stray]:
    """Backups and notes are left alone."""
    home, read = user_folder(), [folder.absolute() for folder in folders]
    if (home / "config").absolute() in read and home.absolute() not in read:
        for path in _rules_in(home):
            yield path, f"is not read from here. Move it into {home / 'config'}."
        if not _listed(home / "config"):
            yield from _misspelt(home, ("config", "configs"), "config")
    for folder in folders:
        yield from _wrong_endings(folder, ("txt", ""), file_names())
        for entries in _named(folder, *_ENTRY_FOLDERS):
            yield from _wrong_endings(entries)
        yield from _misspelt(folder, _MEANT_AS_ARENAS, ARENA_FOLDER)
        if not any(rule_files(folder)):
            # In the user's own folder, another name is a way to set rules aside.
            is_own = folder == home / "config" or _named(folder, "assets")
            for inner in _named(folder, "config") if is_own else _listed(folder):
                if inner.absolute() not in read and _rules_in(inner):
                    yield (
                        inner,
                        "is a folder too deep. Name it with --config, or move its files.",
                    )


def _rules_in(folder: Path) -> list[Path]:
    known = file_names()
    files = [path for path in _yaml_files(folder) if snake_case(path.stem) in known]
    return files + [inner for inner in _named(folder, *_ENTRY_FOLDERS) if _yaml_files(inner)]


def _misspelt(folder: Path, names: Sequence[str], right: str) -> Iterator[Stray]:
    for path in _named(folder, *names):
        if _yaml_files(path):
            yield path, f"is not read under this name. Rename it to '{right}'."


def _wrong_endings(
    folder: Path, also: Sequence[str] = (), of_names: Sequence[str] = ()
) -> Iterator[Stray]:
    listing = _listing(folder)
    for name, path in listing.by_name:
        stem, _, ending = name.partition(".")
        if ending not in _MEANT_AS_YAML and not (ending in also and snake_case(stem) in of_names):
            continue
        present = {snake_case(each.stem) for each in listing.yaml_files} | {ARENA_FOLDER}
        if snake_case(stem) not in present and not _listed(path):
            yield path, f"is not read under this name. Rename it to '{stem}.yaml'."


def _yaml_files(folder: Path) -> list[Path]:
    return _listing(folder).yaml_files


def _named(folder: Path, *names: str) -> list[Path]:
    return [path for name, path in _listing(folder).by_name if name in names]


def _listed(folder: Path) -> list[Path]:
    return _listing(folder).paths


class _Listing(NamedTuple):
    paths: list[Path]
    by_name: list[tuple[str, Path]]
    yaml_files: list[Path]


def _listing(folder: Path) -> _Listing:
    with suppress(OSError):
        return _sort_out(folder, tuple(os.listdir(folder)))  # noqa: PTH208
    return _Listing([], [], [])


@lru_cache(maxsize=32)
def _sort_out(folder: Path, names: tuple[str, ...]) -> _Listing:
    """Kept, because folders are watched in play. Editors' copies and backups are passed over."""
    paths = [folder / name for name in sorted(names) if not name.startswith((".", "~", "#"))]
    return _Listing(
        paths,
        [(path.name.lower(), path) for path in paths],
        [path for path in paths if path.suffix[1:].lower() in _YAML],
    )
