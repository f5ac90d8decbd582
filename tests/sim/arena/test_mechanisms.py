import pytest

from brawler.protocol.command import IDLE, Command
from tests.scenario import Scenario, press

CUT, THROW = press("melee", aim=1), press("throw", aim=1)
SHARP = "classes: {plain: {melee_damage: 40}}"
SEA = {"x": {"ground": "deep_sea"}}


def linked(tile):
    return {"g": {"thing": "gong", "link": "a"}, "h": tile | {"link": "a"}}


@pytest.mark.parametrize("thing", ["hammer", "gate_down", "geyser"])
def test_a_gong_works_what_it_is_linked_to_after_a_warning_and_earns_the_harm(thing):
    scene = Scenario("0..g...h...1", legend=linked({"thing": thing})).put(1, 7.6 + 0.5j)
    scene.run(1, THROW).until("switched")
    assert any(each.danger for each in scene.run(2).frame().entities)
    assert scene.until("hurt") >= 25
    assert scene.seen("hurt")[0].by_seat == 0


def test_a_gong_opens_trapdoors_under_a_rival_and_they_shut_again():
    legend = linked({"ground": "trapdoor_shut"})
    scene = Scenario("0g...hhh...1", legend=legend).put(1, 6.5 + 0.5j).run(1, CUT)
    scene.until("died")
    assert scene.seen("died", by_seat=0, means="arena")
    assert {tile.mark for tile in scene.run(150).frame().tiles} == {"trapdoor"}


def test_a_gong_leaves_other_links_alone():
    legend = linked({"thing": "hammer"}) | {"g": {"thing": "gong", "link": "b"}}
    scene = Scenario("0g.....h...1", legend=legend).put(1, 7.6 + 0.5j).run(1, CUT).run(90)
    assert scene.seen("switched") and not scene.lost(1)


def test_a_raised_gate_bars_the_way_and_sinks_again():
    scene = Scenario("0g.....h..1", legend=linked({"thing": "gate_down"})).run(1, CUT).run(50)
    assert scene.run(60, IDLE, Command(-1)).at(1).real > 8
    assert scene.run(120, IDLE, Command(-1)).at(1).real < 7


def test_a_tree_topples_away_from_the_cut_crushes_and_bridges():
    scene = Scenario("0txx1..", legend=SEA | {"t": "cedar"}, rules=SHARP).run(1, CUT)
    scene.until("ended")
    assert scene.run(1).items("falling_cedar")[0].threat > 3
    scene.until("hurt")
    assert [it.who.seat for it in scene.seen("hurt", by_seat=0)] == [1]
    assert scene.run(45, Command(1)).at(0).real > 3.5
    assert not scene.seen("teetered")


def test_a_struck_log_rolls_over_a_rival_and_can_be_rolled_again():
    scene = Scenario("0l...1..........", legend={"l": "log_pile"}).run(1, CUT).run(90)
    assert scene.seen("hurt", by_seat=0, cause="rolling_log")
    assert scene.items("log_pile")[0].at.real > 6


def test_a_raft_carries_a_fighter_and_a_trap():
    legend = SEA | {"r": {"ground": "deep_sea", "thing": "raft", "travel": 5}}
    scene = Scenario("0.xrxxxxxx.1", legend=legend).put(0, 2.6 + 0.5j)
    scene.add("bear_trap", 4.3 + 0.5j)
    scene.run(260)
    assert scene.at(0).real == pytest.approx(7.6, abs=0.1)
    assert scene.items("bear_trap")[0].at.real == pytest.approx(9.3, abs=0.1)
    assert not scene.seen("teetered")


@pytest.mark.parametrize("screen", [CUT, THROW])
def test_blades_and_stars_go_through_paper(screen):
    scene = Scenario("0s1", legend={"s": "shoji"}).put(0, 0.7 + 0.5j).put(1, 2.3 + 0.5j)
    assert scene.run(1, screen).run(20).lost(1) > 0


def test_a_screen_stops_feet():
    assert Scenario("0s..1", legend={"s": "shoji"}).run(60, Command(1)).at(0).real < 1


PORTALS = {"p": {"thing": "torii", "link": "red"}}


def test_a_star_through_a_portal_hits_a_back():
    scene = Scenario("0.p#####p..1", legend=PORTALS).run(1, THROW).run(40)
    assert scene.seen("hurt", by_seat=0)


def test_a_fighter_comes_out_once_and_at_full_speed():
    scene = Scenario("0.p#####p......1", legend=PORTALS)
    scene.until("teleported", Command(1))
    speed = scene.body(0).velocity
    scene.run(20, Command(1))
    assert len(scene.seen("teleported")) == 1
    assert scene.body(0).velocity == speed and scene.at(0).real > 10
