"""The secret by which a room knows this sofa again, even after a crash."""

import hmac
import secrets
from contextlib import ExitStack, suppress
from pathlib import Path

from brawler.storage.files import write_whole

_KEY_BYTES, _MOST_COPIES = 32, 12


class SofaKey:
    """Each copy of the game that is running has its own. One that cannot be saved lasts tonight."""

    def __init__(self, folder: Path) -> None:
        from filelock import FileLock  # It would slow the launch.

        self._key, self._held = secrets.token_bytes(_KEY_BYTES), ExitStack()
        for path in (folder / f"sofa-{number}.key" for number in range(1, _MOST_COPIES + 1)):
            with suppress(OSError):  # A lock's Timeout is one.
                folder.mkdir(parents=True, exist_ok=True)
                self._held.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
                if not (path.exists() and path.stat().st_size == _KEY_BYTES):
                    write_whole(path, self._key)
                self._key = path.read_bytes()
                return

    def for_place(self, place: str) -> bytes:
        """So that what one relay learns is of no use at another."""
        return hmac.digest(self._key, place.encode(), "sha256")

    def close(self) -> None:
        self._held.close()
