"""Writes a replay as the match goes, a second at a time."""

import zlib
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from brawler.protocol.events import Event
from brawler.protocol.frame import Frame
from brawler.storage.replays import container
from brawler.storage.replays.container import Ending, Header
from brawler.storage.replays.frame_codec import encode


class _Chunk:
    """Packed as it grows, so that no one frame pays for a whole second."""

    def __init__(self) -> None:
        self.ticks = 0
        self._packer, self._packed, self._size = zlib.compressobj(4), bytearray(), 0
        self._before: Frame | None = None

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        line = encode(frame, events, self._before)
        self._packed += self._packer.compress(line)
        self._before, self._size, self.ticks = frame, self._size + len(line), self.ticks + 1

    def record(self) -> bytes:
        return container.record_of(
            container.SECOND, bytes(self._packed) + self._packer.flush(), self._size
        )


class ReplayWriter:
    """`data` always holds the whole replay. If the disk fails, `trouble` says so, and no more."""

    def __init__(self, header: Header, path: Path | None) -> None:
        self.path, self.data = path, bytearray()
        self.trouble: str | None = None
        self._ended = False
        self._chunk = _Chunk()
        self._write(container.PREAMBLE + _record(container.HEADER, header))

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        if self._ended:
            return
        self._chunk.add(frame, events)
        if self._chunk.ticks == container.TICKS_PER_CHUNK:
            self._end_chunk()

    def end(self, ending: Ending) -> None:
        if not self._ended:
            self._end_chunk()
            self._write(_record(container.ENDING, ending))
            self._ended = True

    def _end_chunk(self) -> None:
        if self._chunk.ticks:
            self._write(self._chunk.record())
        self._chunk = _Chunk()

    def _write(self, data: bytes) -> None:
        first = not self.data
        self.data += data
        if self.path and self.trouble is None:
            try:
                with self.path.open("wb" if first else "ab") as file:
                    file.write(data)
            except OSError as error:
                self.trouble = f"The replay cannot be saved: {error.strerror}."


def _record(kind: bytes, model: BaseModel) -> bytes:
    data = model.model_dump_json().encode()
    return container.record_of(kind, zlib.compress(data), len(data))
