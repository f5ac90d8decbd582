"""Notices saved art and sound."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from brawler.datafile.assets import Assets


class AssetWatcher:
    """A change counts once the files have stood still between two looks."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._loaded = self._seen = _stamps(folders)

    def changed(self, folders: Sequence[Path]) -> list[str]:
        """The names of those that are new, different or gone."""
        before, self._seen = self._seen, _stamps(folders)
        if before != self._seen or self._seen == self._loaded:
            return []
        old, self._loaded = self._loaded, self._seen
        return sorted({name for _, name, *_ in {*old} ^ {*self._seen}}) or ["their order"]


def _stamps(folders: Sequence[Path]) -> list[tuple[Path, str, int, int]]:
    stamps = []
    for file in Assets(folders).files:
        with suppress(OSError):  # An editor may be renaming it.
            status = file.path.stat()
            stamps.append((file.path, file.name, status.st_mtime_ns, status.st_size))
    return stamps
