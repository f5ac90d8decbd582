"""Which files of a config folder hold rules, and which were meant to but would not be read."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from brawler.datafile.folders import user_folder
from brawler.datafile.node import snake_case
from brawler.rules.modes import MODE_SCHEMAS
from brawler.rules.root import Rules

ARENA_FOLDER = "arenas"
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
    for path in _yaml_files(folder):
        yield (snake_case(path.stem),), path
    for arenas in _named(folder, ARENA_FOLDER):
        for path in _yaml_files(arenas):
            yield (ARENA_FOLDER, snake_case(path.stem)), path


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
        for arenas in _named(folder, ARENA_FOLDER):
            yield from _wrong_endings(arenas)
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
    return files + [arenas for arenas in _named(folder, ARENA_FOLDER) if _yaml_files(arenas)]


def _misspelt(folder: Path, names: Sequence[str], right: str) -> Iterator[Stray]:
    for path in _named(folder, *names):
        if _yaml_files(path):
            yield path, f"is not read under this name. Rename it to '{right}'."


def _wrong_endings(
    folder: Path, also: Sequence[str] = (), of_names: Sequence[str] = ()
) -> Iterator[Stray]:
    present = {snake_case(path.stem) for path in _yaml_files(folder)}
    for path in _listed(folder):
        stem, _, ending = path.name.lower().partition(".")
        name = snake_case(stem)
        meant = ending in _MEANT_AS_YAML or (ending in also and name in of_names)
        if meant and name not in present and name != ARENA_FOLDER and not _listed(path):
            yield path, f"is not read under this name. Rename it to '{stem}.yaml'."


def _yaml_files(folder: Path) -> list[Path]:
    return [path for path in _listed(folder) if path.suffix[1:].lower() in _YAML]


def _named(folder: Path, *names: str) -> list[Path]:
    return [path for path in _listed(folder) if path.name.lower() in names]


def _listed(folder: Path) -> list[Path]:
    """Editors' hidden copies and backups are passed over."""
    with suppress(OSError):
        shown = (path for path in folder.iterdir() if not path.name.startswith((".", "~", "#")))
        return sorted(shown, key=lambda path: path.name)
    return []
