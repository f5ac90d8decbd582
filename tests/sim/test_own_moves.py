"""The Rikishi, the Kitsune and the Yumi, whose basic moves are their own."""

from brawler.protocol.command import Action, Command
from brawler.sim.export.perception import PerceptionBuilder
from tests.scenario import Scenario, hold, press

GRAB, UP = press("melee", aim=1), Command(-1j)
YARD = "......... " * 6 + "...01.... " + "......... " * 2
DRAW = Command(aim=1, pressed=frozenset({Action.THROW}), held=frozenset({Action.THROW}))


def sees(scene, seat):
    return PerceptionBuilder(scene.world).perceive(scene.entity(seat))


def test_a_grab_goes_through_a_guard_and_throws_the_way_of_the_stick():
    scene = Scenario(YARD, "rikishi").run(1, GRAB, press("block"))
    scene.until("grabbed", None, hold("block"), limit=20)
    scene.run(5, UP, press("dash", 1))
    assert [it.pose for it in scene.frame().entities] == ["lift", "carried"]
    scene.until("hurled", UP)
    thrown_from = scene.at(0)
    way = scene.run(40).at(1) - thrown_from
    assert way.imag < -4
    assert abs(way.real) < 0.3
    assert scene.lost(1) > 0


def test_a_throw_over_a_drop_is_the_throwers_kill():
    scene = Scenario("VVVVV..01....", "rikishi", legend={"V": {"ground": "sheer_drop"}})
    scene.run(1, GRAB).until("grabbed")
    scene.until("hurled", Command(aim=-1))
    assert [it.by_seat for it in scene.run(60).seen("died")] == [0]


def test_a_dash_escapes_a_grab_and_a_friends_cut_breaks_one():
    scene = Scenario(YARD, "rikishi").run(1, GRAB).run(6).run(1, None, press("dash", 1)).run(30)
    assert not scene.seen("grabbed")
    scene = Scenario("..201....", "rikishi")
    scene.run(1, GRAB).until("grabbed")
    scene.run(1, None, None, press("melee", aim=1)).run(60)
    assert not scene.seen("hurled")
    assert not scene.seen("hurt", cause="grab")
    assert not scene.fighter(1).stop


def test_a_rikishi_hurls_a_crate_and_a_barrel():
    for prop, cause in ("X", "flying_crate"), ("K", "explosion"):
        scene = Scenario(f"1.....0{prop}.", "rikishi").run(1, GRAB)
        scene.until("grabbed")
        scene.run(70, Command(aim=-1))
        assert [(it.who.seat, it.by_seat) for it in scene.seen("hurt", cause=cause)] == [(1, 0)]


def test_a_crate_is_not_broken_on_the_wall_at_its_throwers_side():
    scene = Scenario("######### 1.....0X.", "rikishi").run(20, UP).run(1, GRAB)
    scene.until("grabbed")
    assert scene.run(70, Command(aim=-1 + 0.03j)).seen("hurt", cause="flying_crate")


def test_salt_slows_but_hardly_hurts():
    scene = Scenario("0..1", "rikishi").run(1, press("throw")).run(20)
    assert "salted" in scene.vitals(1).statuses
    assert scene.lost(1) <= 12


def test_a_stomp_bounces_fighters_and_crates_outward():
    scene = Scenario("........1.0.X.......2", "rikishi")
    scene.fighter(0).spirit = 100
    scene.run(1, press("special")).run(100)
    assert scene.at(1).real < 5
    assert [it.who.seat for it in scene.seen("hurt", cause="flying_crate")] == [2]


def decoyed(picture="......0.........1"):
    return Scenario(picture, "kitsune").run(1, press("dash", -1)).run(30)


def test_a_decoy_looks_just_like_her_and_goes_for_the_enemy():
    scene = decoyed()
    her, decoy = sorted(scene.items("kitsune_trickster"), key=lambda it: it.at.real)
    assert (her.id, decoy.seat, decoy.pose) == (scene.entity(0), 0, "run")
    assert decoy.at.real > 7
    one, other = sees(scene, 1).enemies
    assert (one.entity, one.class_id, one.health) == (other.entity, other.class_id, other.health)


def test_a_second_dash_swaps_her_with_it_once_and_tells_nobody():
    scene = decoyed()
    was, told = scene.at(0), len(scene.events)
    scene.run(1, press("dash"))
    assert scene.at(0).real > 7
    assert abs(scene.world.bodies[scene.things("fox_double")[0]].at - was) < 0.2
    assert scene.events[told:] == []
    assert scene.run(5).run(1, press("dash")).at(0).real > 7


def test_whoever_cuts_the_decoy_is_burnt_by_foxfire():
    scene = decoyed("......0...1")
    scene.run(1, None, press("melee", aim=-1)).run(20)
    assert not scene.things("fox_double")
    assert (scene.lost(0), scene.lost(1) > 0) == (0, True)


def disguised(picture, **choices):
    scene = Scenario(picture, "kitsune", "samurai", **choices)
    scene.fighter(0).spirit = 100
    return scene.run(1, press("special")).run(15)


def test_she_takes_a_rivals_looks_colour_and_place_and_fools_its_teammate():
    scene = disguised("0...1.....2", teams=(1, 2, 2))
    assert [it.seat for it in scene.items("samurai")] == [1, 1]
    assert (scene.at(0).real, scene.at(1).real) == (4.5, 0.5)
    assert (len(sees(scene, 1).enemies), len(sees(scene, 2).enemies)) == (1, 0)


def test_her_cut_from_a_disguise_is_an_ambush_and_ends_it():
    scene = disguised("..01..").run(1, press("melee", aim=-1)).run(20)
    assert scene.seen("ambushed")
    assert len(scene.items("samurai")) == 1


def test_water_ends_her_disguise_and_her_decoys():
    scene = disguised("0...1~~~~~~").run(30, Command(1))
    assert len(scene.items("samurai")) == 1
    assert not scene.run(1, press("dash", 1)).run(2).things("fox_double")


def shot(picture, ticks):
    return Scenario(picture, "yumi").run(1, DRAW).run(ticks, hold("throw", aim=1)).run(45)


def test_only_a_full_draw_pins_and_only_to_something():
    tap, full, open_ground = shot("0....1.#", 2), shot("0....1.#", 60), shot("0....1.......", 60)
    assert [bool(it.seen("pinned")) for it in (tap, full, open_ground)] == [False, True, False]
    assert open_ground.lost(1) > 1.8 * tap.lost(1) > 0
    stuck_at = full.at(1)
    assert stuck_at.real > 6.5
    assert full.run(20, None, Command(-1)).at(1) == stuck_at


def test_a_tripline_trips_a_foe_anywhere_along_it_but_not_its_archer():
    scene = Scenario("....1...... ........... 0.......... ...........", "yumi")
    scene.fighter(0).spirit = 100
    scene.run(1, press("special", aim=1)).run(40).run(20, Command(1))
    assert scene.items("tripline")[0].tether == 0.5 + 2.5j
    assert sees(scene, 1).lines
    scene.run(30, None, Command(1j))
    assert (scene.lost(0), "tripped" in scene.vitals(1).statuses) == (0, True)


def test_her_melee_only_shoves():
    scene = Scenario("01........", "yumi").run(1, GRAB).run(40)
    assert scene.at(1).real > 4
    assert scene.lost(1) < 15
