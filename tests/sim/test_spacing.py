"""Fighters keep enough room to be told apart."""

from itertools import combinations

import pytest

from brawler.protocol.command import Command
from brawler.protocol.units import unit
from brawler.sim.invariants import faults_in
from tests.scenario import Scenario, press

PAIR = "........\n...01...\n........"
DRAWN_WIDTH = 0.9


@pytest.mark.parametrize("teams", [None, (1, 1)])
def test_two_who_run_at_each_other_stop_a_body_apart(teams):
    scene = Scenario(PAIR, teams=teams)
    for _ in range(40):
        assert abs(scene.run(1, Command(1), Command(-1)).at(1) - scene.at(0)) > DRAWN_WIDTH


def test_two_on_one_spot_part_evenly_and_come_to_rest():
    scene = Scenario(PAIR).put(0, 4 + 1.5j).put(1, 4 + 1.5j).run(10)
    left, right = scene.at(0), scene.at(1)
    assert abs(left - right) > 1
    assert (left + right) / 2 == pytest.approx(4 + 1.5j)
    assert (scene.run(30).at(0), scene.at(1)) == (left, right)


def test_a_crowd_that_presses_into_a_corner_stays_out_of_the_walls():
    scene = Scenario("#######\n#0123..\n#4567..\n#......\n#......")
    for _ in range(90):
        scene.run(1, *[Command(unit(1 + 1j - scene.at(seat))) for seat in range(8)])
        assert faults_in(scene.world) == []


def test_eight_who_run_for_one_spot_do_not_stack():
    scene = Scenario(".......\n.......\n.0123..\n.4567..\n.......\n.......")
    for _ in range(90):
        scene.run(1, *[Command(unit(3 + 3j - scene.at(seat))) for seat in range(8)])
    assert min(abs(scene.at(a) - scene.at(b)) for a, b in combinations(range(8), 2)) > 0.75


def test_a_dash_passes_through():
    scene = Scenario(PAIR).put(0, 3.3 + 1.5j).run(1, press("dash", 1)).run(7, Command(1))
    assert scene.at(1) == 4.5 + 1.5j
    assert scene.at(0).real > 5


def test_nobody_makes_room_for_a_hidden_fighter():
    scene = Scenario(PAIR).put(0, 1.5 + 1.5j).give(1, "camouflage")
    scene.run(1, None, press("use")).run(5).put(0, 3.7 + 1.5j).run(10)
    assert (scene.at(0), scene.at(1)) == (3.7 + 1.5j, 4.5 + 1.5j)


def test_every_blade_reaches_across_the_room():
    for name in Scenario(PAIR).rules.classes:
        scene = Scenario(PAIR, name, "plain").run(10)
        assert scene.run(1, press("melee", aim=1)).run(40).lost(1) > 0, name
