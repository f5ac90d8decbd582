import os
from datetime import datetime

import pytest

from brawler.storage.files import write_new
from brawler.storage.replays import container
from brawler.storage.replays.library import ReplayLibrary
from brawler.storage.replays.replay_file import ReplayFile
from tests.storage.replay_files import one_second

NOW = datetime(2030, 1, 1)


@pytest.fixture
def play(tmp_path, saver):
    """Records one match, as a fresh launch would, and returns its path."""

    def record(data=None, played=NOW):
        file = ReplayFile(library := ReplayLibrary(tmp_path), saver, played)
        file.write(data or one_second())
        file.close()
        saver.wait()
        return library.all()[0]

    return record


def test_the_newest_twenty_stay_and_so_do_kept_ones_and_strangers(tmp_path, play):
    library = ReplayLibrary(tmp_path)
    (friend := tmp_path / "from_a_friend.replay").touch()
    (renamed := tmp_path / "2001-01-01_00-00-00_best.replay").touch()
    (newer := tmp_path / "2001-01-01_00-00-00_000.replay").write_bytes(
        container.SIGNATURE + b"\x09\0"
    )
    kept = library.switch_kept(play())
    stubs = [play(one_second(finished=False)) for _ in range(7)]
    paths = [play() for _ in range(22)]
    assert set(library.all()) == {friend, renamed, newer, kept, *stubs[-5:], *paths[-20:]}


def test_a_wrong_clock_never_costs_the_latest_matches(tmp_path, play):
    for day in range(1, 21):
        (path := tmp_path / f"2099-01-{day:02}_00-00-00_000.replay").write_bytes(one_second())
        os.utime(path, (4e9, 4e9))
    paths = [play(played=datetime(year, 1, 1)) for year in (2030, 1999, 2030)]
    listed = ReplayLibrary(tmp_path).all()
    assert ([path.name[:4] for path in paths], len(listed)) == (["2030", "1999", "2030"], 20)
    assert listed[:3] == paths[::-1]


def test_restarts_push_out_neither_a_finished_match_nor_a_long_one(play):
    finished, long = play(), play(one_second(finished=False, times=40))
    for _ in range(25):
        play(one_second(finished=False))
    assert (finished.exists(), long.exists()) == (True, True)


def test_two_copies_that_begin_in_one_second_each_get_a_file(tmp_path, saver):
    files = [ReplayFile(ReplayLibrary(tmp_path), saver, NOW) for _ in range(2)]
    for file, data in zip(files * 2, (b"a", b"b", b"A", b"B"), strict=True):
        file.write(data)
    saver.wait()
    assert {path.read_bytes() for path in tmp_path.iterdir()} == {b"aA", b"bB"}


@pytest.mark.parametrize("left", [b"", b"fir", b"first sec"])
def test_a_file_that_was_cut_or_half_written_is_made_whole(tmp_path, saver, left):
    file = ReplayFile(ReplayLibrary(tmp_path), saver, NOW)
    file.write(b"first ")
    saver.wait()
    (path,) = tmp_path.iterdir()
    path.write_bytes(left)
    file.write(b"second")
    saver.wait()
    assert path.read_bytes() == b"first second"


def test_a_new_gif_or_report_replaces_none_and_clears_old_drafts(tmp_path):
    for name in ("old.1.tmp", "busy.2.tmp"):
        (tmp_path / name).touch()
    os.utime(tmp_path / "old.1.tmp", (1e9, 1e9))
    paths = [write_new(tmp_path / "now.gif", data) for data in (b"1", b"2")]
    assert [path.read_bytes() for path in paths] == [b"1", b"2"]
    assert [path.name for path in tmp_path.glob("*.tmp")] == ["busy.2.tmp"]
