"""Arenas that are larger than a screen. Costs are counted in calls, never timed."""

import gc
import sys
from functools import cache

import pytest

from brawler.bench.large_arena import with_large_arena
from brawler.match.match import Match
from brawler.protocol.command import Command
from brawler.protocol.limits import LONGEST_ARENA_SIDE, MOST_MAP_THINGS
from brawler.protocol.units import unit
from brawler.sim.export.frame import frame_of
from brawler.sim.physics.flow_field import way_in
from brawler.sim.physics.safe_zone import begin_closing
from brawler.storage.replays.container import Header
from brawler.storage.replays.frame_codec import decode_line, encode_line
from brawler.storage.replays.value_codec import REPLAY_CODEC
from tests.scenario import Scenario, bot_setup, rules_with

EIGHT = ["samurai", "sohei", "ashigaru", "ninja", "tsukai_ban", "ronin", "ikko_ikki", "sapper"]


@cache
def rules():
    return with_large_arena(rules_with("match: {countdown: 0}"))


def picture(columns, rows, symbol_at, marks):
    return "\n".join(
        "".join(marks.get((x, y)) or symbol_at(x, y) for x in range(columns)) for y in range(rows)
    )


def field(marks):
    return picture(120, 12, lambda x, y: ".", marks)


def calls_of(work):
    count = 0

    def note(_frame, event, _argument):
        nonlocal count
        count += event in ("call", "c_call")

    gc.disable()  # Or the finalisers of earlier tests' garbage would be counted.
    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
        gc.enable()
    return count


def test_idle_props_far_from_the_fight_cost_nothing():
    def cost(filling):
        marks = {(1, 1): "0", (5, 1): "1"}
        scene = Scenario(picture(80, 20, lambda x, y: filling if x > 40 else ".", marks))
        before = frame_of(scene.run(2).world)
        return calls_of(lambda: encode_line(frame_of(scene.run(1).world), [], before))

    assert cost("T") < cost(".") * 1.1


def test_wildlife_dozes_until_a_fighter_comes_near():
    scene = Scenario(field({(1, 1): "0", (5, 1): "1", (100, 6): "w"}))
    assert scene.run(30).items("wasp")[0].at == 100.5 + 6.5j
    assert scene.put(0, 88 + 6j).run(30).items("wasp")[0].at != 100.5 + 6.5j


@pytest.mark.parametrize("barrier", ["-", "R"])
def test_the_way_round_a_long_barrier_is_found_in_small_searches(barrier):
    def symbol(x, y):
        return barrier if y in (11, 12) and x < 90 else "."

    scene = Scenario(picture(96, 24, symbol, {(2, 8): "0", (2, 15): "1"}))
    arena, goal, costs, steps = scene.world.arena, scene.at(1), [], []
    for _ in range(400):
        costs.append(calls_of(lambda: steps.append(arena.next_step(scene.at(0), goal))))
        if abs(scene.run(6, Command(unit(steps[-1] - scene.at(0)))).at(0) - goal) < 2:
            break
    assert abs(scene.at(0) - goal) < 2
    assert max(costs) < 8000


def test_a_goal_that_is_out_of_reach_does_not_search_the_whole_arena():
    scene = Scenario(
        picture(96, 48, lambda x, y: "-" if x == 80 else ".", {(70, 8): "0", (2, 2): "1"})
    )
    assert calls_of(lambda: scene.world.arena.next_step(79.5 + 8.5j, 83 + 8j)) < 8000


def test_a_monster_far_from_the_lure_walks_toward_it():
    lure = rules().modes["village"].building.shrine
    scene = Scenario(field({(1, 1): "0", (5, 1): "1", (10, 6): "!"}), legend={"!": lure})
    for at in 20.5 + 6.5j, 110.5 + 6.5j:
        assert way_in(scene.world, at)[0].real < at.real


def test_the_fallen_return_near_the_fight():
    marks = {(1, 1): "0", (5, 1): "1", (13, 3): "S", (25, 5): "S", (115, 5): "S"}
    scene = Scenario(field(marks)).wound(0)
    scene.until("spawned")
    assert scene.at(0) == 13.5 + 3.5j


def test_a_rollback_and_a_twin_play_on_alike():
    match = Match(rules(), bot_setup(EIGHT, arena="large", mode="deathmatch"))
    match.follow([], 150)
    saved, then = match.save(), match.frame()
    match.follow([], 450)
    ending = match.state_hash(), match.frame()
    match.restore(saved)
    assert match.frame() == then
    for each in match.twin_at(saved), match:
        each.follow([], 450)
        assert (each.state_hash(), each.frame(), each.faults()) == (*ending, [])


def test_a_replay_holds_the_largest_and_fullest_map():
    side = LONGEST_ARENA_SIDE

    def symbol(x, y):
        return "T" if y * side + x < MOST_MAP_THINGS else "."

    scene = Scenario(picture(side, side, symbol, {(1, 100): "0", (5, 100): "1"}))
    assert scene.add("fire", 50 + 100j)
    begin_closing(scene.world)
    frame = frame_of(scene.world)
    played = decode_line(encode_line(frame, [], None), 0, frame.arena, None).frame
    assert [item.id for item in played.entities] == [item.id for item in frame.entities]
    assert len(played.shadows) == MOST_MAP_THINGS
    assert played.safe_ring.radius == pytest.approx(frame.safe_ring.radius, abs=0.01)
    words = dict.fromkeys(("played", "mode", "arena", "theme"), "")
    header = Header(**words, seed=0, grounds=frame.arena.grounds, entrants=())
    assert REPLAY_CODEC.decode(REPLAY_CODEC.encode(header, Header), Header) == header
