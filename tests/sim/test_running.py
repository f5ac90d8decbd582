import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawler.protocol.command import Command
from brawler.protocol.portable_math import heading
from brawler.sim.physics.motion import is_free
from tests.scenario import Scenario, press

RIGHT = Command(1)


def speed(scene):
    before = scene.at(0)
    return abs(scene.run(1, RIGHT).at(0) - before) * 60


def test_full_speed_comes_on_the_fifth_tick():
    scene = Scenario()
    assert [speed(scene) for _ in range(6)] == pytest.approx([1.2, 2.4, 3.6, 4.8, 6, 6])


def test_water_slows():
    scene = Scenario("0~~~~~~~~1").run(30, RIGHT)
    assert speed(scene) == pytest.approx(6 * 0.55)


@pytest.mark.parametrize("obstacle", "T#")
def test_a_runner_who_clips_a_corner_slides_round_it(obstacle):
    scene = Scenario(f"........1 0..{obstacle}..... .........")
    scene.put(0, scene.at(0) + 0.35j).run(70, RIGHT)
    assert scene.at(0).real > 5


def test_a_wall_stops_a_runner_without_sliding_them_along_it():
    scene = Scenario("...#1 ...#. 0..#. ...#. ...#.").run(90, RIGHT)
    assert scene.at(0) == pytest.approx(2.64 + 2.5j, abs=0.01)


def test_a_dash_lasts_nine_ticks_at_2_7_times_run_speed():
    scene = Scenario()
    start = scene.at(0)
    scene.run(1, press("dash", 1)).run(8)
    assert scene.at(0) - start == pytest.approx(9 * 0.1 * 2.7)
    assert speed(scene) <= 6.001


def test_a_dash_cools_down_for_its_classs_time():
    scene = Scenario().run(1, press("dash"))
    assert scene.until("dashed", press("dash")) == 9 + 48


@pytest.mark.parametrize(("ticks_into_dash", "hurt"), [(0, False), (6, False), (7, True)])
def test_a_dash_is_invulnerable_for_seven_ticks(ticks_into_dash, hurt):
    scene = Scenario()
    if ticks_into_dash:
        scene.run(1, press("dash")).run(ticks_into_dash - 1)
    scene.add("bear_trap", scene.at(0) + 0.27)
    scene.run(1, press("dash"))
    assert bool(scene.lost(0)) == hurt


@pytest.mark.parametrize(("early", "works"), [(6, True), (7, False)])
def test_a_press_waits_six_ticks_for_its_move(early, works):
    scene = Scenario().run(1, press("melee")).run(21 - early).run(1, press("dash")).run(20)
    assert bool(scene.seen("dashed")) == works


def test_fighters_do_not_stand_inside_one_another():
    scene = Scenario()
    scene.put(0, 5 + 3j).put(1, 5 + 3j).run(30)
    assert abs(scene.at(0) - scene.at(1)) > 0.7


@given(st.floats(0, 360))
def test_nothing_passes_a_wall_at_the_highest_speeds(degrees):
    rules = """
    classes: {plain: {move_speed: 15}}
    combat: {dash: {speed: 6, duration: 1}}
    gear: {star: {missile: {speed: 60}}}
    """
    scene = Scenario("....... .#####. .#...#. .#.0.#1 .#...#. .#####. .......", rules=rules)
    way = heading(degrees)
    scene.run(1, press("throw", aim=way)).run(1, press("dash", way))
    scene.body(0).shove = way * 7
    for _ in range(30):
        at = scene.run().at(0)
        assert 2 < at.real < 5
        assert 2 < at.imag < 5
        assert is_free(scene.world, at, 0.35)
    assert abs(scene.seen("ended")[0].who.at - (3.5 + 3.5j)) < 2.2
