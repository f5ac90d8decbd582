"""The mods in the user folder: their manifests, their order, and which are switched on."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from brawler.datafile.folders import user_folder
from brawler.datafile.problem import DataError, Place, Problem, printable
from brawler.datafile.reader import read_yaml
from brawler.datafile.schema import Id, Range, Record
from brawler.datafile.text import read_text
from brawler.datafile.validation import validate

MANIFEST, ORDER_FILE = "mod.yaml", "order.json"
MOST_NAMED = 64
_Line = Annotated[str, Field(max_length=60)]


class Manifest(Record):
    format: Annotated[int, Range(1, 1)] = 1
    id: Id | None = None
    """Without one, the name of its file or folder."""
    name: _Line = ""
    about: Annotated[str, Field(max_length=300)] = ""
    version: _Line = ""
    author: _Line = ""


class Mod(NamedTuple):
    id: str
    folder: Path
    manifest: Manifest
    is_on: bool = True
    problems: tuple[Problem, ...] = ()
    """With any, it is set aside."""

    @property
    def name(self) -> str:
        return self.manifest.name or self.id


def mods_folder() -> Path:
    return user_folder() / "mods"


def read_manifest(folder: Path) -> Manifest:
    """Raises DataError."""
    paths = (path for path in folder.iterdir() if path.name.lower() in (MANIFEST, "mod.yml"))
    node = read_yaml(path) if (path := next(paths, None)) else None
    return validate(node, Manifest) if node and node.value else Manifest()


def installed_mods() -> list[Mod]:
    """A later one lies over an earlier. One that was put there by hand comes last, and is on."""
    try:
        folders = {it.name: it for it in sorted(mods_folder().iterdir()) if it.is_dir()}
    except OSError:
        return []
    switches = {name: is_on for name, is_on in _switches().items() if name in folders}
    switches |= {name: True for name in folders if name not in switches and name[0] not in "._"}
    return [_mod(name, folders[name], is_on) for name, is_on in switches.items()]


def names_of(mods: Sequence[Mod]) -> dict[str, str]:
    """By id, as a replay holds them."""
    return {printable(mod.id)[:60]: printable(mod.name)[:60] for mod in mods[:MOST_NAMED]}


def _switches() -> dict[str, bool]:
    with suppress(DataError, ValueError, AttributeError, RecursionError):
        stored = json.loads(read_text(mods_folder() / ORDER_FILE))
        return {name: bool(is_on) for name, is_on in stored.items()}
    return {}


def _mod(name: str, folder: Path, is_on: bool) -> Mod:
    try:
        return Mod(name, folder, read_manifest(folder), is_on)
    except DataError as error:
        return Mod(name, folder, Manifest(), is_on, error.problems)
    except OSError as error:
        problem = Problem(Place(str(folder)), f"cannot be read: {error.strerror}.")
        return Mod(name, folder, Manifest(), is_on, (problem,))
