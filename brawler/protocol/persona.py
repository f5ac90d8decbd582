"""Who a seat's player is, as others see them. The simulation never learns it."""

from typing import NamedTuple


class Persona(NamedTuple):
    """`colour` is a place in the palette, so that it also holds in the colour-blind one."""

    name: str = ""
    colour: int | None = None
    hat: str = ""


def seat_name(seat: int) -> str:
    """For someone without a name."""
    return f"P{seat + 1}"
