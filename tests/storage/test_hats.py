"""Outfits, feats and hats in the profiles' file."""

import shutil
import sqlite3
from contextlib import closing

from brawler.storage.profiles.records import Outfit
from brawler.storage.profiles.store import ProfileStore
from tests.storage.saved_profiles import RUN, ZOE, next_launch, rows_of, tamper

MERGE = """
INSERT OR IGNORE INTO hats SELECT * FROM other.hats;
INSERT INTO feats SELECT * FROM other.feats WHERE true
    ON CONFLICT DO UPDATE SET count = max(count, excluded.count);
"""


def test_a_version_1_profile_earns_hats_and_loses_nothing(database, saver):
    store = ProfileStore(database, saver)
    store.set_outfit(1, Outfit(3, "frog"))
    store.add_feats(1, {"frog": 5, "crab": 1}, ["frog"])
    store.add_feats(1, {"frog": -9, "crab": 1}, [])
    again = next_launch(database, saver)
    grown = ZOE._replace(outfit=Outfit(3, "frog"), feats={"frog": 5, "crab": 2}, hats={"frog"})
    assert (again.profiles, again.run, saver.notes) == ({1: grown}, RUN, [])
    again.remove_profile(1)
    saver.wait()
    assert [rows_of(database, f"SELECT * FROM {it}") for it in ("outfits", "feats", "hats")] == [
        []
    ] * 3


def test_two_copies_that_went_their_own_ways_merge_without_loss_or_double_counting(database, saver):
    ProfileStore(database, saver).add_feats(1, {"crab": 1}, [])
    saver.wait()
    other = shutil.copy(database, database.with_name("taken_away.sqlite3"))
    for path, hat in ((database, "frog"), (other, "crow")):
        ProfileStore(path, saver).add_feats(1, {"crab": 10}, [hat])
        saver.wait()
    with closing(sqlite3.connect(database)) as file:
        file.execute("ATTACH ? AS other", (str(other),))
        file.executescript(MERGE * 2)
    merged = next_launch(database, saver).profiles[1]
    assert (merged.feats, merged.hats) == ({"crab": 21}, {"frog", "crow"})


def test_a_bad_value_costs_only_itself(database, saver):
    store = ProfileStore(database, saver)
    store.set_outfit(1, Outfit(3, "frog"))
    store.add_feats(1, {"frog": 5, "crab": 1}, ["frog"])
    saver.wait()
    tamper(
        database, "UPDATE feats SET count = 'x' WHERE hat = 'crab'; UPDATE outfits SET colour = 'x'"
    )
    profile = next_launch(database, saver).profiles[1]
    assert (profile.outfit, profile.feats) == (Outfit(None, "frog"), {"frog": 5, "crab": 0})
