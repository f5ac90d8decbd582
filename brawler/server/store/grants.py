"""Sign-ins that a sofa has asked for, and that wait for a player's answer."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from brawler.account import api
from brawler.server.store import accounts, keys, tables, tokens
from brawler.server.store.tables import grants

LIFETIME, INTERVAL = 600, 2


class Asked(NamedTuple):
    machine: str
    profile: str
    """Words for a local one that is to be attached."""


def begin(connection: Connection, asked: Asked) -> tuple[str, str]:
    """Returns the device's code and the user's."""
    device, user = keys.new_token(), keys.new_code(2)
    own = {"device_hash": keys.hash_of(device), "user_hash": keys.hash_of_code(user)}
    state = {"remember": False, "denied": False, "polled": 0}
    expires = int(time.time()) + LIFETIME
    connection.execute(insert(grants).values(**asked._asdict(), **own, **state, expires=expires))
    return device, user


def waiting(connection: Connection, user_code: str) -> Asked | None:
    row = connection.execute(select(*grants.c[Asked._fields]).where(*_is_open(user_code))).first()
    return Asked(*row) if row else None


def answer(connection: Connection, user_code: str, account: str | None, *, remember: bool) -> bool:
    """With no account, it is refused. False if it was not waiting."""
    values = {"account": account, "remember": remember, "denied": account is None}
    return bool(
        connection.execute(update(grants).where(*_is_open(user_code)).values(values)).rowcount
    )


def poll(connection: Connection, device_code: str) -> api.Granted | str:
    """A string is one of RFC 8628's errors. A token is given out once."""
    now, is_it = int(time.time()), grants.c.device_hash == keys.hash_of(device_code)
    if not (grant := connection.execute(select(grants).where(is_it).with_for_update()).first()):
        return "invalid_grant"
    if grant.expires <= now or grant.denied:
        return "access_denied" if grant.denied else "expired_token"
    if not (account := accounts.find(connection, tables.accounts.c.id == grant.account)):
        connection.execute(update(grants).where(is_it).values(polled=now))
        return "slow_down" if now - grant.polled < INTERVAL - 1 else "authorization_pending"
    connection.execute(delete(grants).where(is_it))
    kind: tokens.Kind = "remembered" if grant.remember else "tonight"
    token = tokens.issue(connection, account.id, kind, grant.machine)
    return api.Granted(token, tokens.LIFETIMES[kind], account.id, account.name, grant.remember)


def withdraw_all(connection: Connection, account: str) -> None:
    connection.execute(delete(grants).where(grants.c.account == account))


def _is_open(user_code: str) -> tuple[ColumnElement[bool], ...]:
    is_it = grants.c.user_hash == keys.hash_of_code(user_code)
    return is_it, grants.c.account.is_(None), ~grants.c.denied, grants.c.expires > int(time.time())
