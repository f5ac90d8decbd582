"""What was once written must always play. The files here are never regenerated."""

import json
from collections import Counter
from pathlib import Path

import pytest

from brawler.protocol import frame, hud
from brawler.protocol.events import EntityRef, FightBegan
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
