"""A replay, opened for watching. It stays packed, and only one second is decoded at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from brawler.protocol.events.match import Died
from brawler.storage.replays import container
from brawler.storage.replays.container import TICKS_PER_CHUNK, Ending, Header, ReplayError, unpacked
from brawler.storage.replays.frame_codec import ReplayFrame, decode_line, events_in
from brawler.storage.replays.version_1 import upgrade_line

T = TypeVar("T")

_HEADER_WITHIN = 65_536
_MOST_SUMMARY_BYTES = 500_000
_SEARCH_STEP, _LEAST_COST = 300_000, 3000
"""In unpacked bytes: a step of the search for kills, and what even an empty second counts as."""
_DECODING = 20
"""How many times more a byte costs to decode than to unpack."""


class UnreadableReplayError(ReplayError):
    """The file may be sound."""


class Replay:
    """Raises ReplayError, here or from a method. With no `ending`, the file was cut short."""

    def __init__(self, data: bytes) -> None:
        self.data, self.header = data, header_of(data)
        self._version = container.version_of(data)
        self._chunks: list[tuple[bytes, int]] = []
        self._open: tuple[int, list[bytes]] = -1, []
        self._latest: ReplayFrame | None = None
        ending = None
        for kind, packed, size in container.records_in(data):
            if kind == container.SECOND:
                self._chunks.append((packed, size))
            elif kind == container.ENDING:
                ending = packed, size
        self.ending = _summary(*ending, Ending) if ending else None
        if not self._chunks:
            raise ReplayError("was cut short before its first second.")
        last = len(self._chunks) - 1
        self._length = last * TICKS_PER_CHUNK + len(self._lines(last))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(_read(path, container.MOST_FILE_BYTES))

    def __len__(self) -> int:
        return self._length

    def moment(self, index: int) -> ReplayFrame:
        """The frame after so many ticks and one, with the events of that last tick."""
        chunk, place = divmod(index, TICKS_PER_CHUNK)
        first, moment = index - place, self._latest
        if moment and not first < moment.frame.tick <= index + 1:
            moment = None
        with _damage_in(chunk):
            while moment is None or moment.frame.tick <= index:
                before, at = (moment.frame, moment.frame.tick) if moment else (None, first)
                line = self._upgraded(self._lines(chunk)[at - first])
                moment = decode_line(line, at + 1, self.header.look, before)
        self._latest = moment
        return moment

    def kills(self) -> list[int]:
        """The index of each moment in which a fighter died."""
        return [index for step in self.search_kills() for index in step]

    def search_kills(self) -> Iterator[list[int]]:
        """The same, in short steps, because a small file can hold a day of play."""
        found, cost, word = [], 0, Died.kind.encode()
        for chunk, (_, size) in enumerate(self._chunks):
            for place, line in enumerate(self._unpacked_lines(chunk)):
                if word in line:  # Most lines can be left undecoded.
                    with _damage_in(chunk):
                        events = events_in(self._upgraded(line))
                    if any(isinstance(each, Died) for each in events):
                        found.append(chunk * TICKS_PER_CHUNK + place)
                    cost += _DECODING * (len(line) + _LEAST_COST // TICKS_PER_CHUNK)
                    if cost >= _SEARCH_STEP:
                        yield found
                        found, cost = [], 0
            if (cost := cost + size + _LEAST_COST) >= _SEARCH_STEP:
                yield found
                found, cost = [], 0
        yield found

    def _lines(self, chunk: int) -> list[bytes]:
        if self._open[0] != chunk:
            self._open = chunk, self._unpacked_lines(chunk)
        return self._open[1]

    def _unpacked_lines(self, chunk: int) -> list[bytes]:
        second = unpacked(*self._chunks[chunk])
        each = BytesIO(second) if self._version == 1 else container.lines_in(second)
        lines = list(islice(each, TICKS_PER_CHUNK + 1))
        if not 0 < len(lines) <= TICKS_PER_CHUNK:
            raise ReplayError(f"is damaged, {chunk} s in.")
        return lines

    def _upgraded(self, line: bytes) -> bytes:
        return upgrade_line(line) if self._version == 1 else line


@contextmanager
def _damage_in(chunk: int) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, ValueError, IndexError, RecursionError) as error:
        raise ReplayError(f"is damaged, {chunk} s in.") from error


def header_of(data: bytes) -> Header:
    container.version_of(data)
    kind, packed, size = next(container.records_in(data), (None, b"", 0))
    if kind is None:
        raise ReplayError("was cut short before its first second.")
    header = _summary(packed, size, Header)
    if kind != container.HEADER or len(set(map(len, header.grounds))) > 1:
        raise ReplayError("is damaged.")
    return header


def _summary(packed: bytes, size: int, kind: type[T]) -> T:
    if size > _MOST_SUMMARY_BYTES:
        raise ReplayError("is damaged.")
    try:
        return msgspec.json.decode(unpacked(packed, size), type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise ReplayError("is damaged.") from error


def peek(path: Path) -> Header:
    """Without reading the rest of the file."""
    return header_of(_read(path, _HEADER_WITHIN, whole=False))


def _read(path: Path, most: int, *, whole: bool = True) -> bytes:
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise UnreadableReplayError("cannot be read: it is not a file.")
        if whole and path.stat().st_size > most:
            raise UnreadableReplayError(f"is over the limit of {most // 1_000_000} MB.")
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise UnreadableReplayError(f"cannot be read: {error.strerror}.") from None
