"""Writes a replay as the match goes, a second at a time."""

import zlib
from collections.abc import Sequence
from typing import Protocol, TypeVar

import msgspec

from brawler.protocol.events.base import Event
from brawler.protocol.frame import Frame
from brawler.storage.replays import container
from brawler.storage.replays.container import Ending, Header
from brawler.storage.replays.frame_codec import NO_CHANGE, encode_line
from brawler.storage.replays.value_codec import REPLAY_CODEC

T = TypeVar("T")

_ROOM = container.MOST_RECORD_BYTES - 1000
"""What is left over is enough for a second of lines that change nothing."""
_LAST_RECORD = 10_000
"""Bytes that are kept free for the ending."""


class Sink(Protocol):
    def write(self, data: bytes, /) -> object: ...


class _Chunk:
    """Packed as it grows, so that no one frame pays for a whole second."""

    def __init__(self) -> None:
        self.ticks = self.size = 0
        self._packer, self._packed = zlib.compressobj(4), bytearray()
        self._before: Frame | None = None

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        line = container.with_size(encode_line(frame, events, self._before))
        if self.size + len(line) <= _ROOM:
            self._before = frame
        else:  # A picture that stands still for a moment is better than a file that is refused.
            line = container.with_size(NO_CHANGE)
        self._packed += self._packer.compress(line)
        self.size, self.ticks = self.size + len(line), self.ticks + 1

    def record(self) -> bytes:
        return container.record_of(
            container.SECOND, bytes(self._packed) + self._packer.flush(), self.size
        )


class ReplayWriter:
    """`data` always holds the whole replay. One that outgrows a limit ends there, and is sound."""

    def __init__(self, header: Header, sink: Sink | None) -> None:
        self.data, self._sink = bytearray(), sink
        self._records, self._unpacked, self._full = 2, 2 * container.MOST_RECORD_BYTES, False
        """Each starts with room for the header and the ending."""
        self._ended = False
        self._chunk = _Chunk()
        # A seed is never drawn, so it may be as large as it likes.
        header = msgspec.structs.replace(_within_limits(header), seed=header.seed)
        self._write(container.PREAMBLE + _record(container.HEADER, header))

    def add(self, frame: Frame, events: Sequence[Event]) -> None:
        if self._ended or self._full:
            return
        self._chunk.add(frame, events)
        if self._chunk.ticks == container.TICKS_PER_CHUNK:
            self._end_chunk()

    def end(self, ending: Ending) -> None:
        if not self._ended:
            self._end_chunk()
            self._write(_record(container.ENDING, _within_limits(ending)))
            self._ended = True

    def _end_chunk(self) -> None:
        if self._chunk.ticks:
            record = self._chunk.record()
            self._records, self._unpacked = self._records + 1, self._unpacked + self._chunk.size
            self._full = (
                self._records > container.MOST_RECORDS
                or self._unpacked > container.MOST_UNPACKED_BYTES
                or len(self.data) + len(record) + _LAST_RECORD > container.MOST_FILE_BYTES
            )
            if not self._full:
                self._write(record)
        self._chunk = _Chunk()

    def _write(self, data: bytes) -> None:
        self.data += data
        if self._sink:
            self._sink.write(data)


def _within_limits(value: T) -> T:
    return REPLAY_CODEC.decode(REPLAY_CODEC.encode(value, type(value)), type(value))


def _record(kind: bytes, summary: Header | Ending) -> bytes:
    data = msgspec.json.encode(summary)
    return container.record_of(kind, zlib.compress(data), len(data))
