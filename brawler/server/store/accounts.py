"""Accounts, and the progress that each holds."""

import time
import unicodedata
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from brawler.account import api
from brawler.account.progress import MOST_JOURNEYS, MOST_STUBS, JourneyCopy, Progress, merged
from brawler.server.store import keys
from brawler.server.store.tables import accounts

_LONGEST_PROGRESS, _MOST_OF_A_KIND = api.LONGEST_BODY - 1000, 1000


class Account(NamedTuple):
    id: str
    name: str
    password_hash: str
    recovery_hash: str
    created: int


class FullError(Exception):
    """The progress would be over a limit."""


def name_key(name: str) -> str:
    """Names that differ only in case or width are one."""
    return unicodedata.normalize("NFKC", name).casefold()


def create(connection: Connection, name: str, password_hash: str, recovery_code: str) -> Account:
    """Raises IntegrityError if the name is taken."""
    account = Account(
        keys.new_id(), name, password_hash, keys.hash_of_code(recovery_code), int(time.time())
    )
    own = {"name_key": name_key(name), "progress": "{}", "version": keys.new_id()}
    connection.execute(insert(accounts).values(account._asdict() | own))
    return account


def named(connection: Connection, name: str) -> Account | None:
    return find(connection, accounts.c.name_key == name_key(name))


def find(connection: Connection, condition: ColumnElement[bool]) -> Account | None:
    row = connection.execute(select(*accounts.c[Account._fields]).where(condition)).first()
    return Account(*row) if row else None


def change_secrets(connection: Connection, old: Account, hashes: dict[str, str]) -> bool:
    """False if they have changed since `old` was read, so that a recovery code works only once."""
    is_same = accounts.c.password_hash == old.password_hash, accounts.c.id == old.id
    return bool(connection.execute(update(accounts).where(*is_same).values(hashes)).rowcount)


def remove(connection: Connection, account: str) -> None:
    connection.execute(delete(accounts).where(accounts.c.id == account))


def progress_of(connection: Connection, account: str) -> Progress:
    text = connection.scalar(select(accounts.c.progress).where(accounts.c.id == account))
    return msgspec.json.decode(text or "{}", type=Progress)


def sync(connection: Connection, account: str, request: api.SyncRequest) -> api.SyncAnswer:
    """Raises FullError, or NoResultFound if the account has just been deleted."""
    own = select(accounts.c.version).where(accounts.c.id == account)
    if request.news == Progress():
        version = connection.execute(own).scalar_one()
        is_known = version == request.version
        return api.SyncAnswer(version, None if is_known else progress_of(connection, account))
    version = connection.execute(own.with_for_update()).scalar_one()
    before = progress_of(connection, account)
    after = merged(before, request.news)
    if is_full := len(after.saved_journeys) > MOST_JOURNEYS:
        after = merged(before, replace(request.news, journeys=()))
        for journey in request.news.journeys[: 2 * MOST_JOURNEYS]:
            more = merged(after, Progress(journeys=(journey,)))
            after = more if len(more.saved_journeys) <= MOST_JOURNEYS else after
    is_known = version == request.version and not is_full
    if after != before:
        version = _store(connection, account, after)
    return api.SyncAnswer(version, None if is_known else after, is_full)


def forget_journey(connection: Connection, account: str, mark: str) -> None:
    """A stub stays, or the sofas that have it would bring it back."""
    connection.execute(select(accounts.c.id).where(accounts.c.id == account).with_for_update())
    progress = progress_of(connection, account)
    stubs = tuple(replace(it, save="") for it in progress.journeys if mark_of(it) == mark)
    if stubs:
        _store(connection, account, merged(progress, Progress(journeys=stubs)))


def mark_of(journey: JourneyCopy) -> str:
    return keys.hash_of(repr((journey.id, sorted(journey.line.items()))))[:16]


def _store(connection: Connection, account: str, progress: Progress) -> str:
    """A version is random, so that one from before a restored backup is never taken for new."""
    stubs = [it for it in progress.journeys if not it.save][MOST_STUBS:]
    progress = replace(progress, journeys=tuple(it for it in progress.journeys if it not in stubs))
    data, version = msgspec.json.encode(progress), keys.new_id()
    names = {counter for tally in progress.tallies.values() for counter in tally}
    most = max(map(len, (names, progress.tallies, progress.hats, progress.choices)))
    if len(data) > _LONGEST_PROGRESS or most > _MOST_OF_A_KIND:
        raise FullError
    changed = update(accounts).where(accounts.c.id == account)
    connection.execute(changed.values(progress=data.decode(), version=version))
    return version
