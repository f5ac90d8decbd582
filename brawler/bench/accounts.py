"""Two hundred sofas that sync at once with one server process, on each kind of database."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Barrier

from sqlalchemy import Connection

from brawler.account.api import SyncRequest
from brawler.account.client import Client, ServerError
from brawler.account.progress import Progress
from brawler.bench.fixtures import Readings
from brawler.bench.online.processes import Processes
from brawler.bench.postgres import NoPostgresError, temporary_postgres
from brawler.rules.root import Rules
from brawler.server.store import accounts, tokens
from brawler.server.store.database import Database

_SOFAS, _SYNCS, _NEW_SLIMES = 200, 10, 100


def syncing(rules: Rules) -> Readings:
    return on_each_database(_crowd)


def on_each_database(measure: Callable[[str, str], Readings]) -> Readings:
    """`measure` is given the kind, and the URL of an empty one."""
    with TemporaryDirectory() as folder:
        readings = measure("sqlite", f"sqlite:///{folder}/server.sqlite3")
    try:
        with temporary_postgres() as url:
            return readings | measure("postgresql", url)
    except NoPostgresError as error:
        return readings | {"postgresql": f"not measured: {error}"}


def sofa_tokens(connection: Connection, name: str, count: int) -> tuple[str, list[str]]:
    """A new account's id, and tokens for it. It has no password."""
    account = accounts.create(connection, name, "", name)
    return account.id, [tokens.issue(connection, account.id, "tonight", "") for _ in range(count)]


def _crowd(kind: str, url: str) -> Readings:
    """Two sofas share each account, so that their writes collide."""
    with closing(Database(url)) as database, Processes() as run:
        made = [database.now(sofa_tokens, f"p{it}", 2) for it in range(_SOFAS // 2)]
        client = Client("http://{}:{}".format(*run.server("--database", url)[0]))
        ready = Barrier(_SOFAS)

        def play(token: str) -> list[float | None]:
            ready.wait(60)
            return [_timed_sync(client, token, count) for count in range(1, _SYNCS + 1)]

        began = time.perf_counter()
        with ThreadPoolExecutor(_SOFAS) as pool:
            runs = pool.map(play, [token for _, own in made for token in own])
            waits = [wait for each in runs for wait in each]
        seconds = time.perf_counter() - began
        totals = [database.now(accounts.progress_of, it).total("matches") for it, _ in made]
    cuts = quantiles(filter(None, waits), n=100)
    return {
        f"{kind}_errors": waits.count(None),
        f"{kind}_accounts_with_wrong_totals": sum(total != 2 * _SYNCS for total in totals),
        f"{kind}_syncs_a_second": round(len(waits) / seconds),
        f"{kind}_sync_ms_median": round(cuts[49] * 1000),
        f"{kind}_sync_ms_p99": round(cuts[98] * 1000),
    }


def _timed_sync(client: Client, token: str, count: int) -> float | None:
    slimes = tuple(Random(f"{token} {count}").sample(range(1 << 24), _NEW_SLIMES))
    news = Progress({token[:16]: {"matches": count, "kills": 3 * count}}, slimes=slimes)
    began = time.perf_counter()
    try:
        client.sync(token, SyncRequest("", news))
    except ServerError:
        return None
    return time.perf_counter() - began
