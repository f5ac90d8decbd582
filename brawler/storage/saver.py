"""Does the game's writing off the frame, and tries again until it works."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

FIRST_DELAY, LONGEST_DELAY = 0.2, 5.0
PATIENCE_AT_QUIT = 2.0
_SLOW = 1.5
"""Seconds. A write that takes longer counts as unsaved, though it has not failed."""

Attempt = Callable[[], object]


class StorageError(Exception):
    """The message says why a file cannot be used just now, in words for a player."""


@dataclass
class _Job:
    what: str
    asked: float
    due: float = 0
    """Infinite while it is being tried, unless it is asked for again meanwhile."""
    delay: float = 0
    cause: str = ""


class Saver:
    """No failure is final: a lock is let go, a disk is cleared, a drive is plugged back in."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        """What storage has to tell the player."""
        self._jobs: dict[Attempt, _Job] = {}
        self._changed = threading.Condition()
        self._working = False

    def ask(self, what: str, attempt: Attempt) -> None:
        """`attempt` writes all that waits, or raises. Asking twice may run it only once."""
        with self._changed:
            job = self._jobs.setdefault(attempt, _Job(what, time.monotonic()))
            if job.due == math.inf:
                job.due = 0
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="saver", daemon=True).start()
            self._changed.notify_all()

    @property
    def unsaved(self) -> dict[str, str]:
        """Each kind of thing that is not on the disk and should be by now, with the cause."""
        with self._changed:
            return {
                job.what: job.cause or "the disk is slow"
                for job in self._jobs.values()
                if job.cause or time.monotonic() - job.asked > _SLOW
            }

    def wait(self, seconds: float = 30) -> None:
        """Until everything has been written, or has failed and waits for another try."""
        with self._changed:
            self._changed.wait_for(
                lambda: all(time.monotonic() < it.due < math.inf for it in self._jobs.values()),
                seconds,
            )

    def try_now(self) -> None:
        """Tries everything that waits, whatever its delay, and waits for the outcome."""
        with self._changed:
            for job in self._jobs.values():
                job.due = job.delay = 0
            self._changed.notify_all()
        self.wait()

    def close(self) -> dict[str, str]:
        """The last tries. Returns what is lost, with the cause."""
        self.try_now()
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs, PATIENCE_AT_QUIT)
        self.try_now()
        with self._changed:
            lost = self.unsaved
            self._jobs.clear()
            self._changed.notify_all()
        return lost

    def _work(self) -> None:
        while turn := self._next():
            attempt, job = turn
            try:
                attempt()
            except Exception as error:  # Whatever it was, the other files must still be written.
                self._settle(attempt, job, cause_of(error))
            else:
                self._settle(attempt, job, "")

    def _next(self) -> tuple[Attempt, _Job] | None:
        with self._changed:
            while self._jobs:
                attempt, job = min(self._jobs.items(), key=lambda each: each[1].due)
                if (early := job.due - time.monotonic()) <= 0:
                    job.due = math.inf
                    return attempt, job
                self._changed.wait(early)
            self._working = False
            return None

    def _settle(self, attempt: Attempt, job: _Job, cause: str) -> None:
        with self._changed:
            if cause:
                if all((it.what, it.cause) != (job.what, cause) for it in self._jobs.values()):
                    self.notes.append(f"The {job.what} cannot be saved yet: {cause}.")
                job.delay = min(LONGEST_DELAY, job.delay * 2 or FIRST_DELAY)
                job.due = time.monotonic() + job.delay
            elif job.due == math.inf:
                self._jobs.pop(attempt, None)
            else:
                job.asked, job.delay = time.monotonic(), 0
            job.cause = cause
            self._changed.notify_all()


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        place = f" ({Path(str(error.filename)).name})" if error.filename else ""
        return error.strerror.rstrip(".") + place
    return (str(error) or type(error).__name__).rstrip(".")
