"""Open families of types, such as events and orders, to which any package may add."""

import re
from typing import ClassVar


class Family:
    """A direct subclass founds a family. Each class under it is a member, known by its `kind`."""

    __slots__ = ()

    kind: ClassVar[str]
    """Its name in files, traces and cues: unless it is given, the class's name in snake_case."""
    members: ClassVar[dict[str, type["Family"]]]

    def __init_subclass__(cls, kind: str = "") -> None:
        if Family in cls.__bases__:
            cls.members = {}
        # A dataclass with slots is made twice, and the second keeps the first's attributes.
        usual = vars(cls).get("kind") or re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        cls.kind = kind or usual
        other = cls.members.get(cls.kind, cls)
        if (other.__module__, other.__name__) != (cls.__module__, cls.__name__):
            raise TypeError(f"The kind '{cls.kind}' belongs to {other} already.")
        cls.members[cls.kind] = cls
