import pytest

from brawler.protocol.command import IDLE, Command
from tests.scenario import Scenario, press

LEGEND = {"x": {"ground": "sheer_drop"}, "w": {"ground": "weak_floor"}}
CLIFF = """
    ......xxxxxx
    ....01xxxxxx
    ......xxxxxx
"""


def knocked_off():
    scene = Scenario(CLIFF, legend=LEGEND)
    scene.run(1, press("melee", aim=1)).until("teetered")
    return scene


def test_a_cut_sends_a_rival_over_the_edge_and_earns_the_kill():
    scene = knocked_off()
    scene.until("died", limit=60)
    (died,) = scene.seen("died")
    assert (died.cause, died.by_seat, died.means) == ("sheer_drop", 0, "arena")
    assert [it.pose for it in scene.run(5).items("ashigaru") if it.seat == 1] == ["fall"]


def test_a_dash_saves_whoever_teeters_even_on_its_cooldown():
    scene = Scenario(CLIFF, legend=LEGEND)
    scene.fighter(1).dash_wait = 500
    scene.put(0, 1 + 0.5j).put(1, 6.9 + 1.5j).run(12)
    scene.run(1, IDLE, press("dash", move=-1)).run(90)
    assert scene.seen("recovered") and not scene.seen("died")


def test_but_not_twice_in_a_row():
    scene = Scenario(CLIFF, legend=LEGEND).put(0, 1 + 0.5j)
    for _ in range(2):
        scene.put(1, 6.9 + 1.5j).run(3).run(1, IDLE, press("dash", move=-1)).run(12)
    assert [event.who.seat for event in scene.run(40).seen("died")] == [1]


def test_a_runner_stops_at_the_brink_and_can_step_back():
    scene = Scenario(CLIFF, legend=LEGEND).put(0, 1 + 0.5j)
    scene.until("teetered", IDLE, Command(1))
    scene.run(10, IDLE, Command(1)).run(40, IDLE, Command(-1))
    assert not scene.seen("died")


def test_far_from_any_footing_there_is_no_teetering():
    scene = Scenario(CLIFF, legend=LEGEND).put(1, 10 + 1.5j)
    assert scene.until("died") == 1


@pytest.mark.parametrize(("gap", "lives"), [("x", True), ("xxxxxxx", False)])
def test_a_dash_clears_a_narrow_gap(gap, lives):
    scene = Scenario(f"1..0{gap}....", legend=LEGEND)
    scene.run(1, press("dash", move=1)).run(60)
    assert bool(scene.seen("died")) != lives


def test_weak_ground_cracks_first_then_takes_whoever_came_after():
    scene = Scenario("0wwww.....1", legend=LEGEND)
    scene.run(45, Command(1))
    assert {tile.mark for tile in scene.frame().tiles} == {"cracking"}
    scene.put(1, 3 + 0.5j).until("died")
    assert scene.seen("died")[0].by_seat == 0
    assert {tile.look for tile in scene.run(30).frame().tiles} == {"drop"}


def test_props_go_down_with_the_ground():
    legend = LEGEND | {"k": {"ground": "cracking_floor", "thing": "crate"}}
    scene = Scenario("0..k..1", legend=legend).run(150)
    assert scene.seen("fell") and not scene.items("crate")


def test_nobody_comes_back_to_life_over_a_hole():
    legend = LEGEND | {"s": {"ground": "cracking_floor", "spot": "respawn"}}
    scene = Scenario("0.1.......s", legend=legend).run(70).wound(1).run(300)
    assert len(scene.seen("died")) == 1


def test_an_arena_closes_by_its_own_ground_with_no_ring():
    closing = {"ground": "cracking_floor", "after": 0, "duration": 4}
    scene = Scenario("0.......1........", arena={"closing": closing})
    scene.until("died")
    assert [(it.who.seat, it.means) for it in scene.seen("died")] == [(0, "closing")]
    assert scene.frame().safe_ring is None
    scene.until("match_ended", limit=2000)


def test_a_trunk_and_a_vent_go_down_with_the_last_ground_under_them():
    legend = {"c": {"ground": "cracking_floor"}}
    scene = Scenario("0.cccccc.1", legend=legend)
    for thing, at in ("fallen_trunk", 1.5), ("fallen_trunk", 3), ("geyser", 7.5):
        scene.add(thing, at + 0.5j)
    scene.run(150)
    assert [it.at.real for it in scene.items("fallen_trunk") + scene.items("geyser")] == [1.5]


@pytest.mark.parametrize(("past_the_edge", "falls"), [(0.08, False), (0.3, True)])
def test_a_toe_over_the_edge_is_no_fall(past_the_edge, falls):
    scene = Scenario(CLIFF, legend=LEGEND).put(0, 1 + 0.5j).put(1, 6 + past_the_edge + 1.5j)
    assert bool(scene.run(60).seen("teetered")) == falls


@pytest.mark.parametrize(("ground", "stays"), [("open_pit", True), ("sheer_drop", False)])
def test_a_pit_that_will_close_takes_no_crate(ground, stays):
    scene = Scenario("0..p..1", legend={"p": {"ground": ground, "thing": "crate"}})
    assert bool(scene.run(60).things("crate")) == stays
