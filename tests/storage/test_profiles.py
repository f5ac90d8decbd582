import subprocess
import sys
import time

import pytest

from brawler.storage.profiles import schema
from brawler.storage.profiles.records import Earnings, Profile, SavedSeat
from brawler.storage.profiles.store import ProfileStore
from brawler.storage.settings import Layout
from tests.storage.saved_profiles import RUN, ZOE, next_launch, rows_of, tamper


def test_a_version_1_file_opens_whole_and_looking_does_not_change_it(database, saver):
    before, store = database.read_bytes(), ProfileStore(database, saver)
    assert (store.profiles, store.run) == ({1: ZOE}, RUN)
    assert store.slimes_of(1, 0, 9) == ["#ffffff", "#00000a"]
    assert (saver.close(), saver.notes, database.read_bytes()) == ({}, [], before)


def test_what_is_saved_is_there_next_time_and_progress_never_goes_back(tmp_path, saver):
    store = ProfileStore(path := tmp_path / "new" / "file", saver)
    name = store.add_profile("  x'); DROP\tTABLE ").name
    store.save_run(RUN, {1: Earnings(400, 3, ["#00000a"] * 2)}, replaces=None)
    assert store.run == next_launch(path, saver).run == RUN
    store.save_run(None, {1: Earnings(-9, 1, ["#00000a"])}, replaces=RUN)
    again = next_launch(path, saver)
    assert (again.run, again.profiles) == (None, {1: Profile(1, name, 400, 3, 0, 0, 0, 0, 1)})
    assert again.add_profile(name.upper()).id == 1


def test_a_version_1_profile_learns_its_own_bindings_and_can_forget_them(database, saver):
    store, layout = ProfileStore(database, saver), Layout(bindings={"dash": ("north",)})
    other = store.add_profile("Ann").id
    for model in ("pad a", "pad b"):
        store.set_layout(1, model, layout)
    store.set_layout(1, "pad b", None)
    again = next_launch(database, saver)
    assert (again.profiles[1], again.run) == (ZOE._replace(layouts={"pad a": layout}), RUN)
    assert again.profiles[other].layouts == {}
    assert rows_of(database, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_removed_profile_takes_its_rows_and_leaves_its_hero(database, saver):
    store = ProfileStore(database, saver)
    store.set_layout(1, "pad", Layout())
    store.remove_profile(1)
    again = next_launch(database, saver)
    assert (again.profiles, again.run.sitters, saver.notes) == ({}, {2: (None, None)}, [])


def test_a_migration_that_fails_changes_nothing(database, saver, monkeypatch):
    fails_on_these_rows = "UPDATE profiles SET wins = abs(-9223372036854775807 - wins)"
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, fails_on_these_rows))
    before = database.read_bytes()
    assert ProfileStore(database, saver).add_profile("Ann")
    assert (saver.close(), database.read_bytes()) == ({"profiles": "integer overflow"}, before)


@pytest.mark.parametrize("lock", ["EXCLUSIVE", "IMMEDIATE"])
def test_what_is_earned_under_a_lock_is_added_to_what_the_file_held(database, saver, locked, lock):
    with locked(lock):
        store = ProfileStore(database, saver)
        ann, zoe = store.add_profile("Ann").id, store.add_profile("ZOË").id
        store.add_match(zoe, won=True, kills=2, deaths=1)
        store.save_run(store.run, {zoe: Earnings(50, 1, ["#123456"])}, replaces=store.run)
        saver.wait()
        assert saver.unsaved == {"profiles": "database is locked"}
    saver.try_now()
    store.add_match(ann, won=False, kills=7, deaths=0)
    assert (store.profiles[ann].name, store.profiles[zoe].experience) == ("Ann", 450)
    assert store.run.sitters[2].profile == zoe
    again = next_launch(database, saver)
    assert list(again.profiles.values()) == [
        Profile(1, "Zoë", 450, 3, 2, 2, 7, 3, 3),
        Profile(2, "Ann", 0, 0, 1, 0, 7, 0, 0),
    ]
    assert (again.run, saver.unsaved) == (RUN, {})


