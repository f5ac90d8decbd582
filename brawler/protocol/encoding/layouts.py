"""How each type is laid out as MessagePack's plain numbers, strings and arrays.

msgspec reads the annotations, writes the bytes and checks them. It cannot make equal values give
equal bytes, so each type also gets a little generated code, as a dataclass gets its `__init__`.
Walking the annotations for every value instead would take several times as long.
"""

from collections.abc import Callable
from operator import index
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import inspect, msgpack

RecordType = inspect.NamedTupleType | inspect.DataclassType | inspect.StructType


class Layout(NamedTuple):
    """`plain` is the type that is stored. `pack` and `unpack` are expressions in a value, `$`."""

    plain: Any
    pack: str = "$"
    unpack: str = "$"

    def packing(self, value: str) -> str:
        return self.pack.replace("$", value)

    def unpacking(self, value: str) -> str:
        return self.unpack.replace("$", value)


class ExactLayouts:
    """Loses nothing but the difference between values that are equal."""

    forbids_unknown_fields = True

    def __init__(self) -> None:
        self._globals: dict[str, Any] = {"index": index, "encode": msgpack.encode}

    def of(self, kind: inspect.Type) -> Layout:
        match kind:
            case inspect.Metadata():
                return self.of(kind.type)
            case inspect.NamedTupleType() | inspect.DataclassType() | inspect.StructType():
                return self.record(kind)
            case inspect.VarTupleType():
                return self.array(self.of(kind.item_type), kind.max_length, "tuple")
            case inspect.ListType():
                return self.array(self.of(kind.item_type), kind.max_length, "list")
            case inspect.SetType() | inspect.FrozenSetType():
                builtin = "set" if isinstance(kind, inspect.SetType) else "frozenset"
                items = self.array(self.of(kind.item_type), kind.max_length, builtin)
                return items._replace(pack=f"sorted({items.pack}, key=encode)")
            case inspect.DictType():
                pair = self._tuple([self.of(kind.key_type), self.of(kind.value_type)])
                pairs = self.array(pair, kind.max_length, "dict")
                return pairs._replace(pack=pairs.packing("$.items()"))
            case inspect.TupleType():
                return self._tuple(list(map(self.of, kind.item_types)))
            case inspect.UnionType(types=(some, inspect.NoneType()) | (inspect.NoneType(), some)):
                plain, pack, unpack = self.of(some)
                maybe = "(None if $ is None else {})".format
                return Layout(plain | None, maybe(pack), maybe(unpack))
        return self.scalar(kind)

    def scalar(self, kind: inspect.Type) -> Layout:
        match kind:
            case inspect.IntType():
                return Layout(int, "index($)")
            case inspect.FloatType():
                return Layout(float, "($ + 0.0 or 0)")  # Every zero becomes the same one byte.
            case inspect.CustomType(cls=cls) if cls is complex:
                return self.vector(self.of(inspect.FloatType()))
            case inspect.BoolType():
                return Layout(bool, "bool($)")
            case inspect.StrType():
                return Layout(str)
            case inspect.BytesType():
                return Layout(bytes)
            case inspect.NoneType():
                return Layout(None)
            case inspect.EnumType():
                return Layout(kind.cls)
            case inspect.LiteralType():
                return Layout(Literal[kind.values])
        raise TypeError(f"there is no layout for {kind}")

    def vector(self, part: Layout) -> Layout:
        return Layout(
            tuple[part.plain, part.plain],  # type: ignore[name-defined]
            f"({part.packing('$.real')}, {part.packing('$.imag')})",
            f"complex({part.unpacking('$[0]')}, {part.unpacking('$[1]')})",
        )

    def array(self, item: Layout, most: int | None, builtin: str) -> Layout:
        """`most` is the limit that the annotation states, which an exact layout does not apply."""
        return Layout(
            tuple[item.plain, ...],  # type: ignore[name-defined]
            f"[{item.packing('each')} for each in $]",
            f"{builtin}([{item.unpacking('each')} for each in $])",
        )

    def record(self, kind: RecordType, *, named: bool = False) -> Layout:
        """An array of its fields, or with `named`, a map. Those with defaults may be missing."""
        name, fields = kind.cls.__name__, [(field, self.of(field.type)) for field in kind.fields]
        plain = msgspec.defstruct(
            name,
            [(field.name, each.plain, self._default(field, each)) for field, each in fields],
            array_like=not named,
            kw_only=True,
            frozen=True,
            forbid_unknown_fields=self.forbids_unknown_fields,
        )
        packed = {field.name: each.packing(f"$.{field.name}") for field, each in fields}
        pack = (
            "{" + "".join(f"{key!r}: {code}, " for key, code in packed.items()) + "}"
            if named
            else "(" + "".join(f"{code}, " for code in packed.values()) + ")"
        )
        arguments = (f"{field.name}={each.unpacking(f'$.{field.name}')}" for field, each in fields)
        unpack = f"{self.refer(kind.cls)}({', '.join(arguments)})"
        return self.calling(plain, self.function(pack, name), self.function(unpack, name))

    def calling(
        self, plain: Any, pack: Callable[[Any], Any], unpack: Callable[[Any], Any]
    ) -> Layout:
        return Layout(plain, f"{self.refer(pack)}($)", f"{self.refer(unpack)}($)")

    def refer(self, value: object) -> str:
        """A name by which generated code can reach it."""
        self._globals[name := f"_{len(self._globals)}"] = value
        return name

    def function(self, expression: str, label: str) -> Callable[[Any], Any]:
        """The source is made from annotations alone, never from data. Tracebacks show `label`."""
        code = compile(f"lambda value: {expression.replace('$', 'value')}", f"<{label}>", "eval")
        function: Callable[[Any], Any] = eval(code, self._globals)
        return function

    def _tuple(self, items: list[Layout]) -> Layout:
        return Layout(
            tuple[*(item.plain for item in items)],  # type: ignore[misc]
            "(" + "".join(f"{item.packing(f'$[{at}]')}, " for at, item in enumerate(items)) + ")",
            "(" + "".join(f"{item.unpacking(f'$[{at}]')}, " for at, item in enumerate(items)) + ")",
        )

    def _default(self, field: inspect.Field, layout: Layout) -> Any:
        if field.required:
            return msgspec.NODEFAULT
        made = field.default_factory
        value = field.default if made is msgspec.NODEFAULT else made()
        stored = msgpack.encode(self.function(layout.pack, field.name)(value))
        return msgpack.decode(stored, type=layout.plain)
