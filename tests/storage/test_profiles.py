import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from brawler.protocol.village import BuildingSave, HeroSave, RunSave
from brawler.storage.database import MIGRATIONS, Database
from brawler.storage.profiles import Profile, ProfileStore, Progress, SavedRun, SavedSeat
from brawler.storage.settings import Layout

VERSION_1 = Path(__file__).with_name("version_1.sql")
HERO = HeroSave(2, "ninja", 31, 400, (("health", 2), ("attack", 1)), ("leap", "fire"), "oni_fury")
RUN = SavedRun(
    2**70, RunSave(4, (HERO,), (BuildingSave("hut", 3, 4, 80),)), {2: SavedSeat(1, None)}
)


@pytest.fixture
def path(tmp_path):
    """A file as format 1 wrote it."""
    with closing(sqlite3.connect(path := tmp_path / "profiles.sqlite3")) as file:
        file.executescript(VERSION_1.read_text(encoding="utf-8"))
    return path


def test_a_version_1_file_opens_whole(path):
    profile_store = ProfileStore(path)
    assert profile_store.profiles == {1: Profile(1, "Zoë", 400, 3, 1, 1, 5, 2, 2)}
    assert (profile_store.run, profile_store.slimes_of(1, 0, 9), profile_store.notes) == (
        RUN,
        ["#ffffff", "#00000a"],
        [],
    )


def test_what_is_saved_is_there_next_time_and_progress_never_goes_back(tmp_path):
    profile_store = ProfileStore(tmp_path / "new" / "file")
    name = profile_store.add_profile("  x'); DROP\tTABLE ").name
    profile_store.save_run(RUN, {1: Progress(400, 3, ["#00000a"] * 2)})
    assert profile_store.run == RUN
    assert ProfileStore(tmp_path / "new" / "file").run == RUN
    profile_store.save_run(None, {1: Progress(9, 1, ["#00000a"])})
    profile_store.close()
    again = ProfileStore(tmp_path / "new" / "file")
    assert (again.run, again.profiles) == (None, {1: Profile(1, name, 400, 3, 0, 0, 0, 0, 1)})
    assert again.add_profile(name.upper()).id == 1


def test_a_version_1_profile_learns_its_own_bindings_and_can_forget_them(path):
    store, layout = ProfileStore(path), Layout(bindings={"dash": ("north",)}, swapped=True)
    other = store.add_profile("Ann").id
    for model in ("pad a", "pad b"):
        store.set_layout(1, model, layout)
    store.set_layout(1, "pad b", None)
    store.close()
    profiles = ProfileStore(path).profiles
    assert (profiles[1].layouts, profiles[1].experience) == ({"pad a": layout}, 400)
    assert profiles[other].layouts == {}


def test_a_migration_keeps_the_rows_and_one_that_fails_changes_nothing(path):
    step, notes = "ALTER TABLE profiles ADD motto TEXT DEFAULT 'Hi'", []
    read = "SELECT name, motto, (SELECT * FROM pragma_user_version) FROM profiles"
    Database(path, notes).run(lambda file: 0)
    before = path.read_bytes()
    fails_on_these_rows = f"{step}; UPDATE profiles SET wins = abs(-9223372036854775807 - wins)"
    Database(path, notes, (*MIGRATIONS, fails_on_these_rows)).run(lambda file: 0)
    assert (path.read_bytes(), "Cannot use" in notes.pop()) == (before, True)
    rows = Database(path, notes, (*MIGRATIONS, step)).run(
        lambda file: file.execute(read).fetchall()
    )
    assert rows == [("Zoë", "Hi", len(MIGRATIONS) + 1)]


def tamper(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as file:
            file.executescript(statement)

    return spoil


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 40_000),
        tamper("DROP TABLE slimes"),
        tamper("UPDATE profiles SET experience = 'lots'"),
        tamper("UPDATE run_heroes SET seat = 99"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_reported(path, spoil):
    path.with_suffix(".damaged1.sqlite3").write_text("an earlier one")
    Database(path, []).run(lambda file: 0)
    spoil(path)
    damaged, profile_store = path.read_bytes(), ProfileStore(path)
    assert profile_store.add_profile("Ann")
    assert "profiles.damaged2.sqlite3" in profile_store.notes[0]
    assert path.with_suffix(".damaged2.sqlite3").read_bytes() == damaged
    assert [each.name for each in ProfileStore(path).profiles.values()] == ["Ann"]


def test_a_newer_file_is_never_written(path):
    tamper("PRAGMA user_version = 999")(path)
    before, profile_store = path.read_bytes(), ProfileStore(path)
    assert profile_store.add_profile("Ann")
    assert "newer" in profile_store.notes[0]
    assert path.read_bytes() == before


def test_without_a_folder_to_write_in_profiles_last_for_the_evening(path):
    profile_store = ProfileStore(path / "inside a file")
    assert profile_store.add_profile("Ann").name == "Ann"
    assert "until you quit" in profile_store.notes[0]


SAVER = """
import itertools, pathlib, sys
from brawler.storage.profiles import *
store = ProfileStore(pathlib.Path(sys.argv[1]))
for wave in itertools.count(5):
    dawn = store.run.dawn._replace(wave=wave, works=(BuildingSave("hut", 1, 1, 9),) * wave * 50)
    store.save_run(store.run._replace(dawn=dawn), {1: Progress(0, wave, ())})
    print(store.run.dawn.wave, flush=True)
"""


@pytest.mark.parametrize("delay", [0.003, 0.021])
def test_killing_the_process_leaves_one_whole_dawn(path, delay):
    with subprocess.Popen([sys.executable, "-c", SAVER, path], stdout=subprocess.PIPE) as saver:
        told = int(saver.stdout.readline())
        time.sleep(delay)
        saver.kill()
    profile_store = ProfileStore(path)
    assert profile_store.run.dawn.wave == profile_store.profiles[1].best_wave >= told
    assert (len(profile_store.run.dawn.works), profile_store.notes) == (
        profile_store.run.dawn.wave * 50,
        [],
    )
