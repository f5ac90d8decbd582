from brawler.protocol.setup import lone_team
from brawler.series.scores import Scores
from tests.series.rounds import result

ALONE = {seat: lone_team(seat) for seat in range(8)}


def scores_at(*points, target=20):
    scores = Scores(target=target, win=3, kill=1, most_kills=3)
    for seat, each in enumerate(points):
        scores.enter(seat).points = each
    return scores


def points_of(scores):
    return [each.points for each in scores.entrants.values()]


def test_a_win_and_up_to_three_kills_bring_points():
    scores = scores_at(0, 0, 0)
    assert scores.count(result(range(3), [1], kills=[2, 7, 0]), ALONE) == ()
    assert [(it.from_win, it.from_kills) for it in scores.entrants.values()] == [
        (0, 2),
        (3, 3),
        (0, 0),
    ]
    assert (points_of(scores), scores.leaders) == ([2, 6, 0], [1])


def test_only_a_round_won_at_match_point_ends_it():
    scores = scores_at(16, 18)
    assert [scores.at_match_point(it) for it in scores.entrants.values()] == [False, True]
    assert scores.count(result(range(2), [0], kills=[3, 3]), ALONE) == ()
    assert points_of(scores) == [19, 19]
    assert scores.count(result(range(2), [], kills=[3, 3]), ALONE) == ()
    assert scores.count(result(range(2), [1], kills=[3, 0]), ALONE) == (1,)
    assert points_of(scores) == [19, 22]


def test_teammates_share_their_kills_and_win_together():
    scores, teams = scores_at(17, 9, 5, 5), {0: 1, 1: 1, 2: 2, 3: 2}
    assert scores.count(result(range(4), [0, 1], kills=[0, 3, 2, 0]), teams) == (0, 1)
    assert points_of(scores) == [22, 14, 6, 6]


def test_a_newcomer_is_level_with_the_last_but_never_at_match_point():
    assert scores_at(12, 7, 9).enter(5).points == 7
    scores = scores_at(19, 18)
    assert not scores.at_match_point(scores.enter(2))


def test_one_who_has_left_earns_nothing_and_returns_to_the_same_points():
    scores = scores_at(18, 4, 2)
    scores.leave(0)
    assert scores.count(result(range(3), [0], kills=[3, 1, 0]), ALONE) == ()
    assert scores.leaders == [1]
    assert scores.enter(0).points == 18
