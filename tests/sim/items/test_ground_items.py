"""The items that change the ground, or that combine with something."""

import pytest

from brawler.datafile.problem import DataError
from brawler.protocol.command import Command
from brawler.sim.snapshot import restore, save, state_hash
from tests.scenario import Scenario, press, rules_with

USE, LEFT, RIGHT = press("use"), Command(-1), Command(1)
LEGEND = {
    "D": {"ground": "deep_sea"},
    "t": {"ground": "tide_flat"},
    "g": {"thing": "gong", "link": "a"},
    "d": {"ground": "trapdoor_shut", "link": "a"},
}


def using(powerup, picture):
    return Scenario(picture, legend=LEGEND).give(0, powerup).run(1, press("use", aim=1))


def grounds(scene):
    return list(scene.world.arena.ground_map.names[0])


def test_a_runner_slides_on_oil():
    slides = []
    for scene in using("oil_jar", "0...........1").run(40), Scenario("0...........1").run(40):
        scene.run(50, None, LEFT)
        let_go_at = scene.at(1)
        slides.append(abs(scene.run(40).at(1) - let_go_at))
    assert slides[0] > 2 > 0.5 > slides[1]


def test_a_second_press_sends_fire_across_the_oil_and_the_ground_comes_back():
    scene = using("oil_jar", "0..........1").run(40).put(1, 7.9 + 0.5j)
    assert scene.card(0).powerups == ("oil_jar",)
    scene.run(1, USE).run(90)
    assert (scene.lost(1) > 30, scene.card(0).powerups) == (True, ())
    scene.run(150)
    assert [it.by_seat for it in scene.seen("died")] in ([], [0])
    assert set(grounds(scene)) == {"grass"}
    assert not scene.frame().tiles


def test_a_breath_of_sake_lights_oil():
    scene = using("oil_jar", "0.........1").run(40).give(1, "sake_gourd")
    scene.run(1, None, press("use", aim=-1)).run(60, None, Command(aim=-1))
    assert "burning_oil" in grounds(scene)


def test_oil_lies_on_no_water_and_bridges_no_drop():
    scene = using("oil_jar", "0...~.D.....1").run(40)
    assert grounds(scene)[4:7] == ["water", "oil_slick", "deep_sea"]


def test_the_tide_keeps_its_time_under_oil():
    oiled, plain = using("oil_jar", "0..ttttt..1"), Scenario("0..ttttt..1", legend=LEGEND).run()
    oiled.run(60).world.destroy(*oiled.things("oil_wick"))
    plain.run(60)
    assert "oil_slick" in grounds(oiled)
    for ticks in (7 * 60, 60, 5 * 60):
        assert grounds(oiled.run(ticks)) == grounds(plain.run(ticks))


def test_a_trapdoor_opens_under_oil():
    scene = using("oil_jar", "0....d.....1g").run(40)
    scene.run(1, None, press("melee", aim=1)).run(50)
    assert grounds(scene)[5] == "open_trapdoor"


def test_a_rollback_takes_a_cover_off_and_lays_it_again():
    scene = Scenario("0..........1").give(0, "oil_jar")
    before = save(scene.world)
    scene.run(1, press("use", aim=1)).run(40)
    oiled, after, tiles = save(scene.world), state_hash(scene.world), scene.frame().tiles
    restore(scene.world, before)
    assert not scene.frame().tiles
    restore(scene.world, oiled)
    assert (state_hash(scene.world), scene.frame().tiles) == (after, tiles)


def test_a_cover_that_would_never_end_is_refused():
    with pytest.raises(DataError, match="covers needs 'lasts'"):
        rules_with("terrain: {grounds: {tar: {covers: true}}}")


def test_a_solid_ground_stays_even_if_it_is_given_a_time():
    rules = "terrain: {grounds: {wall: {lasts: 0.1, becomes: {time: grass}}}}"
    assert grounds(Scenario("0.#.1 .....", rules=rules).run(20))[2] == "wall"


def test_a_drum_makes_its_own_rain_on_dry_ground():
    scene = using("storm_drum", "0...1.....2").run(70)
    assert [scene.lost(seat) > 0 for seat in range(3)] == [False, True, False]


def test_a_drum_strikes_the_wet_anywhere_even_its_drummer():
    scene = Scenario("0.......#.....1..2 ~.......#.....~...").give(0, "storm_drum")
    scene.put(0, 0.5 + 1.5j).put(1, 14.5 + 1.5j).run(1, press("use", aim=1)).run(70)
    assert {it.who.seat for it in scene.seen("afflicted", status="shocked")} == {0, 1}


def test_a_snow_charm_freezes_whoever_it_hits_and_waders_but_only_chills_the_dry():
    scene = using("snow_charm", "0...1.2. .....~3.").put(3, 5.5 + 1.5j).run(30)
    held = ["frozen" in scene.vitals(seat).statuses for seat in range(4)]
    assert held == [False, True, False, True]
    assert "chilled" in scene.vitals(2).statuses


def test_a_snow_charm_bridges_the_sea_for_a_while_and_warns_before_it_thaws():
    scene = using("snow_charm", "0...DDDD.......1").run(30).run(120, RIGHT)
    assert (scene.at(0).real > 8, scene.lost(0)) == (True, 0)
    scene.run(4 * 60 + 10)
    assert grounds(scene)[5] == "thawing_rime"
    assert scene.world.arena.peril(5.5 + 0.5j) > 2
    assert grounds(scene.run(80))[3:9] == ["grass", *["deep_sea"] * 4, "grass"]


def test_honey_brings_its_own_wasps_which_spare_its_thrower():
    scene = using("honey_pot", "......... " * 3 + "0...1..2. " + "......... " * 3).run(120)
    stung = [it.who.seat for it in scene.seen("hurt", cause="honey_wasp")]
    assert stung.count(1) >= 3
    assert 0 not in stung


def test_honey_draws_a_wild_wasp_from_afar_and_water_washes_it_off():
    scene = Scenario("0..1~.............w").give(0, "honey_pot").run(1, press("use", aim=1))
    for wasp in scene.run(20).things("honey_wasp"):
        scene.world.destroy(wasp)
    scene.run(280)
    assert scene.seen("hurt", cause="wasp")
    assert "honeyed" in scene.vitals(1).statuses
    assert "honeyed" not in scene.put(1, 4.5 + 0.5j).run(2).vitals(1).statuses


PIT = "......... ..0....1. ........."


def test_a_covered_pit_spares_its_digger_and_swallows_a_foe():
    scene = using("spade", PIT).run(20, RIGHT).run(40, LEFT)
    assert not scene.seen("trap_sprung")
    scene.until("trap_sprung", None, LEFT)
    scene.run(60)
    assert [(it.who.seat, it.by_seat) for it in scene.seen("died")] == [(1, 0)]
    assert "open_pit" not in scene.run(4 * 60).world.arena.ground_map.names[1]


def test_a_quick_dash_gets_out_of_a_pit():
    scene = using("spade", PIT).run(40, LEFT)
    scene.until("trap_sprung", None, LEFT)
    scene.run(15).run(1, None, press("dash", 1)).run(60)
    assert not scene.seen("died")


def test_a_pit_takes_none_of_the_arenas_things():
    scene = using("spade", "...g..... ..0....1. .........").run(40, LEFT)
    scene.world.bodies[scene.things("covered_pit")[0]].at = 3.5 + 1.4j
    scene.until("trap_sprung", None, LEFT)
    assert scene.run(30).world.arena.ground_map.names[0][3] == "open_pit"
    assert scene.things("gong")
