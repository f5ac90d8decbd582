"""Sofas that play apart, and sync in any order over a line that cuts and repeats."""

import secrets
import shutil
from collections import Counter
from contextlib import closing, suppress
from functools import reduce
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawler.account import api
from brawler.account.client import ServerError
from brawler.account.progress import Choice, JourneyCopy, Progress, merged, news_for
from brawler.protocol.journey import JourneySave
from brawler.server.store import accounts
from brawler.server.store.database import Database
from brawler.storage.journey_slots import SavedJourney, Traveller
from brawler.storage.profiles.records import Earnings, Outfit
from brawler.storage.settings import Layout
from tests.accounts.visitors import Shelf

WORDS, SMALL = st.sampled_from("abc"), st.integers(1, 3)
COUNTS = st.dictionaries(WORDS, SMALL)
PROGRESS = st.builds(
    Progress,
    st.dictionaries(WORDS, COUNTS),
    SMALL,
    st.frozensets(WORDS),
    st.lists(SMALL, unique=True).map(tuple),
    st.dictionaries(WORDS, st.builds(Choice, SMALL, WORDS)),
    st.lists(
        st.builds(JourneyCopy, WORDS, COUNTS, st.sampled_from(["", "x", "y"])), max_size=4
    ).map(tuple),
)


class Line:
    """A `Client` that calls the database itself. With `rng`, it cuts and repeats requests."""

    def __init__(self, database):
        self.database, self.rng, self._earlier = database, None, []
        account = database.now(accounts.create, secrets.token_hex(4), "", "")
        self.granted = api.Granted("token", 1, account.id, "Aki", True)

    @property
    def progress(self):
        return self.database.now(accounts.progress_of, self.granted.account)

    def sync(self, token, request):
        luck = self.rng.random() if self.rng else 1
        if luck < 0.15:
            raise ServerError("cut on the way there")
        self._earlier.append(
            msgspec.json.decode(msgspec.json.encode(request), type=api.SyncRequest)
        )
        for repeated in self.rng.choices(self._earlier, k=2) if 0.3 < luck < 0.6 else ():
            self.database.now(accounts.sync, self.granted.account, repeated)
        answer = self.database.now(accounts.sync, self.granted.account, self._earlier[-1])
        if luck < 0.3:
            raise ServerError("cut on the way back")
        return answer

    def sign_out(self, token):
        pass

    def shelf(self, folder, name="Aki"):
        return Shelf(folder, lambda _: self, name)


@pytest.fixture
def line(new_database):
    with closing(Database(new_database())) as database:
        yield Line(database)


def settle(*shelves):
    for shelf in shelves * 2:
        assert shelf.sync()
        shelf.saver.wait()


def save_journey(shelf, slot, line, ticks, who="Aki"):
    journey, travellers = JourneySave(ticks=ticks), {0: Traveller(who)}
    shelf.journeys.save(
        slot,
        SavedJourney(mode="journey", journey=journey, travellers=travellers, id="j", line=line),
    )


def journeys_on(shelf):
    return {
        it: saved.journey.ticks
        for it in shelf.journeys.slots()
        if (saved := shelf.journeys.load(it))
    }


@given(st.lists(PROGRESS, min_size=1, max_size=4), st.randoms())
def test_copies_merge_alike_in_any_order_however_often(copies, rng):
    def whole(parts):
        progress = reduce(merged, parts, Progress())
        return msgspec.structs.replace(progress, slimes=sorted(progress.slimes))

    assert whole(copies) == whole(rng.sample(copies * 2, len(copies) * 2))
    known, own = merged(Progress(), copies[0]), copies[-1]
    assert whole([known, news_for(known, own)]) == whole([known, own])


@pytest.mark.parametrize("seed", range(6))
def test_random_offline_histories_come_to_the_same_totals(line, tmp_path, seed):
    rng = line.rng = Random(seed)
    shelves, truth, slimes = [line.shelf(tmp_path / str(it)) for it in range(3)], Counter(), set()
    for _ in range(60):
        shelf, deed = shelves[at := rng.randrange(3)], rng.random()
        if deed < 0.5:
            won, kills, gained, colour = (
                rng.random() < 0.5,
                rng.randrange(9),
                rng.randrange(99),
                rng.randrange(30),
            )
            shelf.store.add_match(shelf.profile.id, won=won, kills=kills, deaths=1)
            shelf.store.add_progress(shelf.profile.id, Earnings(gained, 0, [f"#{colour:06x}"]))
            shelf.store.add_feats(shelf.profile.id, {"crab": 2}, [])
            truth += Counter(matches=1, wins=won, kills=kills, deaths=1, experience=gained, crab=2)
            slimes.add(colour)
        elif deed < 0.6:
            shelf.saver.wait()
            shelves[at] = line.shelf(shelf.folder)
        elif not shelf.profile.account:
            shelf.attach(line.granted)
        else:
            with suppress(ServerError):
                shelf.sign_out() if deed > 0.95 else shelf.sync()
    line.rng = None
    settle(*(shelf.attach(line.granted) for shelf in shelves))
    for profile in (line.shelf(shelf.folder).profile for shelf in shelves):
        assert {it: getattr(profile, it, None) or profile.feats.get(it) for it in truth} == truth
        assert profile.slimes == len(slimes)
    assert line.progress.total("experience") == truth["experience"]


