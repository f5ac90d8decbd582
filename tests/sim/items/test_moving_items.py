"""The items that move people."""

from brawler.protocol.command import Command
from tests.scenario import Scenario, press

USE, LEFT = press("use"), Command(-1)
DROP = {"V": {"ground": "sheer_drop"}}


def using(powerup, picture, **choices):
    return Scenario(picture, **choices).give(0, powerup).run(1, press("use", aim=1))


def test_a_grapnel_hauls_a_foe_in_dazed_and_leaves_its_thrower_be():
    scene = using("grapnel", "0......1..").run(22)
    assert scene.items("ashigaru")[1].tether == scene.at(0)
    scene.run(23)
    assert abs(scene.at(1) - scene.at(0)) < 1.5
    assert "stunned" in scene.vitals(1).statuses
    assert scene.at(0).real < 1


def test_a_grapnel_in_a_prop_carries_its_thrower_over_a_drop():
    scene = using("grapnel", "0VVVVV..R..1", legend=DROP).run(5)
    assert scene.items("grapnel")[0].tether == scene.at(0)
    scene.run(90)
    assert (6 < scene.at(0).real < 8, scene.lost(0)) == (True, 0)


def test_a_war_fan_blows_through_a_guard_twice():
    scene = using("war_fan", "0..1..........")
    scene.run(50, None, press("block"))
    assert scene.at(1).real > 7
    assert scene.card(0).powerups == ("war_fan",)
    assert scene.run(1, USE).card(0).powerups == ()


def test_a_war_fan_sends_stars_back():
    scene = Scenario("0........1").give(0, "war_fan").run(1, None, press("throw")).run(12)
    scene.run(1, press("use", aim=1)).run(90)
    assert (scene.lost(0), scene.lost(1) > 0) == (0, True)


def test_a_war_fan_blows_fire_and_barrels_at_a_foe_beyond_its_own_reach():
    for thing, cause in ("fire", "blown_fire"), ("barrel", "explosion"):
        scene = Scenario("0......1..").give(0, "war_fan")
        scene.add(thing, 3.5 + 0.5j)
        scene.run(1, press("use", aim=1)).run(80)
        assert [it.by_seat for it in scene.seen("hurt", cause=cause)] == [0]


def test_a_log_takes_one_blow_and_its_owner_is_behind_the_attacker():
    scene = using("substitution_log", "..01....").run(30)
    scene.run(1, None, press("melee")).run(14)
    assert (scene.lost(0), len(scene.items("log_double"))) == (0, 1)
    assert scene.at(0).real > scene.at(1).real
    assert "stunned" in scene.vitals(1).statuses
    scene.run(60).run(1, None, press("melee", aim=1)).run(20)
    assert scene.lost(0) > 0


def test_a_matchlock_warns_roots_and_then_kills_all_in_line():
    scene = using("matchlock", "0....1....2").run(50, Command(1))
    assert (scene.at(0).real, scene.seen("hurt")) == (0.5, [])
    assert scene.items("ashigaru")[0].threat > 10
    scene.run(30)
    assert [(it.by_seat, it.means) for it in scene.seen("died")] == [(0, "item")] * 2


def test_a_matchlock_cannot_follow_a_foe_who_is_close():
    scene = using("matchlock", "0.1. .... .... .... .... .... ....").run(45)
    scene.run(1, None, press("dash", 1j))
    for _ in range(40):
        scene.run(1, Command(aim=scene.at(1) - scene.at(0)), Command(1j))
    assert scene.seen("appeared", thing="musket_ball")
    assert scene.lost(1) == 0


def test_a_kanabo_bowls_one_foe_into_another_three_times():
    scene = using("kanabo", "0.1..2.........").run(60)
    assert {it.who.seat for it in scene.seen("hurt", cause="slam")} == {1, 2}
    assert scene.run(1, USE).run(60).card(0).powerups == ("kanabo",)
    assert scene.run(1, USE).card(0).powerups == ()


def test_a_marked_kunai_waits_and_then_brings_its_thrower_with_a_slash():
    scene = using("marked_kunai", "0.VVVV..R.. .......1...", legend=DROP).run(120)
    assert (scene.at(0).real, scene.card(0).powerups) == (0.5, ("marked_kunai",))
    scene.run(1, USE).run(2)
    assert scene.at(0).real > 6
    assert (scene.lost(0), scene.lost(1) > 0, scene.card(0).powerups) == (0, True, ())


def test_a_kunai_that_is_forgotten_moves_nobody():
    scene = using("marked_kunai", "0..........1").run(600)
    assert (scene.at(0).real, scene.card(0).powerups) == (0.5, ())


def test_a_firework_crosses_a_drop_and_bursts_on_a_foe():
    scene = using("firework", "0.VVVVV...1....", legend=DROP)
    scene.until("blasted", limit=70)
    scene.run(30)
    assert (scene.lost(0), scene.lost(1) > 30) == (0, True)
    assert 8 < scene.at(0).real < 11


def test_a_firework_barely_steers_and_a_press_gets_off():
    scene = using("firework", "." * 20 + " " + "0..................1").run(20, LEFT)
    assert scene.at(0).real > 3.5
    scene.run(1, USE).run(2)
    assert scene.seen("blasted")
    assert not scene.body(0).aloft


def test_bamboo_launches_a_foe_then_stands_as_a_wall_and_withers():
    scene = using("bamboo_seeds", "......... ......... 0...1.... ......... .........").run(45)
    assert scene.body(1).aloft
    assert len(scene.things("bamboo_wall")) == 5
    scene.run(60).put(1, 7.5 + 2.5j).run(60, None, LEFT)
    assert scene.at(1).real > 4.5
    assert not scene.run(7 * 60).things("bamboo_wall")


def test_sake_makes_its_drinker_reel_and_burn_what_is_ahead():
    scene = using("sake_gourd", "........ ........ ..0..1.. ........ ........")
    places = [scene.run(1, Command(aim=1)).at(0) for _ in range(90)]
    assert max(abs(at - places[0]) for at in places) > 0.8
    assert "burning" in scene.vitals(1).statuses
    assert scene.lost(0) == 0


def test_a_mod_that_is_older_than_an_item_keeps_its_own_namesakes():
    mod = """
        hazards: {grapnel: {name: Hook, look: rock, radius: 0.4, blocks: [feet]}}
        statuses: {drunk: {name: Merry, modifiers: {move_speed: 0.5}}}
        powerups: {spade: {name: Trowel, icon: mine, use: {spawn: {thing: grapnel, ahead: 2}}}}
    """
    scene = using("spade", "0......1", rules=mod).run(30)
    assert [it.at for it in scene.items("rock")] == [2.5 + 0.5j]
