import math
from dataclasses import dataclass

import pytest

from brawler import Match
from brawler.protocol.command import SpawnThing
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.events.combat import Blasted, Hurt
from brawler.protocol.events.match import FightBegan
from brawler.protocol.hud import Bar, Counter, Lighting, Marker, ModeHud
from brawler.protocol.units import Vec
from brawler.storage.replays import container
from brawler.storage.replays.reader import Replay, header_of
from brawler.storage.replays.writer import ReplayWriter
from tests.scenario import bot_setup, rules_with
from tests.storage.replay_files import played_back, record, taped, watch

WHO = EntityRef(1, 0, "ninja", 3 + 4j, 1j)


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


def test_a_file_that_is_cut_short_plays_up_to_where_it_ends():
    data = taped()[0]
    replay = Replay(data[: len(data) // 2])
    assert replay.ending is None
    assert 120 < len(replay) < 600
    assert replay.moment(len(replay) - 1) == Replay(data).moment(len(replay) - 1)


def test_a_modes_own_event_and_hud_come_back():
    @dataclass(frozen=True)
    class FlagPlanted(EntityEvent):
        team: int
        path: tuple[Vec, ...]

    hud = ModeHud(
        (Counter("flags", 2, 3),),
        (Bar("mast", 0.5, "Red", 0.25),),
        (Marker("flag", 3.5 + 4j),),
        Lighting(0.75, "fog"),
        cooperative=True,
    )
    events = [FlagPlanted(WHO, -7, (1j, 2.5))]
    moment = played_back(taped()[1][0][0]._replace(hud=hud, clock=math.inf), events)
    assert (moment.frame.hud, moment.frame.clock, moment.events) == (hud, math.inf, events)


def test_what_is_past_a_limit_is_recorded_at_the_limit():
    frame = taped()[1][0][0]
    wild = frame.entities[0]._replace(
        look="x" * 999, at=complex(-1e9, math.inf), radius=600, phase=math.nan, health=7
    )
    crowd = tuple(wild._replace(id=number) for number in range(6500))
    events = [*[Blasted(WHO, "keg", 1e3)] * 5000, Hurt(WHO, 1e300, "cut", 0, None), FightBegan()]
    frame, events = played_back(frame._replace(entities=crowd), events)
    last = frame.entities[-1]
    assert (len(frame.entities), last.id, len(last.look)) == (6000, 6499, 200)
    assert (last.at, last.radius, last.phase, last.health) == (-200 + 200j, 60, 0, 1)
    assert (events[0].reach, events[-2].damage, events[-1]) == (60, 2**40, FightBegan())


def test_things_that_swell_past_the_arena_play_back():
    rules = rules_with("gear: {smoke: {swell: {least: 60, most: 60}}}")
    match = Match(rules, bot_setup(["ninja", "ronin"]))
    match.step(orders=[SpawnThing(0, "smoke")])
    data, live = record(match, 3)
    assert max(item.radius for item in live[0][0].entities) == 60
    assert max(item.radius for item in Replay(data).moment(2).frame.entities) == 60
    watch(data)


def test_a_seed_of_any_size_is_kept():
    match = Match(rules_with(), bot_setup(["ninja", "ronin"], seed=10**30))
    assert Replay(record(match, 1)[0]).header.seed == 10**30


@pytest.mark.parametrize("limit", ["MOST_FILE_BYTES", "MOST_UNPACKED_BYTES", "MOST_RECORDS"])
def test_a_match_that_outgrows_a_limit_still_plays_up_to_it(monkeypatch, limit):
    data, live = taped()
    unpacked = sum(size for *_, size in container.records_in(data))
    half = {
        "MOST_FILE_BYTES": len(data) // 2 + 10_000,
        "MOST_UNPACKED_BYTES": unpacked // 2 + 2 * container.MOST_RECORD_BYTES,
        "MOST_RECORDS": 7,
    }
    whole = Replay(data)
    monkeypatch.setattr(container, limit, half[limit])
    writer = ReplayWriter(whole.header, None)
    for frame, events in live:
        writer.add(frame, events)
    writer.end(whole.ending)
    replay = Replay(bytes(writer.data))
    assert len(writer.data) <= container.MOST_FILE_BYTES
    assert (120 < len(replay) < 480, replay.ending) == (True, whole.ending)


def test_a_replay_knows_which_way_each_current_runs():
    rules = rules_with()
    match = Match(rules, bot_setup(list(rules.classes)[:2], arena="pagoda_roof"))
    data, live = record(match, 2)
    assert live[0][0].arena.facings
    assert header_of(data).look == live[0][0].arena
