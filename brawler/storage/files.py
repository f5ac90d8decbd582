"""Writing that leaves a file whole or untouched, whenever it is cut short."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from brawler.storage.saver import StorageError

_ABANDONED_AFTER = 600
"""Seconds. Another copy of the game may still be writing a younger draft."""


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError. A link stays a link."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(path: Path, data: bytes) -> Path:
    """Under a numbered name, if that one is taken. Returns where it went."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    target = next(it for it in numbered if not it.exists()) if path.exists() else path
    write_whole(target, data)
    remove_drafts(path.with_stem("*"), older_than=_ABANDONED_AFTER)
    return target


def draft_of(path: Path) -> Path:
    return path.with_suffix(f".{os.getpid()}.tmp")


def drafts_of(path: Path) -> list[Path]:
    """What writes of this file have left behind, because the game was killed in them."""
    return list(path.parent.glob(f"{path.stem}.[0-9]*.tmp"))


def remove_drafts(path: Path, older_than: float | None = None) -> None:
    for draft in drafts_of(path):
        with suppress(OSError):
            if older_than is None or time.time() - draft.stat().st_mtime > older_than:
                draft.unlink()


def spare_name(path: Path, reason: str = "damaged") -> Path:
    names = (path.with_suffix(f".{reason}{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def keep_copy(path: Path, reason: str = "damaged") -> Path:
    """Returns where the copy is. A try that is repeated makes no second one."""
    data = path.read_bytes()
    for copy in path.parent.glob(f"{path.stem}.{reason}[0-9]*{path.suffix}"):
        if copy.stat().st_size == len(data) and copy.read_bytes() == data:
            return copy
    write_whole(copy := spare_name(path, reason), data)
    return copy


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Other copies of the game wait meanwhile, so any draft of the file is a stale one."""
    from filelock import FileLock, Timeout  # It would slow the launch.

    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path.with_name(".lock"), timeout=0.5):
            remove_drafts(path.resolve())
            yield
    except Timeout:
        raise StorageError("another Brawler is saving") from None
