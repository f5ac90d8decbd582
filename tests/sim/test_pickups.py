import math

import pytest

from brawler.protocol.command import Command
from brawler.sim.export.perception import PerceptionBuilder
from tests.scenario import Scenario, press, rules_with

RIGHT = Command(1)
BITE = rules_with().things["bear_trap"].trap.effects.hit.damage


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
    assert scene.lost(1) == BITE
    assert scene.run(20, None, RIGHT).at(1) != before


def test_a_trap_arms_once_its_owner_steps_clear():
    scene = Scenario().give(0, "bear_trap").run(1, press("use")).run(120)
    assert not scene.seen("trap_sprung")
    scene.run(20, RIGHT).until("trap_sprung", Command(-1))
    assert scene.lost(0) == BITE


def test_powerups_come_in_proportion_to_the_head_count():
    def lying_after(seconds, fighters):
        picture = "01234567"[:fighters].ljust(12, ".") + " ............ PPPPPPPPPPPP"
        rules = "match: {powerups: {most: 3, every: {least: 2, most: 2}}}"
        return len(Scenario(picture, rules=rules).run(seconds * 60).world.pickups)

    assert [lying_after(4, fighters) for fighters in (2, 4, 8)] == [1, 2, 3]
    assert [lying_after(15, fighters) for fighters in (2, 4, 8)] == [2, 3, 6]
