"""Banners, the kill feed and the bars on the top wall, as real matches bring them about."""

import pytest

from brawler import Command
from tests.app_driver import renderer
from tests.pictures import (
    CLOCK,
    FIRE,
    GOLD,
    GREEN,
    LONE_BOSS,
    PAPER,
    RED,
    SHRINE,
    VILLAGE_BOSS,
    WAVE,
    Show,
    count,
    length,
    pixels,
)
from tests.scenario import press

BIG_BANNER, BANNER = (400, 240, 480, 120), (340, 135, 600, 70)
KILLER, VICTIM = (1182, 86, 28, 28), (1242, 86, 28, 28)
LETTERS = 1000
"""Pixels. Any banner has more, and the arena behind it has fewer."""
DEADLY = "classes: {plain: {melee_damage: 500}}\nstrikes: {katana: {reach: 10, arc: 360}}\n"
VILLAGE = """
village:
  day: 2
  happening_chance: 0
  scrolls_a_day: 0
  starting_gold: 0
  nights: {gates: [west], arrival: 0.1, longest: %d}
  waves: [{raiders: {slime: 3}, champions: [%s]}, {raiders: {slime: 1}}]
"""
ONI = """
modes: {showdown: {party: 1, most_opponents: 1}}
classes: {plain: {health: 300, melee_damage: 100}}
strikes: {katana: {reach: 10, arc: 360}}
champions:
  red_oni: {melee_damage: 1, move_speed: 0.5, kindling: 10, special: {tactic: {farthest: 0}}}
"""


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


def test_nightfall_and_dawn_are_announced():
    show = Show("plain", mode="village", rules=VILLAGE % (3, ""))
    assert count(show.until("night_fell").run(30).picture(), RED, BANNER) > LETTERS
    night = show.run(90).picture()
    assert count(night, RED, BANNER) + count(night, GOLD, BANNER) < LETTERS
    assert count(show.until("dawned").run(30).picture(), GOLD, BANNER) > LETTERS


@pytest.mark.parametrize("killer", [0, 1])
def test_the_kill_feed_shows_who_felled_whom_and_then_clears(killer):
    show = Show("plain", "plain", rules=DEADLY).run(60)
    colours = [player_style.colour for player_style in renderer().palette[:2]]

    def feed():
        picture = show.picture()
        return [
            [seat for seat in (0, 1) if count(picture, colours[seat], place) > 40]
            for place in (KILLER, VICTIM)
        ]

    assert feed() == [[], []]
    show.until("died", *[Command()] * killer, press("melee")).run(60)
    assert feed() == [[killer], [1 - killer]]
    show.run(180)
    assert feed() == [[], []]


def test_the_wave_bar_tells_day_from_night_and_counts_the_raiders_down():
    show = Show("plain", mode="village", rules=DEADLY + VILLAGE % (99, ""))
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
        VILLAGE % (99, "") + "classes: {plain: {health: 5000}}\nvillage_things: {hut: {health: 1}}"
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
    show = Show("plain", mode="village", rules=DEADLY + VILLAGE % (99, "slime_king"))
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
