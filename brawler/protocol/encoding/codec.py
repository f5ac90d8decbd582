"""Any plain value, to and from bytes, by its type annotation alone.

Equal values give equal bytes, so the bytes can be hashed: 0, 0.0 and -0.0 are one number, and a
set is sorted. A dict keeps its order, which is part of its value.
"""

import traceback
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar, overload

import msgspec
from msgspec import inspect, msgpack

from brawler.protocol.encoding.layouts import ExactLayouts, Layout, RecordType
from brawler.protocol.family import Family

T = TypeVar("T")


class CodecError(ValueError):
    """A value does not fit its type, or bytes do not hold the type that was asked for."""


class StandIn(NamedTuple):
    """For a class that is not plain data: a plain type to store instead, and the ways between."""

    kind: Any
    dump: Callable[[Any], Any]
    load: Callable[[Any], Any]


class Compiled(NamedTuple):
    """`pack` and `unpack` go to and from the `plain` type, and `parse` reads that from bytes."""

    plain: Any
    pack: Callable[[Any], Any]
    unpack: Callable[[Any], Any]
    parse: Callable[[bytes | msgspec.Raw], Any]


class Codec(ExactLayouts):
    """Each type is compiled on its first use. One that has no layout raises TypeError."""

    def __init__(self, stand_ins: Mapping[type, StandIn] | None = None) -> None:
        super().__init__()
        self._stand_ins = stand_ins or {}
        self.compiled = cache(lambda kind: self._compile(self.of(inspect.type_info(kind))))
        self._member: Callable[[type], Compiled] = cache(
            lambda cls: self._compile(self.record(_record_type(cls), named=True))
        )

    def encode(self, value: object, kind: Any) -> bytes:
        pack = self.compiled(kind).pack
        try:
            return msgpack.encode(pack(value))
        except (TypeError, ValueError, AttributeError, LookupError, OverflowError) as error:
            places = [step.filename for step in traceback.extract_tb(error.__traceback__)]
            within = "".join(f" in {name}" for name in reversed(places) if name.startswith("<"))
            raise CodecError(f"cannot be written: {error}{within}") from error

    @overload
    def decode(self, data: bytes | msgspec.Raw, kind: type[T]) -> T: ...
    @overload
    def decode(self, data: bytes | msgspec.Raw, kind: Any) -> Any: ...
    def decode(self, data: bytes | msgspec.Raw, kind: Any) -> Any:
        _, _, unpack, parse = self.compiled(kind)
        try:
            return unpack(parse(data))
        except CodecError:
            raise
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise CodecError(f"cannot be read: {error}") from error

    def of(self, kind: inspect.Type) -> Layout:
        cls: Any = getattr(kind, "cls", None)
        if cls in self._stand_ins:
            instead, dump, load = self._stand_ins[cls]
            plain, pack, unpack, _ = self.compiled(instead)
            return self.calling(
                plain, lambda value: pack(dump(value)), lambda stored: load(unpack(stored))
            )
        if isinstance(cls, type) and issubclass(cls, Family):
            return self._family(cls)
        return super().of(kind)

    def unknown_member(self, base: type[Family], kind: str) -> object:
        raise ValueError(f"'{kind[:50]}' is no kind of {base.__name__}")

    def _family(self, base: type[Family]) -> Layout:
        """A member is its kind and its fields by name. It is looked up when it is met."""

        def pack(value: Family) -> tuple[str, object]:
            if not isinstance(value, base):
                raise TypeError(f"{value!r} is no {base.__name__}")
            return value.kind, self._member(type(value)).pack(value)

        def unpack(plain: tuple[str, msgspec.Raw]) -> object:
            kind, fields = plain
            if (cls := base.members.get(kind)) is None or not issubclass(cls, base):
                return self.unknown_member(base, kind)
            member = self._member(cls)
            return member.unpack(member.parse(fields))

        return self.calling(tuple[str, msgspec.Raw], pack, unpack)

    def _compile(self, layout: Layout) -> Compiled:
        return Compiled(
            layout.plain,
            self.function(layout.pack, "value"),
            self.function(layout.unpack, "value"),
            msgpack.Decoder(layout.plain).decode,
        )


def _record_type(cls: type) -> RecordType:
    if not isinstance(kind := inspect.type_info(cls), RecordType):
        raise TypeError(f"{cls.__name__} is neither a dataclass nor a Struct")
    return kind


_CODEC = Codec()
encode = _CODEC.encode
decode = _CODEC.decode
