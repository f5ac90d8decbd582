"""The big words over the arena, as real matches bring them about."""

import pytest

from tests.pictures import (
    DEADLY,
    GOLD,
    PAPER,
    RED,
    SHORT_VILLAGE,
    Show,
    count,
)
from tests.scenario import press

BIG_BANNER, BANNER = (400, 240, 480, 120), (340, 135, 600, 70)
LETTERS = 1000
"""Pixels. Any banner has more, and the arena behind it has fewer."""


def test_the_countdown_and_fight_are_shown_and_then_get_out_of_the_way():
    show = Show("plain", "plain", rules="match: {countdown: 2}")
    two, one = (show.until("counted").run(20).picture() for _ in range(2))
    assert min(count(picture, PAPER, BIG_BANNER) for picture in (two, one)) > LETTERS
    assert count(two, PAPER, BIG_BANNER) > count(one, PAPER, BIG_BANNER)
    assert count(show.until("fight_began").run(14).picture(), GOLD, BIG_BANNER) > LETTERS
    clear = show.run(30).picture()
    assert count(clear, GOLD, BIG_BANNER) + count(clear, PAPER, BIG_BANNER) < 50


@pytest.mark.parametrize(
    ("mode", "turn"), [("survival", "closing_began"), ("deathmatch", "sudden_death")]
)
def test_a_turn_in_the_match_is_announced_in_red_for_a_moment(mode, turn):
    show = Show("plain", "plain", mode=mode, rules=f"modes: {{{mode}: {{time: 2}}}}")
    assert count(show.run(100).picture(), RED, BANNER) == 0
    assert count(show.until(turn).run(30).picture(), RED, BANNER) > LETTERS
    assert count(show.run(90).picture(), RED, BANNER) == 0


def test_a_victory_is_announced():
    show = Show("plain", "plain", rules=DEADLY + "modes: {survival: {lives: 1}}").run(60)
    assert count(show.picture(), GOLD, BANNER) == 0
    show.until("match_ended", press("melee")).run(60)
    assert count(show.picture(), GOLD, BANNER) > LETTERS


def test_night_and_dawn_are_announced():
    show = Show("plain", mode="village", rules=SHORT_VILLAGE % (3, ""))
    assert count(show.until("night_fell").run(30).picture(), RED, BANNER) > LETTERS
    night = show.run(90).picture()
    assert count(night, RED, BANNER) + count(night, GOLD, BANNER) < LETTERS
    assert count(show.until("dawned").run(30).picture(), GOLD, BANNER) > LETTERS
