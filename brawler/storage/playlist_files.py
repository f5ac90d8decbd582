"""The playlists in the user's `config/playlists/`, one to a file. Some are edited by hand too."""

import io
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from brawler.datafile.node import snake_case
from brawler.datafile.problem import DataError
from brawler.datafile.text import read_text
from brawler.storage import files
from brawler.storage.saver import Saver, StorageError

_HEADING = "A playlist, made in the game. Keys that it lacks come from the one that it extends."

Keys = Mapping[str, object]


class _Change(NamedTuple):
    """`whole` is for a file that is not there. Without it, the file is to go."""

    whole: Keys | None
    changed: Keys
    afresh: bool
    """Any file of that name is another playlist's."""


class PlaylistFiles:
    """Only the keys that were changed are laid over what a file holds by then."""

    def __init__(self, folder: Path, saver: Saver) -> None:
        self._folder, self._saver = folder, saver
        self._lock = Lock()
        self._waiting: dict[Path, _Change] = {}
        self._has_written = False

    def add(self, path: Path, whole: Keys) -> None:
        self._ask(path, _Change(whole, whole, afresh=True))

    def change(self, path: Path, whole: Keys, changed: Keys) -> None:
        earlier = self._waiting.get(path, _Change(None, {}, afresh=False))
        self._ask(path, _Change(whole, {**earlier.changed, **changed}, earlier.afresh))

    def remove(self, path: Path) -> None:
        """It is kept under another name, which the game does not read."""
        self._ask(path, _Change(None, {}, afresh=True))

    def take_written(self) -> bool:
        """True once, after a file has been written."""
        with self._lock:
            written, self._has_written = self._has_written, False
        return written

    def _ask(self, path: Path, change: _Change) -> None:
        with self._lock:
            self._waiting[path] = change
        self._saver.ask("playlists", self._write)

    def _write(self) -> None:
        """One that fails does not hold up the rest."""
        with self._lock:
            waiting = dict(self._waiting)
        faults = []
        with files.sole_writer(self._folder / "playlists"):
            for path, change in waiting.items():
                try:
                    _carry_out(path, change)
                except (OSError, StorageError) as fault:
                    faults.append(fault)
                    continue
                with self._lock:
                    self._has_written = True
                    if self._waiting[path] is change:
                        del self._waiting[path]
        if faults:
            raise faults[0]


def _carry_out(path: Path, change: _Change) -> None:
    if change.afresh and path.exists():
        spares = (path.with_name(f"{path.name}.old{number}") for number in count(1))
        path.rename(next(spare for spare in spares if not spare.exists()))
    if change.whole is None:
        return
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 100
    yaml.indent(sequence=4, offset=2)
    if path.exists():
        document = _read(yaml, path)
        spelt = {snake_case(str(key)): key for key in document}
        document.update({spelt.get(key, key): value for key, value in change.changed.items()})
    else:
        document = CommentedMap(change.whole)
        document.yaml_set_start_comment(_HEADING)
    yaml.dump(document, text := io.StringIO())
    files.write_whole(path, text.getvalue().encode())


def _read(yaml: YAML, path: Path) -> CommentedMap:
    """With its comments and its order. Someone may be halfway through editing it."""
    try:
        document = yaml.load(read_text(path))
    except (DataError, YAMLError):
        document = None
    if not isinstance(document, CommentedMap):
        raise StorageError(f"{path.name} has a fault, which must be mended first")
    return document
