import pytest

from brawler.sim.combat import statuses
from tests.scenario import Scenario, press, rules_with

CUT = press("melee", aim=1)


def after_a_cut(picture, **choices):
    return Scenario(picture, **choices).run(1, CUT).run(50)


@pytest.mark.parametrize("obstacle", ["#", "R"])
def test_a_wall_or_a_rock_hurts_whoever_is_knocked_into_it(obstacle):
    scene = after_a_cut(f"01{obstacle}")
    assert len(scene.seen("hurt", cause="slam", by_seat=0)) == 1
    assert scene.lost(1) > after_a_cut("01.....").lost(1) + 10


@pytest.mark.parametrize("picture", ["01", "01-"])
def test_an_edge_that_shows_no_wall_does_not(picture):
    assert not after_a_cut(picture).seen("slammed")


def test_a_body_in_the_way_is_hurt_too_and_knocked_on():
    scene = Scenario("01.2....").put(2, 2.7 + 0.5j).run(1, CUT).run(50)
    assert {it.who.seat for it in scene.seen("hurt", cause="slam", by_seat=0)} == {1, 2}
    assert scene.at(2).real > 3


def test_a_flung_body_tears_through_paper():
    scene = after_a_cut("01s....", legend={"s": "shoji"})
    assert scene.seen("struck") and not scene.seen("slammed")


def test_the_fallen_fly_and_break_what_is_in_their_way():
    scene = Scenario("01.X.....")
    scene.vitals(1).health = 1
    scene.run(1, CUT).until("died")
    (body,) = (it for it in scene.run(30).items("ashigaru") if it.pose == "die")
    assert body.at.real > 4
    assert not scene.things("crate")


def test_deaths_are_told_apart_by_their_means():
    def means(picture, command, powerup=None):
        scene = Scenario(picture)
        scene.vitals(1).health = 1
        if powerup:
            scene.give(0, powerup)
        scene.run(1, command).until("died")
        return scene.seen("died")[0].means

    assert means("01...", CUT) == "melee"
    assert means("0...1", press("throw", aim=1)) == "missile"
    assert means("0....1", press("use", aim=1), "explosive_star") == "item"
    assert means("0K.1", CUT) == "arena"


def knocked_at_a_wall(way, status=None):
    scene = Scenario("########## 0......... .......... .........1").put(0, 2 + 1.45j)
    if status:
        statuses.give(scene.world, scene.entity(0), {status: 5})
        scene.run(5)
    scene.body(0).shove = way * 0.6
    return scene.run(12)


def test_sliding_along_a_wall_is_no_slam():
    assert knocked_at_a_wall(-1j).seen("slammed")
    assert not knocked_at_a_wall(0.97 - 0.24j).seen("slammed")


def test_whoever_flies_is_not_slammed():
    flight = min(rules_with().statuses_that["flies"])
    assert not knocked_at_a_wall(-1j, flight).seen("slammed")
