import pytest

from brawler.protocol.command import Command
from brawler.protocol.units import ticks
from brawler.sim.combat import statuses
from tests.scenario import Scenario, press

RIGHT = Command(1)
LOG = ".~~~~~~.. 0======.1 .~~~~~~.."


def alight(scene, seat=0, seconds=3):
    statuses.give(scene.world, scene.entity(seat), {"burning": seconds})
    return scene


def test_a_log_is_crossed_at_full_speed_along_its_centre():
    scene = Scenario(LOG).run(62, RIGHT)
    assert scene.at(0) == pytest.approx(6.5 + 1.5j)


def test_a_log_pushes_off_whoever_strays():
    scene = Scenario(LOG).put(0, 0.5 + 1.75j).run(40, RIGHT)
    assert scene.seen("slipped")
    assert "wet" in scene.vitals(0).statuses


def test_a_trip_wire_rings_and_then_arrows_rain_on_that_quarter():
    scene = Scenario("0./" + "." * 13 + " " + ("." * 16 + " ") * 6 + "." * 15 + "1")
    scene.until("trap_sprung", RIGHT)
    assert not scene.run(40).seen("blasted")
    landings = [blast.who.at for blast in scene.run(100).seen("blasted")]
    assert len(landings) == 44
    assert all(at.real <= 8 and at.imag <= 4 for at in landings)
    assert {hurt.who.seat for hurt in scene.seen("hurt")} == {0}


def test_a_spike_trap_catches_a_runner_but_not_a_dash():
    assert Scenario("0.^......1").run(5, RIGHT).run(60, press("dash", 1)).lost(0) == 0
    assert Scenario("0.^......1").run(60, RIGHT).lost(0) > 0
    scene = Scenario("0.^......1").put(0, 2.5 + 0.5j)
    assert scene.until("trap_sprung") == ticks(scene.rules.things["spike_trap"].trap.pressure) + 1


@pytest.mark.parametrize(("nest", "creature"), [("hive", "wasp"), ("cocoon", "caterpillar")])
def test_a_creature_can_be_killed_and_comes_back_from_its_nest(nest, creature):
    scene = Scenario("......#. 0..N..#1 ......#.", legend={"N": nest}).run(2)
    (first,) = scene.things(creature)
    scene.put(0, scene.world.bodies[first].at - 1.2).run(1, press("melee", aim=1)).run(10)
    assert not scene.things(creature)
    assert -10 < scene.until("hatched") - ticks(scene.rules.things[nest].nest.after) <= 0


@pytest.mark.parametrize("symbol", "b+X%L")
def test_terrain_blocks_until_it_is_broken(symbol):
    scene = Scenario(f"0{symbol}.....1").run(30, RIGHT)
    assert scene.at(0).real < 1
    scene.until("ended", press("melee"))
    assert scene.run(60, RIGHT).at(0).real > 3


def test_fire_hurts_and_spreads_to_neighbours_leaves_and_trees():
    scene = alight(Scenario("10**T....2")).run(190)
    assert scene.lost(0) >= 15
    assert scene.lost(1) > scene.lost(2) == 0
    assert [event.thing for event in scene.run(410).seen("ended")] == [
        "leaves",
        "leaves",
        "pine",
        "falling_tree",
    ]


def test_two_fighters_cannot_keep_each_other_burning():
    scene = alight(Scenario("01")).run(200)
    assert not scene.vitals(0).statuses
    assert not scene.vitals(1).statuses


def test_water_puts_out_fire_and_keeps_it_off():
    scene = alight(Scenario("0~..1"))
    scene.until("quenched", RIGHT)
    assert list(alight(scene).vitals(0).statuses) == ["wet"]


def test_nobody_is_stun_locked():
    scene, free = Scenario(), []
    for _ in range(400):
        statuses.give(scene.world, scene.entity(0), {"stunned": 1, "held": 1, "frozen": 1})
        free.append(not scene.vitals(0).statuses)
        scene.run()
    assert not any(free[:60])
    assert all(free[60:130])


def test_a_trip_wires_arrows_count_for_whoever_set_it_off():
    scene = Scenario("0./" + "." * 13 + " ...1" + "." * 12 + " " + ("." * 16 + " ") * 6)
    scene.until("trap_sprung", RIGHT)
    assert {hurt.by_seat for hurt in scene.run(120).seen("hurt") if hurt.who.seat == 1} == {0}


def test_a_kill_by_spikes_counts_for_whoever_knocked_the_victim_onto_them():
    scene = Scenario("01.^....").wound(1, 50).run(1, press("melee"))
    scene.until("died")
    assert scene.seen("died", cause="spike_trap", by_seat=0)


def test_a_trap_may_turn_into_something_else_as_it_catches_two_at_once():
    rules = "gear: {bear_trap: {trap: {effects: {become: {thing: bamboo_wall}}}}}"
    scene = Scenario("0....1", rules=rules).put(0, 2.2 + 0.5j).put(1, 2.8 + 0.5j)
    scene.add("bear_trap", 2.5 + 0.5j)
    assert {it.who.seat for it in scene.run(2).seen("hurt")} == {0, 1}
    assert list(scene.world.things.values()) == ["bamboo_wall"]
