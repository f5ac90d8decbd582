"""What a profile's file remembers of its account."""

from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection

import msgspec
from msgspec import Struct

from brawler.account.progress import Progress


class Link(Struct, kw_only=True, frozen=True):
    """It outlasts a sign-out, so that signing in again counts nothing twice."""

    key: str
    """It tells this profile's tally from any other's on the same machine."""
    server: str
    account: str
    name: str
    token: str = ""
    is_for_tonight: bool = False
    is_visitor: bool = False
    """The profile came with the sign-in, and goes with it."""
    ledger: Progress = Progress()
    """The tallies and the choices that the profile's rows already have in them."""


def links_in(file: Connection) -> Iterator[tuple[int, Link]]:
    """Each with its profile's number in the file."""
    for profile, text in file.execute("SELECT profile, link FROM links").fetchall():
        with suppress(msgspec.DecodeError):
            yield profile, msgspec.json.decode(text, type=Link)


def find_link(file: Connection, key: str) -> tuple[int, Link] | None:
    return next((found for found in links_in(file) if found[1].key == key), None)


def write_link(file: Connection, profile: int | None, link: Link) -> None:
    file.execute(
        "INSERT OR REPLACE INTO links (profile, account, link)"
        " SELECT id, ?, ? FROM profiles WHERE id = ?",
        (link.name if link.token else "", msgspec.json.encode(link).decode(), profile),
    )
