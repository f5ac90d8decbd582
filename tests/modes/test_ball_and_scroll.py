"""Kemari and Scroll Heist."""

import pytest

from brawler import Match, SetupError
from brawler.protocol.command import Command
from tests.scenario import Scenario, bot_setup, hold, press, rules_with

HOMES = {"A": {"landmark": "home_1"}, "B": {"landmark": "home_2"}}
PITCH = """
    #####################
    #...................#
    #...................#
    #...0...........1...#
    #A.................B#
    #...2...........3...#
    #...................#
    #...................#
    #####################
"""
CENTRE, WEST, EAST = 10.5 + 4.5j, 1.5 + 4.5j, 19.5 + 4.5j


def scene_of(mode):
    return Scenario(PITCH, mode=mode, legend=HOMES, teams=(1, 2, 1, 2))


def scores(scene):
    return [scene.counter(seat, "score") for seat in range(4)]


def ball(scene):
    return scene.items("kemari_ball")[0]


def test_a_ball_that_is_slashed_into_their_goal_scores_for_the_team_and_play_starts_again():
    scene = scene_of("kemari").put(0, CENTRE - 1)
    scene.until("ball_struck", press("melee", aim=1))
    scene.until("goal_scored")
    assert scores(scene) == [1, 0, 1, 0]
    scene.until("kicked_off")
    assert ball(scene).at == CENTRE
    assert scene.at(0).real < 6


def test_a_ball_that_misses_the_mouth_bounces_back():
    scene = scene_of("kemari").put(0, CENTRE - 1).put(1, CENTRE + 3j)
    scene.until("ball_struck", press("melee", aim=-1j))
    scene.until("ball_bounced")
    assert scene.run(200).seen("goal_scored") == []
    assert ball(scene).at.imag > 2


def test_the_stick_aims_the_ball_even_with_a_rival_beside_it():
    scene = scene_of("kemari").put(0, CENTRE - 1).put(1, CENTRE + 0.4 - 1.1j)
    scene.until("ball_struck", press("melee", move=1))
    assert scene.run(20).items("kemari_ball")[0].at.imag == pytest.approx(CENTRE.imag)


def test_each_volley_speeds_the_ball_until_it_kills():
    def struck_back(volleys):
        scene = (
            scene_of("kemari").put(0, CENTRE - 1).put(1, CENTRE + 4).run(8, press("melee", aim=1))
        )
        scene.world.mode_state.ball.volleys = volleys
        return scene.run(40, Command(aim=1))

    assert struck_back(0).lost(1) == 0
    assert struck_back(2).lost(1) > 0
    assert struck_back(5).seen("died", cause="kemari_ball", by_seat=0)


def test_a_guard_stops_a_burning_ball():
    scene = scene_of("kemari").put(0, CENTRE - 1).put(1, CENTRE + 6)
    scene.run(1, press("melee", aim=1), press("block", aim=-1)).run(7, None, hold("block"))
    scene.world.mode_state.ball.volleys = 5
    assert scene.run(40, Command(aim=1), hold("block")).seen("blocked")
    assert scene.lost(1) == 0


def test_their_scroll_scores_at_our_stand():
    scene = scene_of("scroll_heist").put(0, EAST).run()
    assert scene.seen("scroll_taken")
    scene.put(0, CENTRE).until("scroll_stolen", Command(-1))
    assert scores(scene) == [1, 0, 1, 0]
    assert [it.at.real for it in scene.items("heist_scroll")] == [WEST.real, EAST.real]


def test_nobody_takes_their_own_scroll():
    assert not scene_of("scroll_heist").put(0, WEST).run(5).seen("scroll_taken")


def test_a_carriers_throw_is_a_pass_that_a_teammate_catches():
    scene = scene_of("scroll_heist").put(0, EAST).put(2, EAST - 6).run()
    scene.run(1, press("melee", aim=-1)).run(20).run(1, press("throw", aim=-1)).run(40)
    assert [it.who.seat for it in scene.seen("scroll_taken")] == [0, 2]
    assert not scene.seen("swung")


def test_a_cut_drops_the_scroll_and_its_owners_send_it_home():
    scene = scene_of("scroll_heist").put(0, EAST).run().put(0, CENTRE).put(1, CENTRE + 1.3)
    scene.until("scroll_dropped", None, press("melee", aim=-1))
    scene.until("scroll_returned", None, Command(-1), limit=60)
    assert scene.items("heist_scroll")[1].at.real == EAST.real


@pytest.mark.parametrize("heads", [2, 3, 8])
def test_teams_are_picked_when_none_are_named(heads):
    match = Match(rules_with(), bot_setup(["ninja"] * heads, mode="kemari"))
    teams = [card.team for card in match.frame().cards]
    assert (teams.count(1), teams.count(2)) == (heads - heads // 2, heads // 2)


def test_the_smaller_team_is_the_hardier():
    match = Match(rules_with(), bot_setup(["ninja"] * 3, mode="kemari", teams=(1, 1, 2)))
    while match.frame().countdown or match.tick % 10:
        match.step()
    match.step()
    first, _, alone = (card.meters["health"].full for card in match.frame().cards)
    assert alone > first


def test_three_teams_are_refused():
    with pytest.raises(SetupError, match="Kemari needs two teams"):
        Match(rules_with(), bot_setup(["ninja"] * 3, mode="kemari", teams=(1, 2, 3)))
