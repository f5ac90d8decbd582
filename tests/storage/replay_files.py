"""Replays for tests: a recorded match, and files put together line by line."""

import zlib
from functools import cache

from msgspec import json, msgpack

from brawler import Match
from brawler.app.replays.playback import ReplayPlayer
from brawler.app.replays.recording import Recording
from brawler.storage.replays import container
from brawler.storage.replays.reader import Replay, header_of
from brawler.storage.replays.writer import ReplayWriter
from tests.app_driver import renderer
from tests.scenario import bot_setup, rules_with


def record(match, ticks):
    """The file, and each tick's frame and events as they were live."""
    recording, live = Recording(match, None), []
    for _ in range(ticks):
        events = match.step()
        live.append((match.frame(), events))
        recording.add(*live[-1])
    recording.end()
    return bytes(recording.recorder.data), live


@cache
def taped():
    rules = rules_with("match: {countdown: 0, powerups: {on_timer: 1}}")
    setup = bot_setup(list(rules.classes)[:8], arena="castle_yard", mode="shrine")
    return record(Match(rules, setup), 600)


@cache
def one_second(*, finished=True, times=1):
    """A whole file, of a match that was decided or of one that was left."""
    header, second, *_ = (container.record_of(*each) for each in container.records_in(taped()[0]))
    ending = container.Ending(
        ticks=60, winners=(0,) if finished else None, state_hash="", fighters=()
    )
    text = json.encode(ending)
    last = container.record_of(container.ENDING, zlib.compress(text), len(text))
    return container.PREAMBLE + header + second * times + last


def watch(data):
    playback = ReplayPlayer(Replay(data), renderer())
    while not playback.is_at_end:
        playback.advance()
        if playback.index % 40 == 1:
            playback.scene.draw()
            renderer().finish()


def played_back(frame, events=()):
    writer = ReplayWriter(header_of(taped()[0]), None)
    writer.add(frame, events)
    writer.end(Replay(taped()[0]).ending)
    return Replay(bytes(writer.data)).moment(0)


def first_second(data):
    _, (_, packed, size), *_ = container.records_in(data)
    return container.unpacked(packed, size)


def first_line():
    return msgpack.decode(next(container.lines_in(first_second(taped()[0]))))


def with_second(data, second):
    """The file's own version and header, and this in place of its seconds."""
    header = container.record_of(*next(container.records_in(data)))
    record = container.record_of(container.SECOND, zlib.compress(second, 1), len(second))
    return data[: len(container.PREAMBLE)] + header + record


def with_lines(*lines):
    stored = (container.with_size(msgpack.encode(line)) for line in lines)
    return with_second(taped()[0], b"".join(stored))
