"""A replay, opened for watching. It stays packed, and only one second is decoded at a time."""

from pathlib import Path
from typing import Self

from pydantic import ValidationError

from brawler.storage.replays import container
from brawler.storage.replays.container import TICKS_PER_CHUNK, Ending, Header, ReplayError, unpacked
from brawler.storage.replays.frame_codec import ReplayFrame, decode

_HEADER_WITHIN = 65_536


class Replay:
    """Raises ReplayError, here or from `moment`. With no `ending`, the file was cut short."""

    def __init__(self, data: bytes) -> None:
        self.data, self.header = data, header_of(data)
        self.ending: Ending | None = None
        self._chunks: list[tuple[bytes, int]] = []
        self._open: tuple[int, list[bytes], list[ReplayFrame]] = -1, [], []
        for kind, packed, size in list(container.records_in(data))[1:]:
            if kind == container.SECOND:
                self._chunks.append((packed, size))
            elif kind == container.ENDING:
                try:
                    self.ending = Ending.model_validate_json(unpacked(packed, size))
                except ValidationError:
                    raise ReplayError("is damaged.") from None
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
        if self._open[0] != chunk:
            self._open = chunk, self._lines(chunk), []
        _, lines, moments = self._open
        try:
            while len(moments) <= place:
                tick, before = (
                    chunk * TICKS_PER_CHUNK + len(moments) + 1,
                    moments[-1].frame if moments else None,
                )
                moments.append(decode(lines[len(moments)], tick, self.header.look, before))
        except (ValueError, IndexError):
            raise ReplayError(f"is damaged, {chunk} s in.") from None
        return moments[place]

    def kills(self) -> list[int]:
        """The index of each moment in which a fighter died."""
        return [
            chunk * TICKS_PER_CHUNK + place
            for chunk in range(len(self._chunks))
            for place, line in enumerate(self._lines(chunk))
            if b'["died",' in line
        ]

    def _lines(self, chunk: int) -> list[bytes]:
        lines = unpacked(*self._chunks[chunk]).splitlines()
        if not 0 < len(lines) <= TICKS_PER_CHUNK:
            raise ReplayError(f"is damaged, {chunk} s in.")
        return lines


def header_of(data: bytes) -> Header:
    kind, packed, size = next(container.records_in(data), (None, b"", 0))
    if kind is None:
        raise ReplayError("was cut short before its first second.")
    try:
        header = Header.model_validate_json(unpacked(packed, size))
    except ValidationError:
        raise ReplayError("is damaged.") from None
    if kind != container.HEADER or len(set(map(len, header.grounds))) > 1:
        raise ReplayError("is damaged.")
    return header


def peek(path: Path) -> Header:
    """Without reading the rest of the file."""
    return header_of(_read(path, _HEADER_WITHIN, whole=False))


def _read(path: Path, most: int, *, whole: bool = True) -> bytes:
    try:
        if whole and path.stat().st_size > most:
            raise ReplayError(f"is over the limit of {most // 1_000_000} MB.")
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise ReplayError(f"cannot be read: {error.strerror}.") from None