def test_a_run_that_could_not_be_read_waits_behind_a_new_one(database, saver, locked):
    new = RUN._replace(seed=5, sitters={2: SavedSeat(None, "easy")})
    with locked():
        ProfileStore(database, saver).save_run(new, {}, replaces=None)
    store = next_launch(database, saver)
    assert (store.run, store.waiting_runs) == (new, 1)
    store.save_run(None, {}, replaces=new)
    assert next_launch(database, saver).run == RUN


def test_two_copies_both_count(database, saver):
    copies = [ProfileStore(database, saver) for _ in range(2)]
    runs = [copy.run for copy in copies]
    for day in (5, 6, 7):
        for number, copy in enumerate(copies):
            copy.add_match(copy.add_profile(f"Own {number}").id, won=True, kills=number, deaths=0)
            run = RUN._replace(seed=number, dawn=RUN.dawn._replace(wave=day))
            copy.save_run(
                run, {1: Earnings(10, day, [f"#0000{day}{number}"])}, replaces=runs[number]
            )
            runs[number] = run
            saver.wait()
    again = next_launch(database, saver)
    assert again.profiles[1] == ZOE._replace(experience=460, best_wave=7, slimes=8)
    assert [(it.wins, it.kills) for it in map(again.named, ("Own 0", "Own 1"))] == [(3, 0), (3, 3)]
    assert (again.run, again.waiting_runs) == (runs[1], 1)
    again.save_run(None, {}, replaces=again.run)
    assert again.run == runs[0]


def test_a_folder_that_comes_back_gets_the_evening(tmp_path, saver):
    (folder := tmp_path / "home").touch()
    assert ProfileStore(folder / "file", saver).add_profile("Ann").name == "Ann"
    saver.wait()
    assert list(saver.unsaved) == ["profiles"]
    folder.unlink()
    assert next_launch(folder / "file", saver).named("Ann")


MANY = "WITH RECURSIVE n(i) AS (VALUES(1) UNION ALL SELECT i + 1 FROM n WHERE i < 10001)"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 999", "newer"),
        (f"{MANY} INSERT INTO profiles (name) SELECT i FROM n", "over 10,000 rows of profiles"),
        ("CREATE TABLE big AS SELECT zeroblob(2000000)", "over the limit of 1 MB"),
    ],
)
def test_a_file_that_is_refused_is_never_written(database, saver, monkeypatch, script, cause):
    monkeypatch.setattr("brawler.storage.profiles.database.MOST_BYTES", 1_000_000)
    tamper(database, script)
    before = database.read_bytes()
    assert ProfileStore(database, saver).add_profile("Ann")
    assert cause in saver.close()["profiles"]
    assert database.read_bytes() == before


SAVER = """
import pathlib, sys
from brawler.storage.profiles.store import *
store = ProfileStore(pathlib.Path(sys.argv[1]), saver := Saver())
for wave in range(5, 150):
    dawn = store.run.dawn._replace(wave=wave, works=store.run.dawn.works[:1] * wave * 50)
    store.save_run(store.run._replace(dawn=dawn), {1: Earnings(0, wave, ())}, replaces=store.run)
    saver.wait()
    print(wave, flush=True)
"""


@pytest.mark.parametrize("delay", [0.006, 0.021])
def test_killing_the_process_leaves_one_whole_dawn(database, saver, delay):
    with subprocess.Popen([sys.executable, "-c", SAVER, database], stdout=subprocess.PIPE) as game:
        told = int(game.stdout.readline())
        time.sleep(delay)
        game.kill()
    store = ProfileStore(database, saver)
    assert store.run.dawn.wave == store.profiles[1].best_wave >= told
    assert (len(store.run.dawn.works), saver.notes) == (store.run.dawn.wave * 50, [])
