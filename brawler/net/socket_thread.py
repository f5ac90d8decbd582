"""Runs a coroutine beside the game, and in step with its frames.

Left to itself, the thread would wake for each message and queue for the interpreter behind a busy
frame. Here it takes them all at once, just before the game needs them, which is both cheaper and
sooner. When the game is busy with something long, it goes on by itself.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from selectors import DefaultSelector, SelectorKey
from threading import Event, Thread
from typing import Any

_LONGEST_REST, _LONGEST_TURN, _PATIENCE_AT_STOP = 0.04, 0.002, 2.0
"""Seconds."""


class SocketThread:
    """One that passes messages on cannot wait for a frame, and so is not `paced`."""

    def __init__(
        self, name: str, work: Callable[[], Coroutine[Any, Any, None]], *, paced: bool = True
    ) -> None:
        self._selector = _PacedSelector()
        self._runner = asyncio.Runner(
            loop_factory=lambda: asyncio.SelectorEventLoop(self._selector if paced else None)
        )
        self._loop = self._runner.get_loop()
        self._task = self._loop.create_task(work())
        self._thread = Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def take_turn(self) -> None:
        """Returns when it has dealt with all that has come, or after a moment at most."""
        self._selector.resting.clear()
        self._selector.woken.set()
        self._selector.resting.wait(_LONGEST_TURN)

    def stop(self) -> None:
        """Cancels the work, once what was last sent has left."""
        self.take_turn()
        with suppress(RuntimeError):  # It has ended by itself.
            self._loop.call_soon_threadsafe(self._task.cancel)
        self._selector.woken.set()
        self._thread.join(_PATIENCE_AT_STOP)
        self._selector.close()

    def _run(self) -> None:
        with self._runner, suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)


class _PacedSelector(DefaultSelector):
    def __init__(self) -> None:
        super().__init__()
        self.woken, self.resting = Event(), Event()

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if (ready := super().select(0)) or timeout == 0:
            return ready
        self.resting.set()
        self.woken.wait(min(timeout or _LONGEST_REST, _LONGEST_REST))
        self.woken.clear()
        return super().select(0)
