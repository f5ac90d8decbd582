"""Deep copies of plain data, by code that is generated from its type annotations.

`copy.deepcopy` and `pickle` take several ticks' time over a world, and a rollback makes many.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

T = TypeVar("T")


@cache
def copier(kind: type[T]) -> Callable[[T], T]:
    """What cannot change is shared. Raises TypeError for a type that hides something that can."""
    names: dict[str, Any] = {}
    code = _copy_of("value", inspect.type_info(kind), names) or "value"
    copy: Callable[[T], T] = eval(f"lambda value: {code}", names)
    return copy


def _copy_of(value: str, kind: inspect.Type, names: dict[str, Any]) -> str | None:
    """An expression that copies `value`, or None if it can be shared."""
    item = f"item{len(names)}"
    names[item] = None
    match kind:
        case inspect.Metadata(type=inner):
            return _copy_of(value, inner, names)
        case inspect.DictType(value_type=inner):
            each = _copy_of(item, inner, names)
            copied = f"{{key: {each} for key, {item} in {value}.items()}}"
            return f"({copied} if {value} else {{}})" if each else f"{value}.copy()"
        case inspect.ListType(item_type=inner):
            each = _copy_of(item, inner, names)
            return f"[{each} for {item} in {value}]" if each else f"{value}.copy()"
        case inspect.UnionType(types=(inner, inspect.NoneType()) | (inspect.NoneType(), inner)):
            each = _copy_of(value, inner, names)
            return each and f"(None if {value} is None else {each})"
        case inspect.StructType() | inspect.DataclassType() | inspect.NamedTupleType():
            return _copy_of_record(value, kind, names)
        case inspect.VarTupleType(item_type=inner):
            each = _copy_of(item, inner, names)
            return each and f"tuple([{each} for {item} in {value}])"
        case inspect.TupleType(item_types=parts) if not any(
            _copy_of("", it, names) for it in parts
        ):
            return None
    if isinstance(kind, _SHARED) or getattr(kind, "cls", None) is complex:
        return None
    raise TypeError(f"{kind} cannot be copied")


def _copy_of_record(
    value: str,
    kind: inspect.StructType | inspect.DataclassType | inspect.NamedTupleType,
    names: dict[str, Any],
) -> str | None:
    copies = {it.name: _copy_of(f"{value}.{it.name}", it.type, names) for it in kind.fields}
    if not any(copies.values()):
        frozen = getattr(getattr(kind.cls, "__dataclass_params__", None), "frozen", False)
        if frozen or isinstance(kind, inspect.NamedTupleType):
            return None
        if isinstance(kind, inspect.StructType):
            return f"{value}.__copy__()"
    names[made := f"record{len(names)}"] = kind.cls
    # By position where it can be, which takes half the time.
    in_order = len(getattr(kind.cls, "__match_args__", ())) == len(copies)
    fields = [
        f"{name}=" * (not in_order) + (copy or f"{value}.{name}") for name, copy in copies.items()
    ]
    return f"{made}({', '.join(fields)})"


_SHARED = (
    *(inspect.NoneType, inspect.BoolType, inspect.IntType, inspect.FloatType, inspect.StrType),
    *(inspect.BytesType, inspect.EnumType, inspect.LiteralType, inspect.FrozenSetType),
)
