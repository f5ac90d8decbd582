import json
import tracemalloc
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw

from brawler.storage.replays import container
from brawler.storage.replays.container import ReplayError
from brawler.storage.replays.reader import Replay
from tests.storage.replay_files import (
    first_line,
    first_second,
    taped,
    watch,
    with_lines,
    with_second,
)

VERSION_1 = Path(__file__).with_name("version_1.replay").read_bytes()
ODD_VALUES = [None, -1, 0, 7, 99, 2**40, 2**62, 1.5, "", "../x", "die", [], {}]
MILLIONS_OF_ROWS = Raw(b"\xdd" + (15_000_000).to_bytes(4, "big") + b"\x90" * 15_000_000)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"GIF89a" + data, "not a Brawler replay"),
        (lambda data: data.replace(container.PREAMBLE, container.SIGNATURE + b"\3\0"), "format 3"),
        (lambda data: data[:5000] + b"?" + data[5001:], "damaged"),
        (lambda data: data + container.record_of(b"S", b"", 2_000_000_000), "limit"),
        (lambda data: data + container.record_of(b"S", zlib.compress(bytes(10**6)), 9), "size"),
        (lambda data: data + container.record_of(b"?", b"", 0) * 2_000_000, "100,000 seconds"),
    ],
)
def test_a_bad_file_is_refused(spoil, cause):
    with pytest.raises(ReplayError, match=cause):
        Replay(spoil(taped()[0]))


@pytest.mark.parametrize(
    "make",
    [
        lambda: with_lines(first_line() | {"entities": (MILLIONS_OF_ROWS, [])}),
        lambda: with_lines(first_line() | {"events": MILLIONS_OF_ROWS}),
        lambda: with_lines(first_line() | {"shadows": [[1, [0, 0], 256]] * 100_000}),
        lambda: with_second(taped()[0], bytes(15_000_000)),
        lambda: with_second(VERSION_1, b"[[" + b"[]," * 5_000_000 + b"[]]]"),
        lambda: with_second(VERSION_1, b"\n" * 15_000_000),
        lambda: with_second(VERSION_1, b"[" * 900_000),
    ],
)
def test_a_small_file_that_holds_a_vast_second_is_refused_in_little_memory(make):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(ReplayError, match="damaged"):
            Replay(data).moment(0)
        assert tracemalloc.get_traced_memory()[1] < 3 * container.MOST_RECORD_BYTES
    finally:
        tracemalloc.stop()


def test_rows_cannot_pile_up_from_line_to_line():
    (row, *_), _ = first_line()["entities"]
    more = [{"entities": ([[at + n, *row[1:]] for n in range(3500)], [])} for at in (10**4, 10**5)]
    replay = Replay(with_lines(first_line(), *more))
    assert len(replay.moment(1).frame.entities) > 3500
    with pytest.raises(ReplayError, match="damaged"):
        replay.moment(2)


@pytest.mark.parametrize(
    ("field", "place", "value"),
    [
        ("entities", 2, [2**30, 0]),
        ("entities", 4, -1),
        ("entities", 7, 8),
        ("entities", 13, "red"),
        ("cards", 3, []),
    ],
)
def test_what_cannot_be_drawn_is_refused(field, place, value):
    line = first_line()
    line[field][0][0][place] = value
    with pytest.raises(ReplayError, match="damaged"):
        Replay(with_lines(line)).moment(0)


@given(st.data())
def test_damaged_bytes_never_end_in_a_traceback(data):
    spoilt = bytearray(VERSION_1)
    place = data.draw(st.integers(0, len(spoilt) - 1))
    spoilt[place : place + data.draw(st.integers(0, 3000))] = data.draw(st.binary(max_size=9))
    with suppress(ReplayError):
        replay = Replay(bytes(spoilt))
        assert replay.moment(len(replay) - 1).frame.tick == len(replay)


def spoilt(line, data):
    node = line
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        is_branch = isinstance(node[key], list | dict) and node[key]
        if not is_branch or data.draw(st.integers(0, 9)) == 0:
            node[key] = data.draw(st.sampled_from(ODD_VALUES))
            return line
        node = node[key]


@settings(max_examples=150)
@given(st.data())
def test_damage_under_sound_checksums_never_ends_in_a_traceback(data):
    line = spoilt(first_line(), data)
    with suppress(ReplayError):
        watch(with_lines(line, line, line))


@settings(max_examples=60)
@given(st.data())
def test_nor_does_it_in_version_1(data):
    line = spoilt(json.loads(first_second(VERSION_1).splitlines()[0]), data)
    with suppress(ReplayError):
        watch(with_second(VERSION_1, (json.dumps(line) + "\n").encode() * 3))
