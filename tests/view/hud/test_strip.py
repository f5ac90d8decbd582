"""The counters and bars on the top wall, as real matches bring them about."""

import pytest

from tests.pictures import (
    CLOCK,
    DEADLY,
    FIRE,
    GOLD,
    GREEN,
    LONE_BOSS,
    PAPER,
    RED,
    SHORT_VILLAGE,
    SHRINE,
    VILLAGE_BOSS,
    WAVE,
    Show,
    count,
    length,
    pixels,
)
from tests.scenario import press

ONI = """
modes: {showdown: {party: 1, most_opponents: 1}}
classes: {plain: {health: 300, melee_damage: 100}}
strikes: {katana: {reach: 10, arc: 360}}
champions:
  red_oni: {melee_damage: 1, move_speed: 0.5, kindling: 10, special: {tactic: {farthest: 0}}}
"""


def test_the_strip_tells_day_from_night_and_counts_the_raiders_down():
    show = Show("plain", mode="village", rules=DEADLY + SHORT_VILLAGE % (99, ""))
    day = show.run(30).picture()
    night = show.until("night_fell").run(20).picture()
    assert count(day, PAPER, WAVE) > 100
    assert length(night, PAPER, WAVE) > length(day, PAPER, WAVE) + 20
    assert count(night, PAPER, CLOCK, within=12) > 200  # The moon.

    def words(picture):
        return (pixels(picture, WAVE).min(axis=2) > 200).tolist()

    assert words(show.run(5).picture()) == words(night)
    assert words(show.until("slime_caught", press("melee")).run(1).picture()) != words(night)


def test_the_shrines_bar_shortens_as_raiders_strike_it():
    rules = (
        SHORT_VILLAGE % (99, "")
        + "classes: {plain: {health: 5000}}\nvillage_things: {hut: {health: 1}}"
    )
    show = Show("plain", mode="village", rules=rules)
    whole = length(show.run(1).picture(), GREEN, SHRINE)
    assert whole > 150

    def shrine():
        briefing = show.match.perceive(0).briefing
        return dict(briefing.works())[briefing.shrine]

    while shrine() > 0.85:
        show.until("struck")
    assert length(show.picture(), GREEN, SHRINE) == pytest.approx(whole * shrine(), abs=5)


def test_a_champion_brings_its_bar_to_the_village_and_takes_it_away():
    show = Show("plain", mode="village", rules=DEADLY + SHORT_VILLAGE % (99, "slime_king"))
    assert length(show.run(30).picture(), RED, VILLAGE_BOSS) == 0
    came = show.until("champion_came").run(1).picture()
    assert length(came, RED, VILLAGE_BOSS) > 170
    assert count(came, GOLD, VILLAGE_BOSS) > 30  # Its name.
    assert length(show.until("dawned", press("melee")).picture(), RED, VILLAGE_BOSS) == 0


def test_the_onis_bar_shortens_as_he_is_hurt_and_his_fire_grows():
    show = Show("plain", mode="showdown", rules=ONI)
    before = show.run(1).picture()
    whole = length(before, RED, LONE_BOSS)
    assert whole > 170
    assert length(show.run(90).picture(), FIRE, LONE_BOSS) > length(before, FIRE, LONE_BOSS) + 15

    def oni():
        return show.match.perceive(0).enemies[0]

    while oni().health > 0.8:
        show.until("hurt", press("melee", move=oni().at - show.at(0)))
    assert length(show.picture(), RED, LONE_BOSS) == pytest.approx(whole * oni().health, abs=5)
