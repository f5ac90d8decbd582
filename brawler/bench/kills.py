"""Kills a server while sofas are writing, and looks for what it had acknowledged."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from typing import NamedTuple

from brawler.account.api import SyncRequest
from brawler.account.client import Client, ServerError
from brawler.account.progress import Progress
from brawler.bench.accounts import on_each_database, sofa_tokens
from brawler.bench.fixtures import Readings
from brawler.bench.online.processes import Processes
from brawler.rules.root import Rules
from brawler.server.store import accounts
from brawler.server.store.database import Database

_KILLS, _WRITERS, _MOST_WRITES = 50, 8, 1000


class Kills(NamedTuple):
    acknowledged: int
    lost: int
    unacknowledged: int
    """Writes that were stored, though their answers never came."""


def fifty_kills(rules: Rules) -> Readings:
    def readings(kind: str, url: str) -> Readings:
        kills = kill_in_mid_write(url, _KILLS)._asdict()
        return {f"{kind}_writes_{name}": count for name, count in kills.items()}

    return on_each_database(readings)


def kill_in_mid_write(url: str, times: int) -> Kills:
    """Each write adds a slime of its own, so that no later one could make up for it."""
    with closing(Database(url)) as database:
        account, tokens = database.now(sofa_tokens, "killed", _WRITERS)
    acknowledged, rng = set[int](), Random(1)

    def write(client: Client, token: str, first: int) -> None:
        with suppress(ServerError):
            for slime in range(first, first + _MOST_WRITES):
                client.sync(token, SyncRequest("", Progress(slimes=(slime,))))
                acknowledged.add(slime)

    for kill in range(times):
        with ThreadPoolExecutor(_WRITERS) as pool, Processes() as run:
            endpoint, before = run.server("--database", url)[0], len(acknowledged)
            for number, token in enumerate(tokens, kill * _WRITERS):
                pool.submit(
                    write, Client("http://{}:{}".format(*endpoint)), token, number * _MOST_WRITES
                )
            for _ in range(2000):
                time.sleep(0.01 * (len(acknowledged) == before))
            time.sleep(rng.uniform(0.02, 0.2))
    with closing(Database(url)) as database:
        stored = set(database.now(accounts.progress_of, account).slimes)
    return Kills(len(acknowledged), len(acknowledged - stored), len(stored - acknowledged))
