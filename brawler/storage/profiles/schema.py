"""The tables of the profiles' file, and how an older file gets them."""

from contextlib import closing
from functools import cache
from sqlite3 import Connection, connect

from brawler.storage.saver import StorageError

MIGRATIONS = (
    """
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        experience INTEGER NOT NULL DEFAULT 0,
        best_wave INTEGER NOT NULL DEFAULT 0,
        matches INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        kills INTEGER NOT NULL DEFAULT 0,
        deaths INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE slimes (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        colour INTEGER NOT NULL,
        UNIQUE (profile, colour)
    );
    CREATE TABLE run (seed TEXT NOT NULL, wave INTEGER NOT NULL);
    CREATE TABLE run_heroes (
        seat INTEGER PRIMARY KEY,
        class TEXT NOT NULL,
        gold INTEGER NOT NULL,
        experience INTEGER NOT NULL,
        power TEXT,
        profile INTEGER REFERENCES profiles ON DELETE SET NULL,
        bot TEXT
    );
    CREATE TABLE run_upgrades (
        seat INTEGER NOT NULL, upgrade TEXT NOT NULL, ranks INTEGER NOT NULL
    );
    CREATE TABLE run_skills (seat INTEGER NOT NULL, skill TEXT NOT NULL);
    CREATE TABLE run_works (
        thing TEXT NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, health INTEGER NOT NULL
    );
    """,
    """
    CREATE TABLE layouts (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        model TEXT NOT NULL,
        layout TEXT NOT NULL,
        PRIMARY KEY (profile, model)
    );
    """,
    "CREATE TABLE waiting_runs (run TEXT NOT NULL);",
    """
    CREATE TABLE outfits (
        profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        colour INTEGER,
        hat TEXT NOT NULL
    );
    CREATE TABLE feats (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        hat TEXT NOT NULL,
        machine TEXT NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (profile, hat, machine)
    );
    CREATE TABLE hats (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        hat TEXT NOT NULL,
        PRIMARY KEY (profile, hat)
    );
    """,
    "ALTER TABLE run ADD COLUMN map TEXT NOT NULL DEFAULT 'home';",
    """
    CREATE TABLE links (
        profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        account TEXT NOT NULL,
        link TEXT NOT NULL
    );
    """,
)
"""The schema's version is how many of these have run. Add to the end, and never edit one."""


def version_of(file: Connection) -> int:
    """Raises StorageError if a newer version of the game wrote it."""
    version: int = file.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StorageError("the file is from a newer Brawler")
    return version


def migrate(file: Connection, to: int | None = None) -> None:
    """Within the caller's transaction, which `executescript` would end."""
    version = version_of(file)
    for number, script in enumerate(MIGRATIONS[version:to], version + 1):
        for statement in script.split(";"):
            file.execute(statement)
        file.execute(f"PRAGMA user_version = {number}")


def columns_of(file: Connection, table: str) -> list[str]:
    query = """SELECT columns.name FROM sqlite_master AS tables,
        pragma_table_info(tables.name) AS columns WHERE tables.type = 'table' AND tables.name = ?"""
    return [name for (name,) in file.execute(query, (table,))]


@cache
def tables_at(version: int | None = None) -> dict[str, list[str]]:
    """Each with its columns. By default, today's."""
    with closing(connect(":memory:")) as sound:
        migrate(sound, version)
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {name: columns_of(sound, name) for (name,) in sound.execute(query).fetchall()}


def fits(file: Connection) -> bool:
    """Whether it has what its version says. Tables and columns of somebody's own do no harm."""
    if (version := version_of(file)) < 0:
        return False
    wanted = tables_at(version)
    return all(
        set(wanted[table]) <= set(columns_of(file, table))
        if table in wanted
        else not columns_of(file, table)
        for table in tables_at()
    )
