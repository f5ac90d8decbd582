"""Records to and from rows. A profile goes by its name here, which two copies agree on."""

from collections.abc import Iterator, Mapping
from functools import cache
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter

from brawler.protocol.village import BuildingSave, HeroSave, RunSave
from brawler.storage.profiles import hat_rows
from brawler.storage.profiles.records import (
    LARGEST_COUNT,
    Earnings,
    Profile,
    SavedRun,
    SavedSeat,
    tidy_name,
)
from brawler.storage.settings import Layout

_RUN_TABLES = ("run", "run_heroes", "run_upgrades", "run_skills", "run_works")


@cache
def adapter_of(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def ids_by_name(file: Connection) -> dict[str, int]:
    """A name that could not have been typed is tidied, so that its profile can still be used."""
    ids: dict[str, int] = {}
    for number, stored in file.execute(
        "SELECT id, substr(CAST(name AS TEXT), 1, 99) FROM profiles ORDER BY id"
    ):
        name = tidy_name(stored or "")
        ids[name if name and name not in ids else f"Profile {number}"] = number
    return ids


def id_of(file: Connection, name: str | None) -> int | None:
    if name is None:
        return None
    ids = ids_by_name(file)
    alike = (ids[each] for each in ids if each.casefold() == name.casefold())
    return ids.get(name, next(alike, None))


def read_profiles(file: Connection) -> Iterator[Profile]:
    record = """SELECT experience, best_wave, matches, wins, kills, deaths,
        (SELECT count(*) FROM slimes WHERE profile = profiles.id) FROM profiles WHERE id = ?"""
    for name, number in ids_by_name(file).items():
        stored = file.execute("SELECT model, layout FROM layouts WHERE profile = ?", (number,))
        layouts = {model: Layout.model_validate_json(layout) for model, layout in stored}
        counts = file.execute(record, (number,)).fetchone()
        linked = file.execute("SELECT account FROM links WHERE profile = ?", (number,)).fetchone()
        profile = Profile(number, name, *counts)._replace(layouts=layouts)
        yield hat_rows.with_hats(file, profile._replace(account=linked[0] if linked else ""))


def add_counts(file: Connection, profile: int | None, **gains: int) -> None:
    for column, gain in gains.items():
        statement = f"UPDATE profiles SET {column} = min({column} + ?, ?) WHERE id = ?"
        file.execute(statement, (_count(gain), LARGEST_COUNT, profile))


def add_progress(file: Connection, profile: int | None, earned: Earnings) -> None:
    add_counts(file, profile, experience=earned.experience)
    file.execute(
        "UPDATE profiles SET best_wave = max(best_wave, ?) WHERE id = ?", (earned.waves, profile)
    )
    file.executemany(
        "INSERT OR IGNORE INTO slimes (profile, colour) SELECT id, ? FROM profiles WHERE id = ?",
        ((int(colour[1:], 16), profile) for colour in earned.slimes),
    )


def set_layout(file: Connection, profile: int | None, model: str, text: str) -> None:
    """With no text, the profile forgets its bindings for that model."""
    file.execute("DELETE FROM layouts WHERE profile = ? AND model = ?", (profile, model))
    if text and profile is not None:
        statement = "INSERT INTO layouts (profile, model, layout) VALUES (?, ?, ?)"
        file.execute(statement, (profile, model, text))


def remove_profile(file: Connection, profile: int | None) -> None:
    file.execute("UPDATE run_heroes SET profile = NULL WHERE profile = ?", (profile,))
    for table in ("slimes", "layouts", "links", *hat_rows.TABLES):
        file.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))
    file.execute("DELETE FROM profiles WHERE id = ?", (profile,))


def read_run(file: Connection) -> SavedRun | None:
    def rows(columns: str, table: str) -> list[Any]:
        return file.execute(f"SELECT {columns} FROM {table} ORDER BY rowid").fetchall()

    if not (runs := rows("seed, wave, map", "run")):
        return None
    upgrades, skills = (
        rows("seat, upgrade, ranks", "run_upgrades"),
        rows("seat, skill", "run_skills"),
    )
    sat = rows("seat, class, gold, experience, power, profile, bot", "run_heroes")
    heroes = tuple(
        HeroSave(
            seat,
            class_id,
            gold,
            experience,
            tuple((name, ranks) for owner, name, ranks in upgrades if owner == seat),
            tuple(name for owner, name in skills if owner == seat),
            power,
        )
        for seat, class_id, gold, experience, power, *_ in sat
    )
    works = tuple(BuildingSave(*row) for row in rows("thing, x, y, health", "run_works"))
    (seed, wave, where), sitters = runs[0], {row[0]: SavedSeat(*row[-2:]) for row in sat}
    dawn = RunSave(wave, heroes, works, where)
    return SavedRun(adapter_of(int).validate_json(seed), dawn, sitters)


def replace_run(file: Connection, run: SavedRun | None, replaces: SavedRun | None) -> None:
    """A run that the players did not know of is not theirs to replace: it waits its turn."""
    adapter = adapter_of(SavedRun)
    stored = file.execute("SELECT run FROM waiting_runs ORDER BY rowid")
    runs = [*(adapter.validate_json(text) for (text,) in stored), read_run(file)]
    others = [it for it in runs if it and not _is_same_day(it, replaces)]
    *waiting, current = (*others, run) if run else others or [None]
    for table in (*_RUN_TABLES, "waiting_runs"):
        file.execute(f"DELETE FROM {table}")
    texts = ((adapter.dump_json(it).decode(),) for it in waiting)
    file.executemany("INSERT INTO waiting_runs (run) VALUES (?)", texts)
    if current:
        _write_run(file, current)


def count_waiting_runs(file: Connection) -> int:
    return int(file.execute("SELECT count(*) FROM waiting_runs").fetchone()[0])


def with_profiles(run: SavedRun, numbers: Mapping[int, int | None]) -> SavedRun:
    """With its sitters' profiles under other numbers."""
    sitters = {
        seat: SavedSeat(numbers.get(who or 0), bot) for seat, (who, bot) in run.sitters.items()
    }
    return run._replace(sitters=sitters)


def _is_same_day(run: SavedRun, other: SavedRun | None) -> bool:
    return other is not None and (run.seed, run.dawn.wave) == (other.seed, other.dawn.wave)


def _write_run(file: Connection, run: SavedRun) -> None:
    values = str(run.seed), run.dawn.wave, run.dawn.map
    file.execute("INSERT INTO run (seed, wave, map) VALUES (?, ?, ?)", values)
    for seat, class_id, gold, experience, upgrades, skills, power in run.dawn.heroes:
        sitter = run.sitters.get(seat, (None, None))
        file.execute(
            "INSERT INTO run_heroes (seat, class, gold, experience, power, profile, bot)"
            " VALUES (?, ?, ?, ?, ?, (SELECT id FROM profiles WHERE id = ?), ?)",
            (seat, class_id, _count(gold), _count(experience), power, *sitter),
        )
        file.executemany(
            "INSERT INTO run_upgrades (seat, upgrade, ranks) VALUES (?, ?, ?)",
            ((seat, *each) for each in upgrades),
        )
        file.executemany(
            "INSERT INTO run_skills (seat, skill) VALUES (?, ?)", ((seat, each) for each in skills)
        )
    file.executemany(
        "INSERT INTO run_works (thing, x, y, health) VALUES (?, ?, ?, ?)", run.dawn.works
    )


def _count(number: int) -> int:
    return max(0, min(number, LARGEST_COUNT))
