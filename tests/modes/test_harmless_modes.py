"""Sumo, Hot Keg and Daruma, in which blows only move people."""

from brawler.protocol.command import Command
from brawler.sim.systems.mode_hooks import result_of
from tests.scenario import Scenario, hold, press

DROP = {"x": {"ground": "sheer_drop"}}
RING = "xxxxxxxxxxxxxxxxxxxx x.0.1.............xx xxxxxxxxxxxxxxxxxxxx"
YARD = "0..............1 ................ 2..............3"
LANE = "0.................. ........R.......... 1................@."
FINISH = {"@": {"landmark": "finish"}}


def test_in_sumo_no_blow_kills_and_the_bruised_fly_farther():
    def flight(wounds):
        scene = Scenario(RING, mode="sumo", legend=DROP).wound(1, wounds).run(2).put(1, 3.7 + 1.5j)
        return scene.run(1, press("melee", aim=1)).run(60).at(1).real - 3.7

    assert flight(10_000) > 2 * flight(0) > 0


def test_a_ring_out_scores_for_whoever_pushed_and_a_stumble_for_nobody():
    scene = Scenario(RING, mode="sumo", legend=DROP).put(0, 16 + 1.5j).put(1, 17.3 + 1.5j)
    scene.wound(1).run(1, press("melee", aim=1)).until("rung_out")
    scene.until("died", Command(1j))
    assert [scene.counter(seat, "score") for seat in (0, 1)] == [1, 0]


def lit(**choices):
    scene = Scenario(YARD, mode="hot_keg", **choices)
    scene.until("keg_lit")
    bearer = scene.seen("keg_lit")[0].who.seat
    return scene.run(60).put(bearer, 7 + 1.5j), bearer, (bearer + 1) % 4


def test_the_keg_passes_by_touch_and_costs_its_last_bearer_a_life():
    scene, first, second = lit()
    scene.put(second, 8 + 1.5j).until("keg_passed")
    scene.put(first, 2 + 1.5j).until("died")
    (death,) = scene.seen("died", cause="hot_keg")
    assert (death.who.seat, death.by_seat) == (second, first)
    assert scene.counter(second, "lives") == scene.counter(first, "lives") - 1


def test_a_cut_passes_the_keg_from_beyond_a_touch():
    scene, bearer, other = lit(rules="modes: {hot_keg: {touch: 0.5}}")
    assert not scene.put(other, 8.2 + 1.5j).run(10).seen("keg_passed")
    scene.run(1, {scene.entity(bearer): press("melee", aim=1)}).run(20)
    assert scene.seen("keg_passed")[0].who.seat == other


def test_the_keg_cannot_be_handed_straight_back():
    scene, _, second = lit()
    scene.put(second, 8 + 1.5j).until("keg_passed")
    assert scene.until("keg_passed") >= 40


def test_a_parry_refuses_the_keg_and_stuns_its_bearer():
    scene, bearer, other = lit()
    scene.put(other, 8 + 1.5j).run(1, {scene.entity(other): press("block", aim=-1)})
    assert scene.run(20, {scene.entity(other): hold("block")}).seen("keg_refused")
    assert not scene.seen("keg_passed")
    assert "stunned" in scene.vitals(bearer).statuses


def test_only_the_keg_kills_and_the_last_one_left_wins():
    scene, bearer, other = lit(rules="modes: {hot_keg: {lives: 1}}")
    assert not scene.wound(other, by=bearer).run(2).seen("died")
    scene.until("match_ended", limit=3000)
    assert len(scene.seen("died", cause="hot_keg")) == 3
    assert len(result_of(scene.world).winners) == 1


def watched():
    """Both are well down the lane, and the statue is about to finish turning."""
    scene = Scenario(LANE, mode="daruma", legend=FINISH)
    scene.until("statue_turned")
    return scene.run(20).put(0, 12 + 0.5j).put(1, 13.2 + 0.5j)


def test_whoever_moves_while_the_statue_watches_starts_again():
    scene = watched().put(1, 14 + 2.5j).run(20, Command(-1))
    assert [it.who.seat for it in scene.seen("seen_moving")][:1] == [0]
    assert scene.at(0).real < 2 < 13 < scene.at(1).real


def test_a_shove_as_it_turns_sends_the_victim_back_and_not_the_shover():
    scene = watched().run(1, press("melee", aim=1)).run(40)
    assert [it.who.seat for it in scene.seen("seen_moving")] == [1]


def test_a_blow_that_begins_under_its_eye_is_seen():
    scene = watched().run(15).run(1, press("melee", aim=1)).run(40)
    assert [it.who.seat for it in scene.seen("seen_moving")] == [0]


def test_a_rock_hides_a_runner():
    scene = watched().put(0, 6 + 1.2j).run(25, Command(1))
    assert not scene.seen("seen_moving")
    assert scene.at(0).real > 6.8


def test_a_touch_scores_and_starts_the_next_run():
    scene = Scenario(LANE, mode="daruma", legend=FINISH).run().put(1, 15.5 + 2.5j)
    scene.until("statue_touched", None, Command(1))
    assert (scene.counter(1, "score"), scene.at(1).real < 2) == (1, True)


def test_a_shove_from_the_middle_of_the_ring_goes_farther():
    def flight(start):
        scene = Scenario(RING, mode="sumo", legend=DROP).put(0, start).put(1, start + 1.3).run(2)
        return scene.run(1, press("melee", aim=1)).run(60).at(1).real - start.real - 1.3

    assert flight(10.9 + 1.5j) > 1.8 * flight(3 + 1.5j)


def test_a_ring_out_from_the_middle_scores_three_wherever_its_thrower_then_stands():
    scene = Scenario(RING, mode="sumo", legend=DROP).put(0, 10.9 + 1.5j).put(1, 12.2 + 1.5j).run(2)
    scene.run(1, press("melee", aim=1)).until("hurt")
    scene.put(0, 3 + 1.5j).put(1, 12 + 0.2j).until("thrown_out")
    assert (scene.counter(0, "score"), scene.seen("rung_out")) == (3, [])
