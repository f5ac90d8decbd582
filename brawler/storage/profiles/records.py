"""What is known of a player, and of the run in progress."""

import unicodedata
from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from brawler.protocol.village import RunSave
from brawler.storage.settings import Layout

LONGEST_NAME = 12
COLOURS = 2**24
LARGEST_COUNT = 2**62 - 1
"""Two of them add up to a number that SQLite can hold."""


class Outfit(NamedTuple):
    """`colour` is a place in the palette."""

    colour: int | None = None
    hat: str = ""


class Profile(NamedTuple):
    """`matches` to `deaths` are its versus record."""

    id: int
    name: str
    experience: int
    best_wave: int
    matches: int
    wins: int
    kills: int
    deaths: int
    slimes: int
    layouts: Mapping[str, Layout] = MappingProxyType({})
    """This player's own bindings, by model of device."""
    outfit: Outfit | None = None
    feats: Mapping[str, int] = MappingProxyType({})
    """By hat, how far its feat has come."""
    hats: frozenset[str] = frozenset()
    """Those that it has earned."""
    account: str = ""
    """The name of the one that it is signed in to."""


class SavedSeat(NamedTuple):
    """Who played a hero: a profile, a bot of some skill, or with neither, a guest."""

    profile: int | None
    bot: str | None


class SavedRun(NamedTuple):
    seed: int
    dawn: RunSave
    sitters: dict[int, SavedSeat]


class Earnings(NamedTuple):
    """What a village run or a journey has earned a profile since it was last saved.

    `experience` is a gain, so that two copies of the game both count. `slimes` holds colours, as
    in `#1a2b3c`.
    """

    experience: int
    waves: int
    slimes: Collection[str]


def tidy_name(typed: str) -> str:
    words = "".join(filter(str.isprintable, unicodedata.normalize("NFC", typed))).split()
    return " ".join(words)[:LONGEST_NAME].strip()
