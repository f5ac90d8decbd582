"""The user's own arenas, and a draft of each one that has changes which are not saved."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from threading import Lock

from brawler.datafile.problem import DataError
from brawler.datafile.reader import read_yaml
from brawler.datafile.validation import validate
from brawler.mapmaking.arena_file import arena_text
from brawler.rules.loading.files import ARENA_FOLDER, rule_files
from brawler.rules.maps.arenas import Arena
from brawler.rules.root import Rules
from brawler.storage.files import write_whole
from brawler.storage.mod_files import id_from
from brawler.storage.saver import Saver

_HEADING = b"# Made in the arena editor, which keeps no other comments.\n"
_UNNAMED = "new_"


class ArenaShelf:
    """A draft may have faults, so it is kept outside the rules."""

    def __init__(self, user_folder: Path, saver: Saver) -> None:
        self._config, self._drafts, self._saver = (
            user_folder / "config",
            user_folder / "drafts",
            saver,
        )
        self.shared = user_folder / "shared"
        """Where packed mods go."""
        self._lock, self._waiting = Lock(), dict[Path, Arena | None]()

    def own(self) -> dict[str, Path]:
        return {
            keys[1]: path for keys, path in rule_files(self._config) if keys[:-1] == (ARENA_FOLDER,)
        }

    def drafts(self) -> dict[str, Arena]:
        """By the ids of their arenas."""
        self._saver.wait(1)
        found = {}
        for path in sorted(self._drafts.glob("*.yaml")):
            with suppress(DataError):
                found[path.stem] = validate(read_yaml(path), Arena)
        return found

    def new_id(self) -> str:
        """For one that has never been saved."""
        names = (f"{_UNNAMED}{number}" for number in count(1))
        taken = {*self.own(), *(path.stem for path in (*self._drafts.glob("*"), *self._waiting))}
        return next(name for name in names if name not in taken)

    def keep_draft(self, arena_id: str, arena: Arena | None) -> None:
        """With None, it is thrown away."""
        self._ask({self._drafts / f"{arena_id}.yaml": arena})

    def save(self, arena_id: str, arena: Arena, rules: Rules) -> str:
        """Returns its id, which comes from its name the first time."""
        saved, own = arena_id, self.own()
        if arena_id.startswith(_UNNAMED) and arena_id not in own:
            stem = "my_" + id_from(arena.name).removeprefix("my_")  # No shipped id begins so.
            names = chain([stem], (f"{stem}_{number}" for number in count(2)))
            saved = next(name for name in names if name not in (*own, *rules.arenas))
        path = own.get(saved, self._config / ARENA_FOLDER / f"{saved}.yaml")
        self._ask({path: arena, self._drafts / f"{arena_id}.yaml": None})
        return saved

    def _ask(self, changes: dict[Path, Arena | None]) -> None:
        with self._lock:
            self._waiting = {
                it: old for it, old in self._waiting.items() if it not in changes
            } | changes
        self._saver.ask("arena", self._write)

    def _write(self) -> None:
        """In order, so that a draft goes only once its arena is on the disk."""
        with self._lock:
            waiting = dict(self._waiting)
        for path, arena in waiting.items():
            if arena is None:
                path.unlink(missing_ok=True)
            else:
                _keep_if_written_by_hand(path)
                write_whole(path, _HEADING + arena_text(arena).encode())
            with self._lock:
                if self._waiting.get(path, arena) is arena:
                    self._waiting.pop(path, None)


def _keep_if_written_by_hand(path: Path) -> None:
    data = path.read_bytes() if path.exists() else _HEADING
    if not data.startswith(_HEADING) or b"# " in data.removeprefix(_HEADING):
        spares = (path.with_name(f"{path.name}.old{number}") for number in count(1))
        write_whole(next(spare for spare in spares if not spare.exists()), data)
