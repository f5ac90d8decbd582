"""What each mode asks of its arena and its head count."""

import pytest

from brawler import Match, SetupError
from brawler.rules.maps.arena_draw import suited_arenas
from tests.scenario import bot_setup, rules_with

RULES = rules_with()
VERSUS = [name for name, mode in RULES.modes.items() if not mode.cooperative]


def match_of(mode, heads=4, rules=RULES, **choices):
    return Match(rules, bot_setup(["ninja"] * heads, mode=mode, **choices))


@pytest.mark.parametrize(
    ("mode", "arena", "cause"),
    [
        ("survival", "kemari_court", "Kemari Court is only for Kemari, not for Survival"),
        ("kemari", "tea_room", "Kemari needs the landmark 'home_1', which Tea Room lacks"),
    ],
)
def test_an_arena_that_cannot_hold_the_mode_says_why(mode, arena, cause):
    with pytest.raises(SetupError, match=cause):
        match_of(mode, arena=arena)


def test_an_arena_in_the_rules_gives_way_to_a_mode_that_cannot_use_it():
    rules = rules_with("match: {arena: tea_room}")
    assert match_of("kemari", rules=rules).arena == "kemari_court"
    assert match_of("vendetta", rules=rules).arena == "tea_room"


def test_a_mode_whose_arenas_are_all_gone_says_so():
    with pytest.raises(SetupError, match="no arena in which Iai"):
        match_of("iai", rules=rules_with("arenas: {duel_field: null, festival_square: null}"))


@pytest.mark.parametrize("mode", VERSUS)
def test_every_head_count_has_an_arena_that_was_meant_for_the_mode(mode):
    for heads in RULES.modes[mode].seats:
        arenas = [RULES.arenas[name] for name in suited_arenas(RULES, mode, heads)]
        assert arenas
        assert all(mode in arena.modes or not arena.modes for arena in arenas)


def test_targets_go_by_the_head_count():
    rules = rules_with("modes: {shrine: {target: 20, for_two: 1.5, for_eight: 0.5}}")
    cards = [match_of("shrine", heads, rules).frame().cards[0] for heads in (2, 3, 4, 6, 8)]
    assert [card.counters[0].full for card in cards] == [30, 25, 20, 15, 10]


def test_a_bare_mode_has_no_charms_powerups_or_mutators():
    rules = rules_with("match: {mutators: {last_laugh: true}, powerups: {on_timer: 0.1}}")
    match = match_of("daruma", rules=rules)
    for _ in range(240):
        match.step()
    assert (match.mutators, [card.powerups for card in match.frame().cards]) == ((), [()] * 4)
    with pytest.raises(SetupError, match="Last Laugh"):
        match_of("daruma", mutators=("last_laugh",))
