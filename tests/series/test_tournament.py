from collections import Counter

import msgspec
import pytest

from brawler.protocol.rng import Rng
from brawler.series.tournament import MOST_NAMES, Tournament


def begun(count, *, knockout):
    tournament = Tournament(Rng.seeded("draw"), knockout)
    for number in range(count):
        tournament.switch(f"N{number:02}")
    tournament.begin()
    return tournament


@pytest.mark.parametrize("count", range(2, MOST_NAMES + 1))
def test_in_a_knockout_everyone_but_the_best_loses_once(count):
    tournament, losers = begun(count, knockout=True), []
    for _ in range(count - 1):
        bout = tournament.next_bout([0, 2, 5])
        loser, winner = sorted(bout, key=bout.get)
        losers.append(bout[loser])
        tournament.take_result(bout, [winner])
    assert [*sorted(losers), tournament.game.champion] == tournament.names
    assert tournament.next_bout([0, 2, 5]) == {}


@pytest.mark.parametrize("knockout", [False, True])
def test_a_draw_is_played_again(knockout):
    tournament = begun(5, knockout=knockout)
    bout = tournament.next_bout([0, 1])
    tournament.take_result(bout, [])
    assert tournament.next_bout([0, 1]) == bout


def test_the_winner_keeps_their_pad_and_the_rest_take_even_turns():
    tournament, turns = begun(7, knockout=False), Counter()
    for _ in range(12):
        bout = tournament.next_bout([0, 1, 2])
        turns.update(bout.values())
        tournament.take_result(bout, [1])
    assert (turns.pop("N01"), set(turns.values()), tournament.line.streak) == (12, {4}, 12)


def test_one_who_withdraws_and_returns_is_last_in_the_queue_with_their_wins():
    tournament = begun(3, knockout=False)
    tournament.take_result(tournament.next_bout([0, 1]), [0])
    tournament.switch("N00")
    tournament.switch("N00")
    assert (tournament.line.queue, tournament.line.wins) == (["N02", "N01", "N00"], {"N00": 1})


def test_a_seventeenth_name_is_not_entered_and_the_rest_is_plain_data():
    tournament = begun(MOST_NAMES + 1, knockout=True)
    assert len(tournament.names) == MOST_NAMES
    assert msgspec.json.decode(msgspec.json.encode(tournament), type=Tournament) == tournament
