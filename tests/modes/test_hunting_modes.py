"""Vendetta, Oni, Iai and Festival, in which it matters whom you cut, and when."""

import pytest

from brawler import Match, SetupError
from brawler.protocol.command import Command
from brawler.sim.export.perception import PerceptionBuilder
from tests.scenario import Scenario, bot_setup, press, rules_with

FOUR = "0...........1 ............. ......@...... ............. 2...........3"
CENTRE = {"@": {"landmark": "centre"}}
MIDDLE = 6.5 + 2.5j
SQUARE = " ".join(
    ["0......................1", *["." * 24] * 4, "...........@............", *["." * 24] * 6]
)


def scores(scene):
    return [scene.counter(seat, "score") for seat in scene.world.players]


def targets(scene):
    """As the marks show them."""
    return {
        mark.seat: min(range(4), key=lambda seat: abs(scene.at(seat) - mark.at))
        for mark in scene.items("vendetta_mark")
    }


def test_everyone_hunts_one_rival_and_an_arrow_points_there():
    scene = Scenario(FOUR, mode="vendetta", legend=CENTRE)
    assert all(hunter != prey for hunter, prey in targets(scene).items())
    assert sorted(targets(scene).values()) == [0, 1, 2, 3]
    for arrow in scene.items("pointer"):
        way = scene.at(targets(scene)[arrow.seat]) - scene.at(arrow.seat)
        assert arrow.facing == pytest.approx(way / abs(way))
    assert len(scene.items("pointer")) == 4


def test_no_mark_or_arrow_gives_away_a_hidden_target():
    scene = Scenario(FOUR, mode="vendetta", legend=CENTRE)
    scene.fighter(targets(scene)[0]).stealth.fade = 1
    assert 0 not in [it.seat for it in (*scene.items("vendetta_mark"), *scene.items("pointer"))]


def test_only_the_target_scores_and_then_there_is_another():
    scene = Scenario(FOUR, mode="vendetta", legend=CENTRE)
    prey = targets(scene)[0]
    bystander = next(seat for seat in (1, 2, 3) if seat != prey)
    assert scene.wound(bystander, 50, by=0).wound(prey, 50, by=0).run().lost(prey) == 50
    assert scene.lost(bystander) < 20
    assert scores(scene.wound(bystander, by=0).run(70))[0] == 0
    assert scores(scene.wound(prey, by=0).run(70))[0] == 1
    assert scene.world.mode_state.targets[0] != prey


@pytest.mark.parametrize("mode", ["vendetta", "oni"])
def test_two_players_are_told_that_it_needs_three(mode):
    with pytest.raises(SetupError, match=f"{mode.title()} needs 3 to 8 fighters, not 2"):
        Match(rules_with(), bot_setup(["ninja"] * 2, mode=mode))


def giant():
    return Scenario(FOUR, mode="oni", legend=CENTRE).put(0, MIDDLE).run(70)


def test_the_mask_makes_a_giant_whose_kills_alone_score():
    scene = giant()
    assert [it.seat for it in scene.items("oni")] == [0]
    assert scene.vitals(0).full > 2 * scene.vitals(1).full
    assert scene.wound(1, by=2).run().lost(1) == 0
    assert scores(scene.wound(1, by=0).run()) == [1, 0, 0, 0]


def test_its_slayer_inherits_the_mask_and_the_slain_comes_back_as_itself():
    scene = giant().wound(0, by=3).run(120)
    assert [it.seat for it in scene.items("oni")] == [3]
    assert scene.world.look_of(scene.entity(0)) == "ashigaru"


def test_the_mask_drops_when_nobody_slew_its_wearer():
    assert giant().wound(0).run(2).items("oni_mask")


def test_at_the_bell_the_quicker_cuts_down_the_slower():
    scene = Scenario(SQUARE, mode="iai", legend=CENTRE)
    scene.until("bell_rang")
    scene.run(10).run(1, None, press("melee")).run(1, press("melee")).run(5)
    assert [(it.who.seat, it.by_seat) for it in scene.seen("died")] == [(0, 1)]
    assert scores(scene) == [0, 2]
    scene.until("bout_began")
    assert abs(scene.at(0) - scene.at(1)) == pytest.approx(9)


def test_whoever_draws_too_soon_has_no_cut_at_the_bell():
    scene = Scenario(SQUARE, mode="iai", legend=CENTRE).run(30).run(1, press("melee"))
    scene.until("bell_rang")
    scene.run(1, press("melee")).run(40).run(1, None, press("melee")).run(5)
    assert [it.who.seat for it in (*scene.seen("drew_early"), *scene.seen("died"))] == [0, 0]


def test_two_who_draw_in_one_tick_cut_nobody():
    scene = Scenario(SQUARE, mode="iai", legend=CENTRE)
    scene.until("bell_rang")
    assert not scene.run(1, press("melee"), press("melee")).run(60).seen("died")


def test_nobody_walks_in_iai_and_the_stick_picks_the_victim():
    scene = Scenario(FOUR, mode="iai", legend=CENTRE)
    stood = scene.at(0)
    scene.until("bell_rang", Command(1))
    assert scene.at(0) == stood
    scene.run(1, press("melee", aim=scene.at(3) - stood)).run(2)
    assert [it.who.seat for it in scene.seen("died")] == [3]


def festival():
    return Scenario(SQUARE, "ninja", "samurai", mode="festival", legend=CENTRE).run(2)


def test_nothing_in_a_frame_tells_a_player_from_a_dancer():
    scene = festival().wound(1).run(120, Command(1))
    frame, dancers = scene.frame(), scene.items("dancer")
    assert len(dancers) == len(scene.world.fighters) > 15
    assert {(it.seat, it.tint, it.radius, it.visibility, it.marks) for it in dancers} == {
        (None, None, dancers[0].radius, 1, ("grass",))
    }
    assert {card.entity for card in frame.cards}.isdisjoint(it.id for it in frame.entities)
    assert not scene.seen("spawned")


def test_nor_is_a_bot_told_which_dancer_leads():
    scene = festival()
    scene.world.mode_state.awarded[scene.world.players[1].team] = 3
    sees = PerceptionBuilder(scene.run(30).world).perceive(scene.entity(0))
    assert scene.world.leading_teams
    assert sees.leaders == ()


def test_cutting_a_dancer_unmasks_you_for_a_while_and_is_no_kill():
    scene = festival()
    dancer = scene.world.bodies[next(iter(scene.world.mode_state.crowd))]
    scene.put(0, dancer.at - 0.9).until("unmasked", press("melee", aim=1), limit=30)
    assert [it.seat for it in scene.items("ninja")] == [0]
    assert scene.world.players[0].kills == 0
    assert scene.run(260).items("ninja") == []


def test_one_cut_fells_a_player_for_two_points():
    scene = Scenario(
        SQUARE, mode="festival", legend=CENTRE, rules="modes: {festival: {dancers: 1}}"
    )
    scene.run(2).put(0, 1 + 1j).put(1, 2.1 + 1j).until("assassinated", press("melee", aim=1))
    assert scores(scene) == [2, 0]


def test_at_the_drum_the_crowd_poses_and_a_player_in_a_ring_scores():
    scene = festival()
    scene.until("taiko_rolled")
    scene.run(70).put(0, scene.items("festival_ring")[0].at).put(1, 0.5 + 0.5j)
    scene.until("taiko_struck")
    assert scores(scene) == [1, 0]
    poses = [it.pose for it in scene.run(65, None, Command(1)).items("dancer")]
    assert (poses.count("run"), set(poses)) == (1, {"run", "victory"})
