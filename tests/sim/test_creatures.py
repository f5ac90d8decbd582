from brawler.protocol.command import Command
from tests.scenario import Scenario, press

RIGHT = Command(1)


def test_a_wasp_wanders_until_it_sees_someone():
    scene = Scenario("0#..... 1#..w.. .#.....").run(300)
    assert not scene.seen("signalled")
    assert scene.items("wasp")[0].at != 4.5 + 1.5j


def test_a_wasp_signals_charges_stings_and_then_ignores_everyone():
    scene = Scenario("0..w#1")
    scene.until("signalled")
    assert scene.run(25).items("wasp")[0].threat
    assert scene.until("hurt") > 5
    assert scene.lost(0) == 12
    assert scene.until("signalled") >= 6 * 60


def test_a_wasp_charges_straight_so_a_sidestep_beats_it():
    scene = Scenario("......#. ......#. .0..w.#1 ......#. ......#.")
    scene.until("signalled")
    assert scene.run(120, Command(1j)).lost(0) == 0


def test_a_caterpillar_is_slow_and_freezes_whoever_touches_it():
    scene = Scenario("0..c...1").run(30)
    assert 0 < abs(scene.items("caterpillar")[0].at - (3.5 + 0.5j)) < 0.4
    scene.until("afflicted", RIGHT)
    before = scene.at(0)
    assert scene.run(80, press("melee", -1)).at(0) == before
    assert not scene.seen("swung")
    assert scene.run(20, Command(-1)).at(0) != before
