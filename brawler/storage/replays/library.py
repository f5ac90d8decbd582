"""The replays folder: the newest few, and those that a player has kept."""

import re
from collections import Counter
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from brawler.protocol.units import ticks
from brawler.storage.replays.container import NewerReplayError, ReplayError
from brawler.storage.replays.reader import Replay, UnreadableReplayError

NEWEST_KEPT = 20
_LONGEST_STUB = ticks(30)
_NAME = re.compile(r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_(\d{3,})\.replay")
"""Only files that the game named are ever deleted. The number orders them: clocks can be wrong."""


class _Kind(Enum):
    FINISHED = auto()
    LEFT = auto()
    STUB = auto()


_MOST = {_Kind.FINISHED: NEWEST_KEPT, _Kind.LEFT: 10, _Kind.STUB: 5}
"""Each kind makes room only among its own, so restarts never push out a match."""


class ReplayLibrary:
    def __init__(self, folder: Path) -> None:
        self._folder, self._kept = folder, folder / "kept"
        self._kinds: dict[tuple[Path, int], _Kind] = {}
        """By path and size."""

    def all(self) -> list[Path]:
        """The newest first, and then those that people named."""
        return _newest_first([*_replays_in(self._folder), *_replays_in(self._kept)])

    def is_kept(self, path: Path) -> bool:
        return path.parent == self._kept

    def create(self, played: datetime) -> Path:
        """An empty file, which no other copy of the game will take. Raises OSError."""
        self._folder.mkdir(parents=True, exist_ok=True)
        number = max(map(_number_of, self.all()), default=-1) + 1
        path = self._folder / f"{played:%Y-%m-%d_%H-%M-%S}_{number:03}.replay"
        path.touch(exist_ok=False)
        return path

    def remove_old(self) -> None:
        """What cannot be read or removed just now stays until next time."""
        seen: Counter[_Kind] = Counter()
        for path in _newest_first(_replays_in(self._folder)):
            with suppress(OSError, UnreadableReplayError, NewerReplayError):
                if _NAME.fullmatch(path.name):
                    seen[kind := self._kind_of(path)] += 1
                    if seen[kind] > _MOST[kind]:
                        path.unlink()

    def switch_kept(self, path: Path) -> Path:
        """Returns where it now is. Raises OSError."""
        target = (self._folder if self.is_kept(path) else self._kept) / path.name
        if target.exists():
            raise FileExistsError(0, "another replay has its name")
        target.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(target)

    def _kind_of(self, path: Path) -> _Kind:
        if (key := (path, path.stat().st_size)) not in self._kinds:
            self._kinds[key] = _read_kind(path)
        return self._kinds[key]


def _read_kind(path: Path) -> _Kind:
    try:
        replay = Replay.load(path)
    except (UnreadableReplayError, NewerReplayError):
        raise
    except ReplayError:
        return _Kind.STUB
    if replay.ending and replay.ending.winners is not None:
        return _Kind.FINISHED
    return _Kind.LEFT if len(replay) > _LONGEST_STUB else _Kind.STUB


def _replays_in(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.name.endswith(".replay")]
    except OSError:
        return []


def _number_of(path: Path) -> int:
    return int(named[1]) if (named := _NAME.fullmatch(path.name)) else -1


def _newest_first(paths: list[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: (_number_of(path), path.name), reverse=True)
