"""Who drafts, what they are offered, and what they keep."""

import msgspec
import pytest

from brawler.series.draft import Draft
from brawler.series.series import Series
from tests.scenario import bot_setup, rules_with

RULES = rules_with("playlists: {party: {draft_every: 2, points_a_charm: 10, most_charms: 8}}")
BASE = bot_setup(["ninja"] * 4)


def standing(*points, played=2, seed=1, charms=(), rules=RULES):
    series = Series.begin(rules, "party", seed)
    series.played = played
    for seat, each in enumerate(points):
        entrant = series.scores.enter(seat)
        entrant.points, entrant.charms = each, dict(charms).get(seat, ())
    return series


def test_all_who_trail_are_offered_three_and_the_far_behind_get_a_gift():
    hands = Draft.deal(RULES, standing(20, 20, 19, 5)).hands
    assert {seat: len(hand.taken) for seat, hand in hands.items()} == {2: 1, 3: 2}
    assert len(set(hands[2].offer)) == 3
    assert len({*hands[3].offer, hands[3].gift}) == 4


@pytest.mark.parametrize(
    ("points", "taken"), [((20, 19, 18), {1: 1, 2: 2}), ((20, 18), {1: 1}), ((9, 9, 9), {})]
)
def test_the_last_of_three_gets_a_gift_however_near_it_is(points, taken):
    hands = Draft.deal(RULES, standing(*points)).hands
    assert {seat: len(hand.taken) for seat, hand in hands.items()} == taken


@pytest.mark.parametrize(("points", "played"), [((5, 5), 2), ((9, 0), 3), ((9, 0), 0)])
def test_nobody_drafts_when_all_are_level_or_it_is_not_due(points, played):
    assert not Draft.deal(RULES, standing(*points, played=played)).hands


@pytest.mark.parametrize(
    ("behind", "own", "leaders", "taken"),
    [(10, 1, 0, 0), (11, 1, 0, 1), (1, 3, 3, 1), (1, 0, 5, 1), (40, 7, 7, 1), (40, 8, 8, 0)],
)
def test_charms_beyond_the_leaders_take_a_gap_in_points(behind, own, leaders, taken):
    names = tuple(RULES.charms)
    series = standing(40, 40 - behind, charms={0: names[:leaders], 1: names[:own]})
    Draft.deal(RULES, series).hand_out(series.scores)
    assert len(series.scores.entrants[1].charms) - own == taken


def test_the_pick_counts_unconfirmed_once_and_in_every_later_round():
    series = standing(9, 8, 8, 7)
    draft = Draft.deal(RULES, series)
    offers = {seat: hand.offer for seat, hand in draft.hands.items()}
    draft.move(1, -1)
    draft.confirm(2)
    assert not draft.is_settled
    draft.hand_out(series.scores)
    draft.hand_out(series.scores)
    worn = [seat.patches for seat in series.next_setup(RULES, BASE).seats]
    assert worn[:3] == [(), (offers[1][2],), (offers[2][0],)]


def test_a_full_stack_or_a_weight_of_nothing_is_never_offered():
    off = ", ".join(
        f"{it}: {{weight: 0}}" for it in RULES.charms if it not in ("daruma", "incense")
    )
    rules = rules_with(f"charms: {{{off}}}")
    full = dict.fromkeys((0, 1), ("daruma",) * rules.charms["daruma"].most)
    hand = Draft.deal(rules, standing(30, 0, charms=full, rules=rules)).hands[1]
    assert (hand.offer, hand.gift) == (("incense",), None)


def test_a_draft_follows_from_the_seed_and_is_plain_data():
    one, same, other = (Draft.deal(RULES, standing(30, 0, seed=seed)) for seed in (1, 1, 2))
    assert one == same != other
    assert msgspec.json.decode(msgspec.json.encode(one), type=Draft) == one
