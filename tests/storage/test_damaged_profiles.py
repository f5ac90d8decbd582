import sqlite3
from contextlib import suppress

import pytest

from brawler.storage.profiles import schema
from brawler.storage.profiles.store import ProfileStore
from tests.storage.saved_profiles import HERO, HUT, RUN, ZOE, next_launch, rows_of, tamper


def run_with(**changes):
    return RUN._replace(dawn=RUN.dawn._replace(**changes))


@pytest.mark.parametrize(
    ("script", "zoe", "run"),
    [
        ("UPDATE profiles SET experience = 'lots'", ZOE._replace(experience=0), RUN),
        ("UPDATE profiles SET wins = -1, kills = 1.5", ZOE._replace(wins=0, kills=0), RUN),
        ("INSERT INTO slimes VALUES (1, 'red'), (9, 1)", ZOE, RUN),
        ("INSERT INTO run_heroes VALUES (99, 'ninja', 1, 1, NULL, NULL, NULL)", ZOE, RUN),
        ("INSERT INTO run_works VALUES ('hut', 'left', 1, 1)", ZOE, RUN),
        ("UPDATE run_works SET health = 900", ZOE, run_with(works=(HUT._replace(health=100),))),
        ("UPDATE run_heroes SET gold = x'00'", ZOE, run_with(heroes=(HERO._replace(gold=0),))),
        ("UPDATE run SET seed = 'x'", ZOE, RUN._replace(seed=0)),
        ("DROP TABLE slimes", ZOE._replace(slimes=0), RUN),
        ("ALTER TABLE profiles RENAME kills TO slain", ZOE._replace(kills=0), RUN),
        ("PRAGMA user_version = 0", ZOE, RUN),
    ],
)
def test_only_the_bad_value_is_set_aside_and_a_copy_is_kept(database, saver, script, zoe, run):
    database.with_suffix(".damaged1.sqlite3").write_text("an earlier one")
    tamper(database, script)
    damaged, store = database.read_bytes(), ProfileStore(database, saver)
    assert (store.profiles, store.run) == ({1: zoe}, run)
    store.add_profile("Ann")
    again = next_launch(database, saver)
    assert (again.profiles[1], again.profiles[2].name, again.run) == (zoe, "Ann", run)
    saver.wait()
    (note,) = saver.notes
    assert "profiles.damaged2.sqlite3" in note
    assert database.with_suffix(".damaged2.sqlite3").read_bytes() == damaged


def test_no_value_in_any_column_costs_a_profile_or_stops_a_save(database, saver):
    store = ProfileStore(database, saver)
    store.add_profile("Ann")
    store.save_run(RUN._replace(seed=1), {}, replaces=None)
    saver.wait()
    tamper(database, "INSERT INTO layouts VALUES (1, 'pad', '{}')")
    sound = database.read_bytes()
    for table, columns in schema.tables_at().items():
        for column in set(columns) - {"id"}:
            for value in ("x'ff00'", "CAST(x'ff00' AS TEXT)", "9223372036854775807"):
                database.write_bytes(sound)
                first = f"rowid <= {2 if table == 'run_heroes' else 1}"
                with suppress(sqlite3.IntegrityError):
                    tamper(database, f"UPDATE {table} SET {column} = {value} WHERE {first}")
                store = ProfileStore(database, saver)
                store.add_match(1, won=True, kills=1, deaths=1)
                store.save_run(store.run, {}, replaces=store.run)
                saver.wait()
                assert (len(store.profiles), bool(store.run), saver.unsaved) == (2, True, {})


def test_somebodys_own_table_and_column_stay(database, saver):
    own = "CREATE TABLE mine AS SELECT 7; ALTER TABLE profiles ADD motto DEFAULT 'Hi'"
    tamper(database, f"{own}; ALTER TABLE run_works ADD note")
    store = ProfileStore(database, saver)
    store.save_run(run_with(wave=5), {}, replaces=RUN)
    again = next_launch(database, saver)
    assert (again.profiles, again.run, saver.notes) == ({1: ZOE}, run_with(wave=5), [])
    assert rows_of(database, "SELECT mine.*, motto FROM mine, profiles") == [(7, "Hi")]


@pytest.mark.parametrize(
    ("spoil", "names"),
    [
        (lambda data: b"not a database" * 99, ["Ann"]),
        (lambda data: data[:4096] + b"\xff" * 40_000, ["Ann"]),
        (lambda data: data[:9000], ["Zoë", "Ann"]),
        (lambda data: data[:-4096] + b"\xff" * 4096, ["Zoë", "Ann"]),
    ],
)
def test_a_torn_file_gives_up_what_can_be_read(database, saver, spoil, names):
    database.write_bytes(damaged := spoil(database.read_bytes()))
    assert ProfileStore(database, saver).add_profile("Ann")
    assert [it.name for it in next_launch(database, saver).profiles.values()] == names
    assert database.with_suffix(".damaged1.sqlite3").read_bytes() == damaged
    assert rows_of(database, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    "spoil", [lambda path: path.unlink(), lambda path: path.write_text("?" * 999)]
)
def test_a_file_that_is_lost_while_the_game_runs_is_written_again(database, saver, spoil):
    store = ProfileStore(database, saver)
    assert store.profiles
    spoil(database)
    store.add_match(1, won=False, kills=0, deaths=0)
    again = next_launch(database, saver)
    assert (again.profiles, again.run) == ({1: ZOE._replace(matches=2)}, RUN)
