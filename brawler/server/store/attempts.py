"""Limits on tries. They are counted in the database, so that several processes share them."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, update
from sqlalchemy.dialects import postgresql, sqlite

from brawler.server.store import keys
from brawler.server.store.tables import attempts, grants, tokens


class Limit(NamedTuple):
    name: str
    tries: int
    seconds: int


REGISTRATIONS = Limit("registrations", 20, 3600)
DEVICE_CODES = Limit("device codes", 60, 600)
PASSWORDS = Limit("passwords", 20, 600)
"""Those three are of one address."""
PASSWORDS_FOR_A_NAME = Limit("passwords for a name", 10, 900)
USER_CODES = Limit("user codes", 10, 600)
"""Of one account, and of one address."""


def take(connection: Connection, limit: Limit, who: str) -> bool:
    """It is counted before it is judged, so that many at once cannot slip through."""
    now = int(time.time())
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    first = dialect.insert(attempts).values(
        key=_key(limit, who), tries=1, expires=now + limit.seconds
    )
    is_over = attempts.c.expires <= now
    again = {
        "tries": case((is_over, 1), else_=attempts.c.tries + 1),
        "expires": case((is_over, now + limit.seconds), else_=attempts.c.expires),
    }
    counted = first.on_conflict_do_update(index_elements=["key"], set_=again)
    return bool(connection.execute(counted.returning(attempts.c.tries)).scalar_one() <= limit.tries)


def give_back(connection: Connection, limit: Limit, who: str) -> None:
    """For a try that was right."""
    counted = update(attempts).where(attempts.c.key == _key(limit, who), attempts.c.tries > 0)
    connection.execute(counted.values(tries=attempts.c.tries - 1))


def sweep(connection: Connection) -> None:
    """Removes all that has run out, of any kind."""
    for table in (attempts, grants, tokens):
        connection.execute(delete(table).where(table.c.expires < int(time.time()) - 60))


def _key(limit: Limit, who: str) -> str:
    return keys.hash_of(f"{limit.name} {who}")
