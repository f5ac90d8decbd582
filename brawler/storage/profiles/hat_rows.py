"""A profile's outfit, feats and hats, to and from rows.

Feats and hats only grow, and each machine counts in rows of its own. So two files merge by taking
the union of their rows, and the larger count where both have one.
"""

import platform
from collections.abc import Collection, Mapping
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection

from brawler.storage.profiles.records import LARGEST_COUNT, Outfit, Profile

TABLES = ("outfits", "feats", "hats")


def machine_of(path: Path) -> str:
    """It is not kept in the file, so a copy that is taken elsewhere counts under another."""
    return sha256(repr((platform.node(), path.absolute())).encode()).hexdigest()[:12]


def with_hats(file: Connection, profile: Profile) -> Profile:
    key, feats = (profile.id,), dict[str, int]()
    outfit = file.execute("SELECT colour, hat FROM outfits WHERE profile = ?", key).fetchone()
    for hat, count in file.execute("SELECT hat, count FROM feats WHERE profile = ?", key):
        feats[hat] = feats.get(hat, 0) + count
    hats = frozenset(hat for (hat,) in file.execute("SELECT hat FROM hats WHERE profile = ?", key))
    return profile._replace(outfit=outfit and Outfit(*outfit), feats=feats, hats=hats)


def set_outfit(file: Connection, profile: int | None, outfit: Outfit) -> None:
    file.execute(
        "INSERT OR REPLACE INTO outfits (profile, colour, hat)"
        " SELECT id, ?, ? FROM profiles WHERE id = ?",
        (*outfit, profile),
    )


def add_feats(
    file: Connection,
    profile: int | None,
    machine: str,
    gains: Mapping[str, int],
    earned: Collection[str],
) -> None:
    file.executemany(
        "INSERT INTO feats (profile, hat, machine, count) SELECT id, ?, ?, ? FROM profiles"
        " WHERE id = ? ON CONFLICT (profile, hat, machine)"
        " DO UPDATE SET count = min(count + excluded.count, ?)",
        ((hat, machine, gain, profile, LARGEST_COUNT) for hat, gain in gains.items() if gain > 0),
    )
    file.executemany(
        "INSERT OR IGNORE INTO hats (profile, hat) SELECT id, ? FROM profiles WHERE id = ?",
        ((hat, profile) for hat in earned),
    )
