"""One tick of a replay, to and from a line: its events, and the fields of `Frame` that changed."""

from collections.abc import Callable, Sequence
from itertools import compress
from operator import attrgetter, is_not
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import UNSET, Meta, inspect, msgpack

from brawler.protocol.events.base import Event
from brawler.protocol.frame import ArenaLook, Frame
from brawler.storage.replays.value_codec import REPLAY_CODEC

T = TypeVar("T")

_IMPLIED = ("tick", "arena")
"""The first follows from a line's place in the file, and the second is in the header."""
_MOST_EVENTS = 4000


class ReplayFrame(NamedTuple):
    frame: Frame
    events: Sequence[Event]


class _WholeField:
    """Stored whole, whenever it changes."""

    def __init__(self, kind: Any) -> None:
        self.plain, self._pack, self._unpack, _ = REPLAY_CODEC.compiled(kind)
        self._last: tuple[object, object] = UNSET, None

    def change(self, now: Any, before: Any) -> object:
        if (last := self._last)[0] is not now:
            self._last = last = now, self._pack(now)
        return last[1]

    def apply(self, change: Any, before: Any) -> Any:
        return self._unpack(change)


class _KeyedField(_WholeField):
    """Stored as the rows that changed, and the keys of those that went."""

    def __init__(self, kind: Any, key: Callable[[Any], int], most: int) -> None:
        super().__init__(tuple[kind, Annotated[tuple[int, ...], Meta(max_length=most)]])
        self._key, self._most = key, most
        self._pack_row = REPLAY_CODEC.compiled(get_args(get_args(kind)[0])[0]).pack
        self._packed: dict[int, tuple[object, object]] = {}

    def change(self, now: Any, before: Any) -> object:
        if before is None:
            return self._whole(now[-self._most :]), ()
        now, before = _without_shared(now[-self._most :], before[-self._most :])
        key, old = self._key, self._by_key(before)
        changed = [row for row in now if (was := old.pop(key(row), None)) is not row and was != row]
        return self._pack((changed, old))

    def apply(self, change: Any, before: Any) -> Any:
        rows, (changed, gone) = self._by_key(before), self._unpack(change)
        for key in gone:
            rows.pop(key, None)
        rows |= self._by_key(changed)
        if len(rows) > self._most:
            raise ValueError("too many rows")
        return tuple(rows.values())

    def _whole(self, rows: Sequence[object]) -> list[object]:
        """Most rows are idle props, which were packed a second ago."""
        kept, packed = self._packed, {}
        for row in rows:
            known = kept.get(key := self._key(row))
            packed[key] = known if known and known[0] is row else (row, self._pack_row(row))
        self._packed = packed
        return [each for _, each in packed.values()]

    def _by_key(self, rows: Sequence[object] | None) -> dict[int, object]:
        rows = rows[-self._most :] if rows else ()
        return dict(zip(map(self._key, rows), rows, strict=True))


def _without_shared(now: Sequence[T], before: Sequence[T]) -> tuple[list[T], list[T]]:
    """Less the rows that are the very same, in the same place. It runs in C, however many."""
    differ = list(map(is_not, now, before))
    return (
        [*compress(now, differ), *now[len(differ) :]],
        [*compress(before, differ), *before[len(differ) :]],
    )


def _field(kind: Any) -> _WholeField:
    match inspect.type_info(kind):
        case inspect.Metadata(inspect.VarTupleType(max_length=int(most)), extra={"key": key}):
            return _KeyedField(kind, attrgetter(key), most)
    return _WholeField(kind)


_FIELDS = {
    name: _field(kind)
    for name, kind in get_type_hints(Frame, include_extras=True).items()
    if name not in _IMPLIED
}
_EVENTS = REPLAY_CODEC.compiled(Annotated[list[Event], Meta(max_length=_MOST_EVENTS)])
_LINE: msgpack.Decoder[Any] = msgpack.Decoder(
    msgspec.defstruct(
        "Line",
        [
            *((name, each.plain, UNSET) for name, each in _FIELDS.items()),
            ("events", _EVENTS.plain, ()),
        ],
    )
)
NO_CHANGE = msgpack.encode({})


def encode_line(frame: Frame, events: Sequence[Event], before: Frame | None) -> bytes:
    """Only what differs from the frame `before`. Without one, the line is whole."""
    line = {}
    for name, field in _FIELDS.items():
        now, was = getattr(frame, name), getattr(before, name, None)
        if before is None or (now is not was and now != was):
            line[name] = field.change(now, was)
    if events:
        line["events"] = _EVENTS.pack(events)
    return msgpack.encode(line)


def decode_line(data: bytes, tick: int, arena: ArenaLook, before: Frame | None) -> ReplayFrame:
    """Raises ValueError unless the line is sound, and safe to draw."""
    line, values = _LINE.decode(data), before._asdict() if before else dict(Frame._field_defaults)
    for name, field in _FIELDS.items():
        if (change := getattr(line, name)) is not UNSET:
            values[name] = field.apply(change, values.get(name))
        elif name not in values:
            raise ValueError(f"a second's first line has no {name}")
    values.update(tick=tick, arena=arena)
    return ReplayFrame(Frame(**values), _known(line.events))


def events_in(data: bytes) -> list[Event]:
    """Needs no earlier line. Raises ValueError."""
    return _known(_LINE.decode(data).events)


def _known(stored: object) -> list[Event]:
    return [event for event in _EVENTS.unpack(stored) if event is not None]
