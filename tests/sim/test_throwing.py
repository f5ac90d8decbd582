import pytest

from brawler.protocol.command import Action, Command
from brawler.protocol.units import ticks
from tests.scenario import Scenario, hold, press, rules_with

RANGE = "....... .0...1. ......."
THROWING = rules_with().combat.throw
SINGLE, RAPID, FAN = (style.damage for style in THROWING.styles.values())
THROW, STYLE = press("throw"), press("style")


def test_a_star_leaves_at_once():
    scene = Scenario().run(1, THROW)
    assert scene.items("star")[0].at.real > scene.at(0).real


def test_the_pouch_holds_a_few_and_regains_them_one_by_one():
    scene = Scenario(rules="classes: {plain: {throw_speed: 20}}").run(30, THROW)
    assert len(scene.seen("threw")) == THROWING.pouch
    assert scene.until("threw", THROW) == ticks(THROWING.refill) - 29
    assert scene.until("threw", THROW) == ticks(THROWING.refill)
    assert scene.run(900).card(0).meters["stars"].value == THROWING.pouch


@pytest.mark.parametrize(
    ("presses", "hits", "cost", "wait"),
    [(0, [SINGLE], 1, 30), (1, [RAPID], 1, 15), (2, [FAN] * 3, 2, 50), (3, [SINGLE], 1, 30)],
)
def test_the_three_styles(presses, hits, cost, wait):
    scene = (
        Scenario("01....", rules="combat: {throw: {pouch: 4}}").run(presses, STYLE).run(1, THROW)
    )
    assert scene.fighter(0).stars == 4 - cost
    assert [hit.damage for hit in scene.run(8).seen("hurt")] == hits
    assert 8 + scene.until("threw", THROW) == wait


def test_a_parried_star_flies_back_and_hurts_its_thrower():
    scene = Scenario(RANGE).run(1, THROW).run(8).run(1, None, press("block")).run(40)
    assert (scene.lost(0), scene.lost(1)) == (SINGLE, 0)
    assert scene.seen("hurt")[0].by_seat == 1


def test_a_blocked_star_just_falls():
    scene = Scenario(RANGE).run(1, THROW, press("block")).run(40, None, hold("block"))
    assert (scene.lost(0), scene.lost(1), len(scene.seen("blocked"))) == (0, 0, 1)


def test_a_star_that_only_grazes_still_hits():
    scene = Scenario(RANGE)
    scene.put(1, scene.at(1) + 0.48j).run(1, press("throw", aim=1)).run(30)
    assert scene.lost(1) == SINGLE


@pytest.mark.parametrize(
    ("picture", "lost"), [("0.... ..... ....1", SINGLE), ("0.. ... ... ..1", 0)]
)
def test_without_aim_a_throw_snaps_to_an_enemy_within_45_degrees(picture, lost):
    assert Scenario(picture).run(1, THROW).run(40).lost(1) == lost


def test_holding_throw_keeps_your_facing():
    throw = frozenset({Action.THROW})
    scene = Scenario().run(1, Command(0j, 0j, throw, throw)).run(45, hold("throw", 1j))
    assert scene.body(0).facing == 1
    assert scene.run(30, Command(1j)).body(0).facing == 1j


def test_a_parry_earns_spirit():
    scene = Scenario("0..1").run(1, press("throw", aim=1)).run(4).run(1, None, press("block"))
    scene.until("parried")
    assert scene.card(1).meters["spirit"].value == 58


def test_a_cut_that_lands_regains_a_star():
    scene = Scenario("01.....").run(1, press("throw", aim=-1)).run(15)
    scene.run(1, press("melee", aim=1)).until("hurt")
    assert scene.fighter(0).stars == THROWING.pouch
