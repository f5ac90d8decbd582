"""The browsers and sofas that are signed in."""

import time
from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from brawler.server.store import accounts, keys, tables
from brawler.server.store.accounts import Account

Kind = Literal["browser", "remembered", "tonight"]
SOFAS: tuple[Kind, ...] = ("remembered", "tonight")
_HOUR, _DAY = 3600, 86_400
LIFETIMES: dict[Kind, int] = {"browser": 30 * _DAY, "remembered": 90 * _DAY, "tonight": 12 * _HOUR}
"""In seconds. A remembered sofa's runs from its last use."""
_MOST_OF_ONE = 50
_tokens = tables.tokens


class Token(NamedTuple):
    """Its `id` is no secret."""

    id: str
    kind: Kind
    machine: str
    created: int
    used: int
    expires: int


class Caller(NamedTuple):
    account: Account
    token: Token


def issue(connection: Connection, account: str, kind: Kind, machine: str) -> str:
    """The one that was used longest ago makes room."""
    for old in of_account(connection, account)[_MOST_OF_ONE - 1 :]:
        revoke(connection, account, old.id)
    now, secret = int(time.time()), keys.new_token()
    token = Token(keys.new_id(), kind, machine, now, now, now + LIFETIMES[kind])
    own = {"hash": keys.hash_of(secret), "account": account}
    connection.execute(insert(_tokens).values(token._asdict() | own))
    return secret


def caller_with(connection: Connection, secret: str, kinds: Collection[Kind]) -> Caller | None:
    now, is_it = int(time.time()), _tokens.c.hash == keys.hash_of(secret)
    is_good = is_it, _tokens.c.expires > now, _tokens.c.kind.in_(kinds)
    query = select(_tokens.c.account, *_tokens.c[Token._fields]).where(*is_good)
    if not (row := connection.execute(query).first()):
        return None
    token = Token(*row[1:])
    if now - token.used > _HOUR:
        expires = now + LIFETIMES[token.kind] if token.kind == "remembered" else token.expires
        connection.execute(update(_tokens).where(is_it).values(used=now, expires=expires))
    account = accounts.find(connection, tables.accounts.c.id == row.account)
    return account and Caller(account, token)


def of_account(connection: Connection, account: str) -> list[Token]:
    """The latest used first."""
    is_good = _tokens.c.account == account, _tokens.c.expires > int(time.time())
    query = select(*_tokens.c[Token._fields]).where(*is_good).order_by(_tokens.c.used.desc())
    return [Token(*row) for row in connection.execute(query)]


def revoke(connection: Connection, account: str, token: str) -> None:
    connection.execute(delete(_tokens).where(_tokens.c.account == account, _tokens.c.id == token))


def revoke_all(connection: Connection, account: str, kinds: Collection[Kind]) -> None:
    connection.execute(
        delete(_tokens).where(_tokens.c.account == account, _tokens.c.kind.in_(kinds))
    )
