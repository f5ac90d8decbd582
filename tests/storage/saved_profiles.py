"""What `version_1.sql` holds, and ways to look into a profiles file."""

import sqlite3
from contextlib import closing

from brawler.protocol.village import BuildingSave, HeroSave, RunSave
from brawler.storage.profiles.records import Profile, SavedRun, SavedSeat
from brawler.storage.profiles.store import ProfileStore

ZOE = Profile(1, "Zoë", 400, 3, 1, 1, 5, 2, 2)
HERO = HeroSave(2, "ninja", 31, 400, (("health", 2), ("attack", 1)), ("leap", "fire"), "oni_fury")
HUT = BuildingSave("hut", 3, 4, 80)
RUN = SavedRun(2**70, RunSave(4, (HERO,), (HUT,)), {2: SavedSeat(1, None)})


def next_launch(path, saver):
    saver.try_now()
    return ProfileStore(path, saver)


def tamper(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def rows_of(path, query):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(query).fetchall()
