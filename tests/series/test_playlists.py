from dataclasses import replace
from itertools import pairwise

import msgspec
import pytest

from brawler.datafile.problem import DataError
from brawler.match.match import Match
from brawler.rules.root import ReplaceRules
from brawler.series.series import Series
from tests.scenario import bot_setup, rules_with
from tests.series.rounds import result

LONG = "playlists: {party: {target: 999, most_rounds: 40}}"
FOUR = bot_setup(["ninja"] * 4, mutators=())


def rounds_of(rules, base=FOUR, playlist="party", seed=1):
    """Every one is a draw."""
    series, setups = Series.begin(rules, playlist, seed), []
    while not series.is_over:
        setups.append(series.next_setup(rules, base))
        series.take_result(rules, result(range(len(base.seats)), []))
    return setups


@pytest.mark.parametrize("heads", [2, 4, 8])
def test_a_party_opens_plainly_and_then_mixes_everything_that_suits(heads):
    rules = rules_with(LONG)
    setups = rounds_of(rules, bot_setup(["ninja"] * heads, mutators=()))
    assert (setups[0].mode, setups[0].mutators) == ("survival", ())
    assert {it.mode for it in setups} == {
        name for name, it in rules.modes.items() if not it.cooperative and heads in it.seats
    }
    assert 4 < sum(bool(it.mutators) for it in setups) < 30
    assert all(a.arena != b.arena and a.mode != b.mode for a, b in pairwise(setups))
    for setup in setups:
        arena = rules.arenas[setup.arena]
        assert setup.mode in (arena.modes or rules.modes)
        assert arena.players.least - 1 <= heads <= arena.players.most


def test_brawl_is_survival_alone():
    setups = rounds_of(rules_with(), playlist="brawl")
    assert {(it.mode, it.mutators) for it in setups} == {("survival", ())}


def test_a_new_mode_and_a_new_mutator_join_by_themselves_with_short_rounds():
    rules = rules_with(
        LONG,
        "modes: {epic: {extends: first_to, kills: 50}}\nmutators: {again: {extends: catch_up}}",
        "playlists: {party: {most_rounds: 99, roulette: 1}}",
    )
    setups = rounds_of(rules)
    assert any("again" in it.mutators for it in setups)
    match = Match(rules, next(it for it in setups if it.mode == "epic"))
    party = rules.playlists["party"]
    short = party.at_most["first_to"]["kills"], party.longest
    assert (match.mode_rules.kills, match.mode_rules.time) == short
    match.step(orders=[ReplaceRules(rules)])
    assert (match.mode_rules.kills, match.mode_rules.time) == short


def test_a_playlist_never_lengthens_a_round():
    rules = rules_with("modes: {deathmatch: {time: 5}}")
    setup = Series.begin(rules, "party", 1).next_setup(rules, replace(FOUR, mode="deathmatch"))
    assert Match(rules, setup).mode_rules.time == 5


def test_the_most_votes_choose_the_next_round_and_a_restart_keeps_it():
    rules = rules_with()
    series = Series.begin(rules, "party", 1)
    series.next_setup(rules, FOUR)
    series.take_result(rules, result(range(4), [0]))
    _, second = series.ballot
    for seat, choice in ((0, 0), (1, 0), (2, 1), (1, 1)):
        series.vote(seat, choice)
    setup = series.next_setup(rules, FOUR)
    assert (setup.mode, setup.arena, setup.mutators) == second
    assert series.next_setup(rules, FOUR) == setup


def test_the_next_round_is_drawn_again_for_a_crowd_that_has_just_come():
    rules, two = rules_with(), bot_setup(["ninja"] * 2, mutators=())
    series = Series.begin(rules, "brawl", 1)
    series.next_setup(rules, two)
    series.take_result(rules, result(range(2), [0]))
    setup = series.next_setup(rules, bot_setup(["ninja"] * 8, mutators=()))
    assert rules.arenas[setup.arena].players.most == 8


def test_a_series_goes_on_the_same_after_a_trip_through_json():
    rules = rules_with()
    series = Series.begin(rules, "party", 1)
    series.next_setup(rules, FOUR)
    twin = msgspec.json.decode(msgspec.json.encode(series), type=Series)
    for each in (series, twin):
        each.take_result(rules, result(range(4), [2]))
    assert twin.next_setup(rules, FOUR) == series.next_setup(rules, FOUR)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("modes: [survivl]", "no such mode as 'survivl'"),
        ("modes: [village]", "everyone is on one side"),
        ("opening: [{mode: survival, arena: nowhere}]", "no such arena"),
        ("at_most: {shrine: {targt: 5}}", "no number called 'targt'"),
        ("at_most: {first_to: {kills: 0}}", "0 is not a value"),
        ("extends: partie", "no 'partie' to extend"),
    ],
)
def test_a_mistake_is_named(entry, cause):
    with pytest.raises(DataError, match=cause):
        rules_with(f"playlists: {{mine: {{{entry}}}}}")


def test_a_playlist_of_some_arenas_plays_only_the_modes_that_they_can_hold():
    rules = rules_with(LONG, "playlists: {party: {arenas: [castle_yard, kemari_court]}}")
    setups = rounds_of(rules)
    assert {it.arena for it in setups} == {"castle_yard", "kemari_court"}
    assert {it.mode for it in setups if it.arena == "kemari_court"} == {"kemari"}


def test_a_round_that_is_not_won_by_kills_pays_for_its_score():
    rules = rules_with("playlists: {party: {opening: [{mode: courier}]}}")
    series = Series.begin(rules, "party", 1)
    series.next_setup(rules, FOUR)
    plain = result(range(4), [0])
    standings = [
        it._replace(score=score, kills=kills)
        for it, score, kills in zip(plain.standings, (12, 6, 2, 0), (0, 0, 0, 9), strict=True)
    ]
    series.take_result(rules, plain._replace(standings=tuple(standings)))
    assert [it.points for it in series.scores.entrants.values()] == [9, 3, 1, 0]


def test_a_mutator_that_is_always_on_sits_out_the_rounds_that_it_would_spoil():
    setups = rounds_of(rules_with(LONG), replace(FOUR, mutators=("catch_up",)))
    assert {it.mode for it in setups if "catch_up" not in it.mutators} == {
        "iai",
        "festival",
        "daruma",
    }


def test_a_party_never_opens_where_the_ground_goes_early():
    rules = rules_with("playlists: {party: {most_rounds: 1}}")
    firsts = {
        rounds_of(rules, bot_setup(["ninja"] * 8, mutators=()), seed=seed)[0].arena
        for seed in range(40)
    }
    assert len(firsts) > 4
    assert firsts.isdisjoint({"avalanche_pass", "rooftop_chase"})
