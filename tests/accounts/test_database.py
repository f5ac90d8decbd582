"""The database through migrations, kills and backups."""

import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from typer.testing import CliRunner

from brawler.account.api import SyncRequest
from brawler.account.progress import Progress
from brawler.bench.kills import kill_in_mid_write
from brawler.bench.online.processes import Processes
from brawler.bench.postgres import postgres_program
from brawler.cli.main import app as cli
from brawler.cli.options import BadInputError
from brawler.server.store.database import Database, DatabaseError
from brawler.server.store.tables import metadata
from tests.accounts.visitors import PASSWORD, Browser, Server


def test_the_migrations_make_todays_tables_and_a_newer_database_is_left_alone(new_database):
    with closing(Database(url := new_database())) as database:
        assert (
            database.now(lambda it: compare_metadata(MigrationContext.configure(it), metadata))
            == []
        )
        database.now(lambda it: it.exec_driver_sql("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(DatabaseError, match="from a newer Brawler"):
        Database(url)


def test_two_processes_start_together_and_share_a_database(new_database):
    url = new_database()
    with Processes() as run, ThreadPoolExecutor(2) as pool:
        started = pool.map(lambda _: run.server("--database", url)[0], range(2))
        servers = [Server("http://{}:{}".format(*endpoint), None) for endpoint in started]
        token = servers[0].member("Aki").seat().access_token

        def win(at):
            news = Progress({str(at): {"wins": 1}})
            return servers[at % 2].client.sync(token, SyncRequest("", news))

        list(pool.map(win, range(60)))
        assert win(0).progress.total("wins") == 60


def test_a_server_that_is_killed_in_mid_write_loses_nothing_that_it_acknowledged(new_database):
    kills = kill_in_mid_write(new_database(), 2)
    assert (kills.lost, kills.acknowledged > 0) == (0, True)


def test_a_backup_of_a_running_server_restores_and_sofas_bring_the_rest(start_server, new_database):
    """The commands are those of docs/server.md."""
    server, restored = start_server(url := new_database()), new_database()
    token = server.member("Aki").seat().access_token
    server.client.sync(token, SyncRequest("", Progress({"den": {"wins": 1}})))
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file:
            file.execute(f"VACUUM INTO '{restored.removeprefix('sqlite:///')}'")
    else:
        dump = subprocess.check_output([postgres_program("pg_dump"), "--format=custom", url])
        restore = postgres_program("pg_restore"), "--clean", "--if-exists", "--dbname", restored
        subprocess.run(restore, input=dump, check=True)
    later = server.client.sync(token, SyncRequest("", Progress({"den": {"wins": 2}})))
    server = start_server(restored)
    assert Browser(server).post("/sign-in", name="Aki", password=PASSWORD).status == 303
    assert server.client.sync(token, SyncRequest(later.version)).progress.total("wins") == 1


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://me:hunter2@localhost/x", "A database is"),
        ("sqlite://", "A database is"),
        ("hunter2", "A database is"),
        ("sqlite:///{}/no/such/folder.db", "unable to open"),
        ("sqlite:///{}/text", "not a database"),
        ("postgresql://me:hunter2@/x?host={}", "Cannot use postgresql"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained_without_its_password(tmp_path, url, cause):
    (tmp_path / "text").write_text("Dear diary, " * 99)
    error = (
        CliRunner()
        .invoke(cli, ["server", "--port", "0", "--database", url.format(tmp_path)])
        .exception
    )
    assert (type(error), cause in str(error), "hunter2" in str(error)) == (
        BadInputError,
        True,
        False,
    )