def test_a_file_that_is_copied_or_put_back_from_a_backup_loses_and_doubles_nothing(line, tmp_path):
    def play(shelf, matches):
        for _ in range(matches):
            shelf.store.add_match(shelf.profile.id, won=True, kills=0, deaths=0)
        settle(shelf)

    play(home := line.shelf(tmp_path / "home").attach(line.granted), 1)
    for name in ("laptop", "backup"):
        shutil.copytree(home.folder, tmp_path / name)
    play(home, 10)
    play(laptop := line.shelf(tmp_path / "laptop"), 100)
    shutil.copytree(tmp_path / "backup", home.folder, dirs_exist_ok=True)
    play(home := line.shelf(home.folder), 3)
    settle(home, laptop)
    assert home.profile.matches == laptop.profile.matches == 114


def test_nothing_is_sent_that_the_disk_has_not_got(line, tmp_path, monkeypatch):
    shelf = line.shelf(tmp_path / "home").attach(line.granted)
    shelf.store.add_match(shelf.profile.id, won=True, kills=0, deaths=0)
    shelf.saver.wait()

    def fail(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as broken:
        broken.setattr("brawler.storage.profiles.database.Database.write", fail)
        assert (shelf.sync(), line.progress.total("wins")) == (False, 0)
    shelf.saver.try_now()
    settle(shelf)
    assert line.progress.total("wins") == 1


def test_outfits_and_bindings_follow_and_the_latest_stands(line, tmp_path):
    one, other = (line.shelf(tmp_path / it).attach(line.granted) for it in "ab")
    one.store.set_outfit(one.profile.id, Outfit(3, "frog"))
    one.store.set_layout(one.profile.id, "pad", Layout(swapped=True))
    strange = {"layout.new": Choice(1, "[not one]"), "voice": Choice(1, "deep")}
    line.sync("", api.SyncRequest("", Progress(choices=strange)))
    settle(one, other)
    assert (other.profile.outfit, other.profile.layouts) == (
        (3, "frog"),
        {"pad": Layout(swapped=True)},
    )
    other.store.set_layout(other.profile.id, "pad", None)
    one.store.set_outfit(one.profile.id, Outfit(None, "crab"))
    settle(one, other)
    assert (other.profile.outfit, one.profile.layouts) == ((None, "crab"), {})
    revision = one.store.mirror.revision
    settle(one)
    assert one.store.mirror.revision == revision


def test_a_journey_follows_its_player_and_two_that_part_are_both_kept(line, tmp_path):
    home, away = line.shelf(tmp_path / "a"), line.shelf(tmp_path / "b", "Aki 2")
    save_journey(home, 1, {"mon": 2}, 100)
    save_journey(away, 1, {"theirs": 1}, 7, who="Ben")
    away.journeys.save(1, msgspec.structs.replace(away.journeys.load(1), id="other"))
    settle(home.attach(line.granted), away.attach(line.granted, is_new=True))
    assert journeys_on(away) == {1: 7, 4: 100}
    assert away.journeys.load(4).travellers[0].profile == "Aki 2"
    save_journey(away, 4, {"mon": 2, "tue": 1}, 200, who="Aki 2")
    settle(away, home)
    assert journeys_on(home) == {1: 200}
    save_journey(home, 1, {"mon": 2, "tue": 1, "wed": 1}, 300)
    save_journey(away, 4, {"mon": 2, "tue": 2}, 400, who="Aki 2")
    settle(home, away)
    assert (journeys_on(home), journeys_on(away)) == ({1: 300, 4: 400}, {1: 7, 4: 400, 5: 300})
    forgotten = next(it for it in line.progress.journeys if "wed" not in it.line)
    line.database.now(accounts.forget_journey, line.granted.account, accounts.mark_of(forgotten))
    settle(home, away)
    assert (journeys_on(home), len(line.progress.saved_journeys)) == ({1: 300}, 1)
    away.sign_out()
    assert (journeys_on(away), away.store.profiles) == ({1: 7}, {})
