"""Tax Day, Ink War and Courier."""

from brawler.protocol.command import Command
from brawler.sim.systems.mode_hooks import result_of
from tests.scenario import Scenario, press

FIELD = " ".join(["0......................1", *["." * 24] * 7, "P......................P"])
GATES = {letter: {"landmark": f"gate_{number}"} for number, letter in enumerate("abc", 1)}
TRACK = "0...a.........b ............... 1.............. ............... .......c......."


def with_coins():
    """The first seat has gathered a heap."""
    scene = Scenario(FIELD, mode="tax_day", rules="modes: {tax_day: {heap_every: 100}}").run(40)
    for coin in scene.items("tax_coin"):
        scene.put(0, coin.at).run()
    return scene


def purse(scene, seat=0):
    return scene.counter(seat, "purse")


def test_coins_slow_their_carrier_and_score_only_at_the_cart():
    scene = with_coins()
    held = purse(scene)
    assert (held > 2, scene.counter(0, "score")) == (True, 0)
    scene.put(0, 1 + 0.5j).put(1, 1 + 8.5j).run(20, Command(1), Command(1))
    assert scene.at(0).real < scene.at(1).real - 0.15
    for _ in range(60):
        scene.put(0, scene.items("tax_cart")[0].at).run()
    assert (purse(scene), scene.counter(0, "score")) == (0, held)


def test_a_blow_spills_some_coins_and_a_death_the_rest():
    scene = with_coins()
    held, lying = purse(scene), len(scene.items("tax_coin"))
    assert 0 < purse(scene.wound(0, 5, by=1).run()) < held
    assert purse(scene.wound(0).run()) == 0
    assert len(scene.items("tax_coin")) == lying + held


def test_the_fullest_purse_can_still_be_carried_and_is_all_lost_in_death():
    scene = with_coins()
    scene.world.mode_state.purses[0] = 60
    scene.wound(0, 1, by=1).run(15).put(0, 1 + 0.5j).run(30, Command(1))
    assert (purse(scene), scene.at(0).real > 2) == (30, True)
    assert purse(scene.wound(0).run()) == 0


def test_the_cart_moves():
    scene = Scenario(FIELD, mode="tax_day")
    start = scene.items("tax_cart")[0].at
    assert abs(scene.run(120).items("tax_cart")[0].at - start) > 2


def blots(scene):
    return [it.seat for it in scene.items("ink_blot")]


def test_a_dash_paints_and_paints_over_but_a_walk_does_not():
    scene = Scenario(FIELD, mode="ink_war").put(0, 3 + 4j).run(30, Command(1))
    assert blots(scene) == []
    assert set(blots(scene.put(0, 9 + 4j).run(1, press("dash", 1)).run(20))) == {0}
    scene.put(0, 1 + 1j).put(1, 9 + 4j).run(1, None, press("dash", 1)).run(20)
    assert blots(scene).count(1) > blots(scene).count(0)


def test_the_fallen_burst_in_the_killers_ink_which_speeds_its_owner_and_wins():
    scene = Scenario(FIELD, mode="ink_war", rules="modes: {ink_war: {time: 4}}")
    scene.put(1, 12 + 4j).wound(1, by=0).run(100)
    assert blots(scene).count(0) > 8
    scene.put(0, 10.5 + 3.2j).put(1, 10.5 + 4.8j).run(25, Command(1), Command(1))
    assert scene.at(0).real > scene.at(1).real + 0.4
    scene.until("match_ended")
    assert result_of(scene.world).winners == (0,)


def race():
    scene = Scenario(TRACK, mode="courier", legend=GATES, rules="modes: {courier: {laps: 1}}")
    return scene, [gate.at for gate in scene.items("race_gate")]


def test_gates_count_only_in_order_and_the_first_is_the_finish():
    scene, (a, b, c) = race()
    for at, passed in (b, 0), (a, 1), (c, 1), (b, 2), (c, 3), (a, 4):
        assert scene.put(0, at).run().counter(0, "score") == passed
    assert result_of(scene.world).winners == (0,)


def test_the_fallen_go_on_from_their_last_gate():
    scene, (a, b, _) = race()
    scene.put(0, a).run().put(0, b).run().put(0, 1 + 4j).wound(0).until("spawned")
    assert scene.at(0) == b


def test_whoever_is_a_gate_behind_runs_faster():
    scene, (a, _, _) = race()
    scene.put(0, a).run().put(0, 1 + 2.5j).put(1, 1 + 4.5j).run(30, Command(1), Command(1))
    assert scene.at(1).real > scene.at(0).real + 0.2
