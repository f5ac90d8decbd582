"""The kinds of death that the statistics tell apart."""

from enum import StrEnum, auto


class Means(StrEnum):
    MELEE = auto()
    MISSILE = auto()
    SPECIAL = auto()
    ITEM = auto()
    ARENA = auto()
    """The ground, or something that the map placed, whoever is credited."""
    CLOSING = auto()
    """Anything that the clock set off."""
