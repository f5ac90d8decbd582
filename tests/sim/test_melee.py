import pytest

from brawler.protocol.command import Command
from tests.scenario import Scenario, hold, press

DUEL = "........ ...01... ........"
SWING = press("melee")


def test_the_blade_lands_after_eight_ticks_for_the_classs_damage():
    scene = Scenario(DUEL).run(1, SWING)
    assert scene.until("hurt") == 8
    assert scene.run(60).lost(1) == 25


def test_the_next_swing_waits_for_fourteen_ticks_of_recovery():
    scene = Scenario()
    scene.until("swung", SWING)
    assert scene.until("swung", SWING) == 14 + 8


def test_a_swing_cuts_its_arc_and_nothing_behind_or_beyond():
    scene = Scenario("..2..... .10..3.. ..4.....")
    scene.put(2, scene.at(0) + 0.8 - 0.8j).put(4, scene.at(0) + 0.8 + 0.8j)
    scene.run(1, press("melee", aim=1)).run(30)
    assert [scene.lost(seat) for seat in (1, 2, 3, 4)] == [0, 25, 0, 25]


def test_a_blade_does_not_cut_through_a_wall():
    scene = Scenario("0#1", rules="strikes: {katana: {reach: 3}}").run(1, SWING).run(30)
    assert scene.lost(1) == 0


@pytest.mark.parametrize(("reeling", "tiles"), [(0, 2), (1, 2.5)])
def test_a_hit_knocks_back_and_the_wounded_fly_farther(reeling, tiles):
    rules = f"combat: {{reeling: {reeling}}}\nstrikes: {{katana: {{hit: {{knockback: 2}}}}}}"
    scene = Scenario(DUEL, rules=rules)
    scene.put(0, scene.at(1) - 1.4).run(1, SWING).run(60)
    assert scene.at(1).real - 4.5 == pytest.approx(tiles, abs=0.05)


@pytest.mark.parametrize(("damage", "frozen"), [(1, 3), (25, 6), (90, 8)])
def test_hit_stop_freezes_those_two_fighters_only(damage, frozen):
    rules = f"classes: {{plain: {{melee_damage: {damage}}}}}"
    scene = Scenario("...01.... ......... ......... 2........", rules=rules)
    scene.until("hurt", SWING)
    before = [scene.at(seat) for seat in range(3)]
    scene.run(frozen, *[Command(1)] * 3)
    assert [scene.at(seat) == before[seat] for seat in range(3)] == [True, True, False]
    scene.run(1, *[Command(1)] * 3)
    assert scene.at(0) != before[0]
    assert scene.at(1) != before[1]


@pytest.mark.parametrize("late", [0, 3])
def test_swings_that_meet_clash(late):
    scene = Scenario(DUEL).run(late, SWING).run(1, SWING, SWING).run(20)
    assert len(scene.seen("clashed")) == 1
    assert (scene.lost(0), scene.lost(1)) == (0, 0)
    assert abs(scene.at(0) - scene.at(1)) > 2


def test_a_much_later_swing_is_cut_short():
    scene = Scenario(DUEL).run(5, SWING).run(1, None, SWING).run(40)
    assert (scene.lost(0), scene.lost(1)) == (0, 25)


def test_armour_removes_its_percentage():
    scene = Scenario(DUEL, rules="classes: {plain: {armor: 40}}").run(1, SWING).run(20)
    assert scene.lost(1) == 15


def test_teammates_are_not_cut():
    scene = Scenario("01...2", teams=(1, 1, 2)).run(1, SWING).run(20)
    assert scene.lost(1) == 0


@pytest.mark.parametrize(
    ("guard_age", "outcome"), [(7, "parried"), (8, "blocked"), (29, "blocked"), (30, "hurt")]
)
def test_a_guard_parries_for_eight_ticks_and_blocks_for_half_a_second(guard_age, outcome):
    scene = Scenario(DUEL)
    for tick in range(41):
        guard = press("block") if tick == 40 - guard_age else hold("block")
        scene.run(1, SWING if tick == 32 else None, guard)
    assert [kind for kind in ("parried", "blocked", "hurt") if scene.seen(kind)] == [outcome]


def test_a_parried_swordsman_staggers():
    scene = Scenario(DUEL).run(4, SWING).run(1, None, press("block"))
    scene.until("parried")
    before = scene.at(0)
    scene.run(30, press("melee", -1))
    assert scene.at(0) == before
    assert len(scene.seen("swung")) == 1


def test_a_guard_covers_only_the_front():
    scene = Scenario(DUEL).run(1, SWING, press("block", aim=1)).run(10, None, hold("block", aim=1))
    assert scene.lost(1) == 25


def test_a_guard_turns_to_the_nearest_threat():
    scene = Scenario(DUEL)
    scene.body(1).facing = 1j
    scene.run(1, SWING, press("block")).run(10, None, hold("block"))
    assert scene.seen("blocked")


def test_a_guard_cools_down_once_it_drops():
    scene = Scenario().run(1, press("block"))
    assert scene.until("guarded", press("block")) == 8 + 48


def test_the_card_shows_how_much_of_a_cooldown_is_left():
    scene = Scenario()
    assert scene.card(0).meters["dash"].fraction == 1
    scene.run(1, press("dash")).run(9 + 24)
    assert scene.card(0).meters["dash"].fraction == pytest.approx(0.5)
    assert scene.card(0).meters["block"].fraction == 1
