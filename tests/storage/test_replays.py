import json
import zlib
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brawler import Match
from brawler.app.replays.playback import ReplayPlayer
from brawler.app.replays.recording import Recording
from brawler.storage.replays import container
from brawler.storage.replays.container import ReplayError
from brawler.storage.replays.library import ReplayLibrary
from brawler.storage.replays.reader import Replay
from tests.app_driver import renderer
from tests.scenario import bot_setup, rules_with

VERSION_1 = Path(__file__).with_name("version_1.replay")


@cache
def taped():
    rules = rules_with("match: {countdown: 0, powerups: {on_timer: 1}}")
    match = Match(rules, bot_setup(list(rules.classes)[:8], arena="castle_yard", mode="shrine"))
    recording, live = Recording(match, None), []
    for _ in range(600):
        events = match.step()
        live.append((match.frame(), events))
        recording.add(*live[-1])
    recording.end()
    return bytes(recording.recorder.data), live


def watch(data):
    playback = ReplayPlayer(Replay(data), renderer())
    while not playback.is_at_end:
        playback.advance()
        if playback.index % 40 == 1:
            playback.scene.draw()


def test_a_replay_holds_the_same_items_and_events_from_any_point():
    data, live = taped()
    replay = Replay(data)
    assert len(replay) == len(live)
    for index in (*range(len(live)), 7, 301, 59, 60):
        (frame, events), (real, happened) = replay.moment(index), live[index]
        places = {item.id: item.at for item in frame.entities}
        assert places == pytest.approx({item.id: item.at for item in real.entities}, abs=0.003)
        assert {item.id: item.pose for item in frame.entities} == {
            item.id: item.pose for item in real.entities
        }
        assert [event.kind for event in events] == [event.kind for event in happened]
        assert frame.tick == real.tick
    assert replay.kills() == [
        index for index, (_, events) in enumerate(live) if "died" in (each.kind for each in events)
    ]


def test_a_minute_of_eight_players_is_under_2_mb():
    assert len(taped()[0]) * 6 < 2_000_000


def test_the_version_1_file_still_plays_whole():
    replay = Replay.load(VERSION_1)
    expected = json.loads(VERSION_1.with_suffix(".json").read_text())["matches"][0]
    assert (replay.ending.ticks, list(replay.ending.winners)) == (
        expected["ticks"],
        expected["winners"],
    )
    events = [
        event for index in range(expected["ticks"] + 1) for event in replay.moment(index).events
    ]
    assert len(events) == sum(expected["events"].values())
    watch(replay.data)


def test_a_file_that_is_cut_short_plays_up_to_where_it_ends():
    data = taped()[0]
    replay = Replay(data[: len(data) // 2])
    assert replay.ending is None
    assert 120 < len(replay) < 600
    assert replay.moment(len(replay) - 1) == Replay(data).moment(len(replay) - 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"GIF89a" + data, "not a Brawler replay"),
        (
            lambda data: data.replace(container.PREAMBLE, container.SIGNATURE + b"\2\0"),
            "format 2",
        ),
        (lambda data: data[:5000] + b"?" + data[5001:], "damaged"),
        (lambda data: data + container.record_of(b"S", b"", 2_000_000_000), "limit"),
        (
            lambda data: data + container.record_of(b"S", zlib.compress(bytes(30_000_000)), 9),
            "size",
        ),
    ],
)
def test_a_bad_file_is_refused(spoil, cause):
    with pytest.raises(ReplayError, match=cause):
        Replay(spoil(taped()[0]))


@given(st.data())
def test_damaged_bytes_never_end_in_a_traceback(data):
    spoilt = bytearray(VERSION_1.read_bytes())
    place = data.draw(st.integers(0, len(spoilt) - 1))
    spoilt[place : place + data.draw(st.integers(0, 3000))] = data.draw(st.binary(max_size=9))
    with suppress(ReplayError):
        replay = Replay(bytes(spoilt))
        assert replay.moment(len(replay) - 1).frame.tick == len(replay)


@settings(max_examples=150)
@given(st.data())
def test_damage_under_sound_checksums_never_ends_in_a_traceback(data):
    header, chunk, *_ = container.records_in(taped()[0])
    line = node = json.loads(container.unpacked(*chunk[1:]).splitlines()[0])
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if (
            not (isinstance(node[key], list | dict) and node[key])
            or data.draw(st.integers(0, 9)) == 0
        ):
            break
        node = node[key]
    node[key] = data.draw(
        st.sampled_from([None, -1, 0, 7, 99, 10**30, 1.5, "", "../x", "die", [], {}])
    )
    text = (json.dumps(line) + "\n").encode() * 3
    records = container.record_of(*header) + container.record_of(
        b"S", zlib.compress(text), len(text)
    )
    with suppress(ReplayError):
        assert len(Replay(container.PREAMBLE + records)) == 3
        watch(container.PREAMBLE + records)


def test_the_newest_twenty_stay_and_so_do_kept_ones_and_strangers(tmp_path):
    replays, now = ReplayLibrary(tmp_path), datetime(2030, 1, 1)
    (tmp_path / "from_a_friend.replay").touch()
    paths = []
    for number in range(25):
        paths.append(replays.make_room(now))
        paths[-1].touch()
        if number == 0:
            paths[0] = replays.switch_kept(paths[0])
    assert set(replays.all()) == {tmp_path / "from_a_friend.replay", paths[0], *paths[-20:]}
