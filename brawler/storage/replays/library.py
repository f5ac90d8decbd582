"""The replays folder: the newest few, and those that a player has kept."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

NEWEST_KEPT = 20
_NAMES = "????-??-??_??-??-??_*.replay"
"""Only files that the game named are ever deleted."""


class ReplayLibrary:
    def __init__(self, folder: Path) -> None:
        self._folder, self._kept = folder, folder / "kept"

    def all(self) -> list[Path]:
        """The newest first."""
        paths = [*self._folder.glob("*.replay"), *self._kept.glob("*.replay")]
        return sorted(paths, key=lambda path: path.name, reverse=True)

    def is_kept(self, path: Path) -> bool:
        return path.parent == self._kept

    def make_room(self, now: datetime) -> Path:
        """Returns the path for a new replay."""
        with suppress(OSError):  # The recorder will meet the same fault, and report it.
            self._folder.mkdir(parents=True, exist_ok=True)
            for old in sorted(self._folder.glob(_NAMES), reverse=True)[NEWEST_KEPT - 1 :]:
                old.unlink()
        taken = {path.name for path in self.all()}
        names = (f"{now:%Y-%m-%d_%H-%M-%S}_{number:03}.replay" for number in count())
        latest = max(
            (name for name in taken if name.startswith(f"{now:%Y-%m-%d_%H-%M-%S}")), default=""
        )
        return self._folder / next(name for name in names if name > latest)

    def switch_kept(self, path: Path) -> Path:
        """Returns where it now is. Raises OSError."""
        target = (self._folder if self.is_kept(path) else self._kept) / path.name
        if target.exists():
            raise FileExistsError(0, "another replay has its name")
        target.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(target)
