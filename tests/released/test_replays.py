import json
from collections import Counter

import pytest

from brawler.app.replays.playback import ReplayPlayer
from brawler.storage.replays.reader import Replay
from tests.app_driver import renderer
from tests.pictures import (
    CLOCK,
    FIRE,
    GOLD,
    GREEN,
    LONE_BOSS,
    PAPER,
    RED,
    SHRINE,
    VILLAGE_BOSS,
    WAVE,
    around,
    brightness,
    count,
    length,
)

ARENAS = {"shrine": "Night Temple", "village": "The Village", "showdown": "Castle Yard"}
LENGTHS = {"shrine": 578, "village": 1015, "showdown": 919}


@pytest.fixture
def scene_of(released, still_camera):
    return lambda name: ReplayPlayer(Replay.load(released / f"{name}.replay"), renderer()).scene


@pytest.fixture
def pictures(released, still_camera):
    def at(name, *ticks):
        replay = Replay.load(released / f"{name}.replay")
        for tick in ticks:
            ReplayPlayer(replay, renderer(), tick).scene.draw()
            yield renderer().canvas.copy()

    return at


@pytest.mark.parametrize("name", ARENAS)
def test_the_summary_is_what_the_release_printed(brawler, released, name):
    status, out, err = brawler("replay", released / f"{name}.replay", "--json")
    then, now = json.loads((released / f"{name}.json").read_text()), json.loads(out)
    assert (status, err) == (0, "")
    assert {key: now[key] for key in then} == then


@pytest.mark.parametrize("name", ARENAS)
def test_every_tick_plays_with_all_its_events(released, name):
    then = json.loads((released / f"{name}.json").read_text())
    playback = ReplayPlayer(Replay.load(released / f"{name}.replay"), renderer())
    kinds, drawn = Counter(event.kind for event in playback.replay.moment(0).events), []
    while not playback.is_at_end:
        events = playback.advance()
        kinds.update(event.kind for event in events if playback.index <= then["ticks"])
        if playback.index % 45 == 0:
            playback.scene.draw()
            drawn.append(hash(renderer().canvas.get_buffer().raw))
    assert (playback.replay.header.arena, playback.index + 1) == (ARENAS[name], LENGTHS[name])
    assert kinds == then["events"]
    assert len(set(drawn)) == len(drawn)


def test_the_shrine_match_shows_its_shrine_and_its_closing_ring(pictures, scene_of, released):
    frame = Replay.load(released / "shrine.replay").moment(100).frame
    assert [card.look for card in frame.cards] == ["samurai", "ronin", "sapper", "ninja"]
    assert [card.meters["health"].full for card in frame.cards] == [123, 99, 100, 109]
    assert {card.counters[0].full for card in frame.cards} == {25}
    assert 16 + 8j in [item.at for item in frame.entities if item.look == "shrine"]
    early, late = pictures("shrine", 100, 400)
    scene = scene_of("shrine")
    outside, inside = around(scene, 2 + 12j, 20), around(scene, 16 + 3j, 20)
    assert brightness(late, outside) < 0.6 * brightness(early, outside)
    assert brightness(late, inside) == pytest.approx(brightness(early, inside), rel=0.15)


def test_the_village_shows_its_omen_its_night_and_its_bars(pictures, scene_of):
    day, night, later = pictures("village", 100, 400, 680)
    scene = scene_of("village")
    gate, field = around(scene, 1 + 8.5j, 36), around(scene, 27 + 10j, 20)  # Far from lamps.
    assert count(day, RED, gate) > 100
    assert brightness(night, field) < 0.85 * brightness(day, field)
    assert count(night, PAPER, CLOCK, within=12) > 200  # The moon.
    assert length(night, PAPER, WAVE) > length(day, PAPER, WAVE) + 20 > 50
    assert length(night, GREEN, SHRINE) == pytest.approx(168, abs=5)
    assert count(night, GOLD, VILLAGE_BOSS) > 30  # The Slime King's name.
    king = [length(picture, RED, VILLAGE_BOSS) for picture in (day, night, later)]
    assert king == pytest.approx([0, 188, 188 * 0.29], abs=5)


def test_the_showdown_shows_the_onis_health_and_fire(pictures):
    moments = list(pictures("showdown", 100, 400, 680))
    health, fire = ([length(each, bar, LONE_BOSS) for each in moments] for bar in (RED, FIRE))
    assert health == pytest.approx([188, 188 * 0.7, 188 * 0.39], abs=5)
    assert fire == pytest.approx([188 * 0.56, 188 * 0.27, 188 * 0.14], abs=8)
