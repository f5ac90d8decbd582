"""The codec as a replay uses it: small rather than exact, and held to each type's limits."""

import math
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, inspect

from brawler.protocol.encoding.codec import Codec
from brawler.protocol.encoding.layouts import Layout
from brawler.protocol.family import Family
from brawler.protocol.limits import FARTHEST_TILE, LARGEST_NUMBER, MOST_CHARACTERS, MOST_ITEMS

SCALE = 256
"""Every real number is stored as a whole number of 256ths."""


class ReplayCodec(Codec):
    """Writing brings a value within its limits, and reading refuses one that is outside them."""

    forbids_unknown_fields = False

    def of(self, kind: inspect.Type) -> Layout:
        match kind:
            case inspect.Metadata(extra={"farthest": farthest}):
                return self.vector(self._number(-farthest, farthest, SCALE))
            case inspect.Metadata(extra={"endless": True}):
                plain, pack, unpack = self.of(kind.type)
                endless = self.refer(math.inf)
                return Layout(
                    plain | None,
                    f"(None if $ == {endless} else {pack})",
                    f"({endless} if $ is None else {unpack})",
                )
            case inspect.Metadata(extra={"check": is_sound}):
                layout, check = self.of(kind.type), self.refer(partial(_checked, is_sound))
                return layout._replace(unpack=f"{check}({layout.unpack})")
        return super().of(kind)

    def scalar(self, kind: inspect.Type) -> Layout:
        match kind:
            case inspect.IntType() | inspect.FloatType():
                return self._number(
                    -LARGEST_NUMBER if kind.ge is None else kind.ge,
                    LARGEST_NUMBER if kind.le is None else kind.le,
                    1 if isinstance(kind, inspect.IntType) else SCALE,
                )
            case inspect.CustomType(cls=cls) if cls is complex:
                return self.vector(self._number(-FARTHEST_TILE, FARTHEST_TILE, SCALE))
            case inspect.StrType():
                most = kind.max_length or MOST_CHARACTERS
                limits = Meta(max_length=most, pattern=kind.pattern)
                return Layout(Annotated[str, limits], f"$[:{most}]")
        return super().scalar(kind)

    def array(self, item: Layout, most: int | None, builtin: str) -> Layout:
        """Of too many, the last are kept: a tick's fighters and its ending come last."""
        most, layout = most or MOST_ITEMS, super().array(item, most, builtin)
        kept = f"($ if len($) <= {most} else list($)[-{most}:])"
        return layout._replace(
            plain=Annotated[layout.plain, Meta(max_length=most)],
            pack=f"({layout.packing(kept)} if $ else ())",
        )

    def unknown_member(self, base: type[Family], kind: str) -> None:
        """An event from a later version, or from a mode that is not installed, is passed over."""

    def _number(self, low: float, high: float, scale: int) -> Layout:
        least, most = round(low * scale), round(high * scale)
        plain, floor = Annotated[int, Meta(ge=least, le=most)], self.refer(math.floor)
        within, outside = "{} <= (n := $) <= {}", f"{most} if n > {high} else {least}"
        if scale == 1:
            return Layout(plain, f"({floor}(n) if {within.format(low, high)} else {outside})")
        # Floats are compared with floats, and `round` is avoided: this runs for every number.
        within = within.format(float(low), float(high))
        pack = f"({floor}(n * {scale}.0 + 0.5) if {within} else {outside})"
        return Layout(plain, pack, f"$ / {scale}")


def _checked(is_sound: Callable[[Any], bool], value: object) -> object:
    if not is_sound(value):
        raise ValueError(f"a {type(value).__name__} cannot be drawn")
    return value


REPLAY_CODEC = ReplayCodec()
