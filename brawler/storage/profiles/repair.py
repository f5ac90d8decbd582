"""Keeps all that is sound in a damaged file: a bad value costs that value, and no more."""

from contextlib import suppress
from sqlite3 import Connection, DatabaseError, IntegrityError, OperationalError

from brawler.protocol.limits import MOST_CHARACTERS
from brawler.protocol.units import MOST_SEATS
from brawler.storage.profiles import hat_rows, schema
from brawler.storage.profiles.records import LARGEST_COUNT, SavedRun
from brawler.storage.profiles.rows import adapter_of
from brawler.storage.settings import Layout

_LAST_DAY = _MOST_RANKS = 100_000
_COUNTS = ("experience", "best_wave", "matches", "wins", "kills", "deaths")


def _whole(least: int, most: int = LARGEST_COUNT) -> str:
    return f"typeof($) = 'integer' AND $ BETWEEN {least} AND {most}"


def _json(kind: str) -> str:
    """Python cannot be handed text that is not UTF-8, so it gets the bytes."""
    return f"typeof($) = 'text' AND is_json_of('{kind}', CAST($ AS BLOB))"


_WORD = f"typeof($) = 'text' AND length($) <= {MOST_CHARACTERS}"
_PROFILE = "$ IN (SELECT id FROM profiles)"
_SEAT = _whole(0, MOST_SEATS - 1)
_CHECKS: tuple[tuple[str, str, str, str | None], ...] = (
    *(("profiles", column, _whole(0), "0") for column in _COUNTS),
    ("slimes", "profile", _PROFILE, None),
    ("slimes", "colour", "typeof($) = 'integer'", None),
    ("layouts", "profile", _PROFILE, None),
    ("layouts", "model", "typeof($) = 'text'", None),
    ("layouts", "layout", _json("layout"), None),
    *((table, "profile", _PROFILE, None) for table in hat_rows.TABLES),
    ("outfits", "colour", f"$ IS NULL OR {_whole(0)}", "NULL"),
    ("outfits", "hat", _WORD, "''"),
    ("feats", "hat", _WORD, None),
    ("feats", "count", _whole(0), "0"),
    ("hats", "hat", _WORD, None),
    ("links", "profile", _PROFILE, None),
    ("links", "account", _WORD, "''"),
    ("links", "link", "typeof($) = 'text'", None),
    ("run", "seed", _json("seed"), "'0'"),
    ("run", "wave", _whole(1, _LAST_DAY), "1"),
    ("run", "map", _WORD, "'home'"),
    ("run_heroes", "seat", _SEAT, None),
    ("run_heroes", "class", _WORD, "''"),
    ("run_heroes", "gold", _whole(0), "0"),
    ("run_heroes", "experience", _whole(0), "0"),
    ("run_heroes", "power", f"$ IS NULL OR {_WORD}", "NULL"),
    ("run_heroes", "profile", f"$ IS NULL OR {_PROFILE}", "NULL"),
    ("run_heroes", "bot", f"$ IS NULL OR {_WORD}", "NULL"),
    ("run_upgrades", "upgrade", _WORD, None),
    ("run_upgrades", "ranks", _whole(0, _MOST_RANKS), None),
    ("run_skills", "skill", _WORD, None),
    ("run_works", "thing", _WORD, None),
    ("run_works", "x", _whole(-LARGEST_COUNT), None),
    ("run_works", "y", _whole(-LARGEST_COUNT), None),
    ("run_works", "health", _whole(1, 100), "100"),
    ("waiting_runs", "run", _json("run"), None),
)
"""A table, a column, what its values are, and a bad one's stand-in. With none, the row goes."""
_JSON_KINDS: dict[str, type] = {"layout": Layout, "seed": int, "run": SavedRun}


def mend_values(file: Connection) -> list[str]:
    """Returns the columns that held a bad one."""
    file.create_function("is_json_of", 2, _is_json_of)
    mended = []
    for table, column, check, stand_in in _CHECKS:
        fix = f"UPDATE {table} SET {column} = {stand_in}" if stand_in else f"DELETE FROM {table}"
        if file.execute(f"{fix} WHERE ({check.replace('$', column)}) IS NOT 1").rowcount:
            mended.append(f"{table}.{column}")
    return mended


def is_whole(file: Connection) -> bool:
    try:
        return schema.fits(file) and file.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    except DatabaseError as error:
        if _is_passing(error):
            raise
        return False


def salvage(damaged: Connection, fresh: Connection) -> None:
    """Copies each table up to the first row that cannot be read."""
    with suppress(DatabaseError):
        damaged.execute("PRAGMA writable_schema = ON")  # Or a file that is cut short is refused.
    for table, wanted in schema.tables_at().items():
        try:
            found = [column for column in schema.columns_of(damaged, table) if column in wanted]
            names, marks = ", ".join(found), ", ".join("?" * len(found))
            for row in damaged.execute(f"SELECT {names} FROM {table}") if found else ():
                with suppress(IntegrityError):
                    fresh.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", row)
        except DatabaseError as error:
            if _is_passing(error):
                raise


def _is_passing(error: DatabaseError) -> bool:
    """A lock or a failing disk says nothing of what the file holds."""
    return isinstance(error, OperationalError) and error.sqlite_errorname != "SQLITE_ERROR"


def _is_json_of(kind: str, value: object) -> bool:
    with suppress(ValueError):
        return (
            isinstance(value, bytes)
            and adapter_of(_JSON_KINDS[kind]).validate_json(value) is not None
        )
    return False
