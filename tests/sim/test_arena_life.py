import math

import pytest

from brawler.protocol.command import Command
from brawler.sim.export.perception import PerceptionBuilder
from tests.scenario import Scenario, press

RIGHT = Command(1)


def test_a_tree_crumbles_in_stages_then_falls_and_stops_blocking():
    rules = "props: {pine: {health: 100, stages: [0.8, 0.6, 0.3]}}"
    scene = Scenario("####### 0T....1 #######", rules=rules).run(60, RIGHT)
    assert scene.at(0).real < 1
    stages = []
    for _ in range(3):
        scene.until("struck", press("melee"))
        stages.append(scene.items("pine")[0].stage)
    assert stages == [event.stage for event in scene.seen("crumbled")] == [1, 2, 3]
    scene.until("ended", press("melee"))
    assert scene.run(60, RIGHT).at(0).real > 3
    assert scene.items("pine")[0].pose == "die"


def test_a_tree_stops_stars():
    scene = Scenario("0.T.1").run(1, press("throw")).run(40)
    assert (scene.lost(1), len(scene.seen("struck"))) == (0, 1)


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


def test_a_powerup_is_announced_then_held_then_used():
    scene = Scenario("0P.....1", rules="match: {powerups: {most: 1}}")
    scene.put(0, 1.5 + 0.5j).until("powerup_appeared")
    assert scene.until("powerup_taken") == 72
    scene.until("powerup_appeared")
    assert len(scene.run(100).card(0).powerups) == 1
    assert len(scene.seen("powerup_taken")) == 1
    assert scene.run(1, press("use")).seen("powerup_used")


@pytest.mark.parametrize("seed", range(6))
def test_smoke_covers_an_eighth_to_a_quarter_of_the_screen_for_3_to_8_seconds(seed):
    scene = Scenario(seed=seed).give(0, "smoke_grenade").run(1, press("use"))
    scene.until("ended")
    assert 1 / 8 <= math.pi * scene.items("smoke")[0].radius ** 2 / (32 * 18) <= 1 / 4
    assert 3 * 60 <= scene.until("ended") <= 8 * 60


def test_smoke_hides_a_fighter_from_players_and_from_bots():
    scene = Scenario().give(0, "smoke_grenade")
    assert PerceptionBuilder(scene.world).perceive(scene.entity(1)).enemies
    scene.run(1, press("use")).run(40)
    assert not PerceptionBuilder(scene.world).perceive(scene.entity(1)).enemies
    assert [item.visibility for item in scene.items("ashigaru")] == [0, 1]


def test_a_bear_trap_bites_and_holds():
    scene = Scenario("...0..1").give(0, "bear_trap").run(1, press("use")).run(40, Command(-1))
    scene.until("trap_sprung", None, Command(-1))
    before = scene.at(1)
    assert scene.run(80, None, press("dash", -1)).at(1) == before
    assert scene.lost(1) == 20
    assert scene.run(20, None, RIGHT).at(1) != before


def test_a_trap_arms_once_its_owner_steps_clear():
    scene = Scenario().give(0, "bear_trap").run(1, press("use")).run(120)
    assert not scene.seen("trap_sprung")
    scene.run(20, RIGHT).until("trap_sprung", Command(-1))
    assert scene.lost(0) == 20
