"""Which mods can be played together, and where they set the same thing."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from brawler.datafile.assets import Assets
from brawler.datafile.folders import asset_folders, shipped
from brawler.datafile.mods import Mod, installed_mods
from brawler.datafile.problem import DataError, Problem, printable
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.files import rule_files, strays
from brawler.rules.loading.layers import read_layers

Stamps = tuple[tuple[Path, int, int], ...]


class Clash(NamedTuple):
    """The `winner` is the later."""

    loser: Mod
    winner: Mod
    what: list[str]


def checked_mods() -> list[Mod]:
    """One that is on has its problems, as it lies over the sound ones before it."""
    mods = installed_mods()
    wanted = [mod.folder for mod in mods if mod.is_on and not mod.problems]
    found = _problems(tuple(wanted), stamps_of(wanted))
    return [mod._replace(problems=found.get(mod.folder, mod.problems)) for mod in mods]


def mods_in_play() -> list[Mod]:
    return [mod for mod in checked_mods() if mod.is_on and not mod.problems]


def mod_folders() -> list[Path]:
    return [mod.folder for mod in mods_in_play()]


def stamps_of(folders: Sequence[Path]) -> Stamps:
    """It changes whenever their rule files do."""
    stamps = [(path, 0, 0) for path, _ in strays(folders)] if folders else []
    for path in (path for folder in folders for _, path in rule_files(folder)):
        with suppress(OSError):
            stamps.append((path, (status := path.stat()).st_mtime_ns, status.st_size))
    return tuple(stamps)


def problems_of(folders: Sequence[Path]) -> tuple[Problem, ...]:
    """Of these, over the shipped rules alone."""
    problems: list[Problem] = []
    try:
        build_rules(read_layers([shipped("config"), *folders], problems), problems)
    except DataError as error:
        return error.problems
    return ()


def clashes(mods: Sequence[Mod]) -> list[Clash]:
    settings = [(mod, dict(_settings(mod))) for mod in mods]
    found = (
        Clash(one, other, [it for it in mine if it in theirs and mine[it] != theirs[it]])
        for (one, mine), (other, theirs) in combinations(settings, 2)
    )
    return [clash for clash in found if clash.what]


@lru_cache(maxsize=4)
def _problems(folders: tuple[Path, ...], _: Stamps) -> dict[Path, tuple[Problem, ...]]:
    found, sound = {}, list[Path]()
    for folder in folders if folders and problems_of(folders) else ():
        if problems := problems_of([*sound, folder]):
            found[folder] = problems
            words = f"The mod {folder.name} is set aside. `brawler mod list` says why."
            logging.getLogger("brawler").warning(printable(words))
        else:
            sound.append(folder)
    return found


def _settings(mod: Mod) -> Iterator[tuple[str, object]]:
    """Each value by its path, and each picture or sound by its name."""
    waiting = [("", read_layers([mod.folder], []))]
    while waiting:
        path, node = waiting.pop()
        waiting += [(f"{path}.{key}".lstrip("."), it) for key, it in node.branches.items()]
        if not isinstance(node.value, dict):
            yield path, node.plain()
    own = [it for it in asset_folders(None, [mod.folder]) if it.parent == mod.folder]
    for file in Assets(own).files:
        if not file.name.endswith((".yaml", ".txt", ".md")):
            yield f"assets/{file.name}", file.path
