import pytest

from brawler.protocol.command import Command
from tests.scenario import FIELD, Scenario, hold, press, rules_with

USE, LEFT, RIGHT = press("use"), Command(-1), Command(1)
THINGS = rules_with().things


def blast_of(thing):
    return THINGS[thing].on_end.blast.hit.damage


BLAST = blast_of("explosion")


def using(powerup, picture=FIELD):
    return Scenario(picture).give(0, powerup).run(1, press("use", aim=1))


def test_a_charge_waits_for_the_second_press():
    scene = using("explosive_charge", ".....01.").run(300, LEFT)
    assert (scene.lost(1), scene.card(0).powerups) == (0, ("explosive_charge",))
    scene.run(1, USE).run()
    assert (scene.lost(0), scene.lost(1), scene.card(0).powerups) == (
        0,
        blast_of("great_explosion"),
        (),
    )


def test_a_mine_goes_off_under_the_next_fighter():
    scene = using("mine", ".....0...1").run(60, LEFT)
    scene.until("blasted", None, LEFT)
    assert (scene.lost(0), scene.lost(1)) == (0, BLAST)


def test_an_explosive_star_is_the_same_blast_thrown():
    scene = using("explosive_star", "0....1 .....2")
    scene.until("blasted")
    assert [scene.lost(seat) for seat in range(3)] == [0, BLAST, BLAST]


def test_a_blast_hurts_its_maker_but_not_through_a_wall():
    scene = using("explosive_star", "0#1")
    scene.until("blasted")
    assert (scene.lost(0), scene.lost(1)) == (BLAST, 0)


def test_blasts_set_off_other_blasts():
    scene = using("explosive_star", "0....K.K.K1")
    scene.add("mine", 8.5 + 0.5j)
    assert len(scene.run(200).seen("blasted")) == 5
    assert scene.seen("hurt")[-1].by_seat == 0


def test_a_boomerang_hits_hard_returns_and_can_be_thrown_again():
    scene = using("boomerang", "0...1...........")
    assert scene.card(0).powerups == ()
    scene.until("caught")
    assert [hit.damage for hit in scene.seen("hurt")] == [
        THINGS["boomerang"].missile.hit.damage
    ] * 2
    assert scene.run(1, USE).things("boomerang")


def test_a_boomerang_can_be_steered_a_little():
    scene = using("boomerang").run(40, Command(aim=1j))
    assert 0.5 < scene.items("boomerang")[0].at.imag - 3.5 < 2.5


@pytest.mark.parametrize("ending", ["attack", "hit"])
def test_camouflage_is_a_prop_of_this_arena_until_you_attack_or_are_hit(ending):
    scene = using("camouflage", "0...1 ....X").run(30, RIGHT)
    assert [item.at for item in scene.items("crate")] == [4.5 + 1.5j, scene.at(0)]
    assert scene.items("ashigaru")[0].visibility == 0
    scene.run(1, press("melee")) if ending == "attack" else scene.wound(0, 1).run()
    assert len(scene.items("crate")) == 1
    assert scene.items("ashigaru")[0].visibility == 1


def test_camouflage_vanishes_where_no_prop_fits():
    scene = using("camouflage", "0~~~~1 .....X").run(30, RIGHT)
    assert len(scene.items("crate")) == 1
    assert scene.items("ashigaru")[0].visibility == 0


def test_caltrops_slow_both_movement_and_attacks():
    scene = using("caltrops", ".....0...1").run(60, LEFT)
    scene.until("hurt", None, LEFT)
    before = scene.run(10, None, RIGHT).at(1)
    assert abs(scene.run(1, None, RIGHT).at(1) - before) * 60 == pytest.approx(6 * 0.55)
    assert scene.lost(1) == THINGS["caltrops"].trap.effects.hit.damage
    scene.until("threw", None, press("throw", aim=1))
    assert scene.until("threw", None, press("throw", aim=1)) == 50
    scene.until("swung", None, press("melee"))
    assert scene.until("swung", None, press("melee")) > 30


def test_an_arrow_strike_is_steered_and_then_called():
    scene = using("arrow_strike")
    start = scene.at(0)
    scene.run(98, RIGHT)
    assert (scene.at(0), scene.lost(1)) == (start, 0)
    assert scene.run(1, USE).run(25).lost(1) == 0
    assert {hurt.who.seat for hurt in scene.run(60).seen("hurt")} == {1}


def test_aikido_goes_through_a_block_and_knocks_out():
    scene = Scenario("01...").give(0, "aikido").run(1, USE, press("block"))
    scene.run(10, None, hold("block"))
    assert "stunned" in scene.vitals(1).statuses


@pytest.mark.parametrize(("option", "seat"), [("after_combo: 3", 0), ("after_damage: 75", 1)])
def test_powerups_can_be_earned(option, seat):
    scene = Scenario("0...1", rules=f"match: {{powerups: {{{option}}}}}")
    for hits in range(1, 4):
        scene.until("hurt", press("throw"))
        assert bool(scene.card(seat).powerups) == (hits == 3)
    assert not scene.card(1 - seat).powerups
