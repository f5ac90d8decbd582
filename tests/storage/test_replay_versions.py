"""What was once written must always play. The files here are never regenerated."""

import json
import math
from collections import Counter
from pathlib import Path

import pytest

from brawler.protocol import frame, hud
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.combat import Hurt
from brawler.protocol.events.match import FightBegan
from brawler.storage.replays.reader import Replay
from tests.storage.replay_files import first_line, watch, with_lines

HERE = Path(__file__).parent
STORED_ORDER = {
    frame.EntityView: "id look at facing radius pose phase seat visibility stage marks threat "
    "danger tint health",
    frame.Shadow: "caster at radius",
    frame.Meter: "value full",
    frame.PlayerHud: "seat entity look meters powerups style out counters",
    frame.SafeZone: "centre radius",
    hud.Counter: "id value full",
    hud.Bar: "id fill name second",
    hud.Marker: "id at",
    hud.Lighting: "dark weather",
    hud.ModeHud: "counters bars markers lighting cooperative",
    EntityRef: "entity seat look at facing",
}


@pytest.mark.parametrize("row", STORED_ORDER)
def test_a_row_gains_fields_only_at_its_end_and_with_defaults(row):
    stored = tuple(STORED_ORDER[row].split())
    assert row._fields[: len(stored)] == stored
    assert set(row._fields[len(stored) :]) <= row._field_defaults.keys()


def test_the_version_1_file_plays_whole():
    replay = Replay.load(HERE / "version_1.replay")
    then = json.loads((HERE / "version_1.json").read_text())["matches"][0]
    assert (replay.ending.ticks, list(replay.ending.winners)) == (then["ticks"], then["winners"])
    moments = map(replay.moment, range(then["ticks"] + 1))
    assert Counter(event.kind for _, events in moments for event in events) == then["events"]
    assert len(replay.kills()) == 2
    watch(replay.data)


def test_the_version_2_file_plays_whole():
    replay = Replay.load(HERE / "version_2.replay")
    events = [event for index in range(560) for event in replay.moment(index).events]
    assert Counter(event.kind for event in events) == {
        "afflicted": 7, "appeared": 21, "blasted": 1, "dashed": 4, "dawned": 1, "ended": 18,
        "fight_began": 1, "guarded": 1, "hurt": 16, "night_fell": 1, "slime_caught": 5,
        "spawned": 2, "special_used": 1, "struck": 1, "swung": 4, "threw": 11,
    }  # fmt: skip
    hurt = next(event for event in events if isinstance(event, Hurt))
    assert (hurt.who.look, hurt.damage, hurt.cause, hurt.by_seat) == (
        "slime",
        8.38671875,
        "star",
        0,
    )
    watch(replay.data)


def test_the_version_2_file_ends_on_the_frame_that_was_recorded():
    replay = Replay.load(HERE / "version_2.replay")
    last = replay.moment(len(replay) - 1).frame
    assert (last.tick, len(last.entities), len(last.shadows), last.clock) == (560, 20, 6, math.inf)
    assert last.hud == hud.ModeHud(
        (hud.Counter("night", 1, 10), hud.Counter("raiders", 13)),
        (hud.Bar("shrine", 1),),
        (hud.Marker("omen", 31.5 + 8.5j),),
        hud.Lighting(dark=1),
        cooperative=True,
    )
    card = last.cards[0]
    assert (card.meters["stars"], card.counters[0]) == (frame.Meter(3, 4), hud.Counter("gold", 75))
    (samurai,) = (item for item in last.entities if item.id == card.entity)
    assert (samurai.at, samurai.pose) == (20.34765625 + 8.63671875j, "run")


def test_fields_and_events_from_a_later_version_are_passed_over():
    line = first_line()
    usual = Replay(with_lines(line)).moment(0).frame
    line["wind"] = [3, 4]
    line["entities"][0][0] += ["new"] * 50
    line["events"] = [["meteor_fell", {"size": 3}], ["fight_began", {"gong": True}]]
    assert Replay(with_lines(line)).moment(0) == (usual, [FightBegan()])


def test_fields_that_an_earlier_version_lacked_take_their_defaults():
    line = first_line()
    del line["hud"], line["entities"][0][0][5:]
    shown = Replay(with_lines(line)).moment(0).frame
    assert shown.hud == hud.ModeHud()
    assert shown.entities[0] == frame.EntityView(*shown.entities[0][:5])
