"""What the difficulty and the size of the party do to a run, and how a run is paced."""

from collections import Counter

import pytest

from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup, SeatSetup
from tests.scenario import rules_with
from tests.village import VillageScenario

ONE_SLIME = "village: {day: 0.1, waves: [{raiders: {slime: 1}}], nights: {per_hero: 0}}\n"


def first_bite(rules="", heroes=2):
    """A slime's health, and its first blow at a hero."""
    village = VillageScenario(rules=ONE_SLIME + rules, experience=(None,) * heroes)
    (slime,) = village.run(20).world.enemies
    village.put(0, village.world.bodies[slime].at + 1).until("hurt")
    return village.world.vitals[slime].full, village.seen("hurt")[0].damage


def test_the_difficulty_changes_how_tough_a_raider_is_and_how_hard_it_hits():
    easy, normal, hard = (
        first_bite(f"match: {{difficulty: {it}}}") for it in ("easy", "normal", "hard")
    )
    assert easy[0] < normal[0] < hard[0]
    assert easy[1] < normal[1] < hard[1]


def test_raiders_hit_a_lone_hero_less_hard():
    assert first_bite(heroes=1)[1] < first_bite(heroes=2)[1]


def test_the_first_wave_is_all_in_within_15_seconds():
    village = VillageScenario(rules="village: {day: 0.1, nights: {arrival: 45}}")
    assert village.run(60).world.mode_state.coming
    assert not village.run(14 * 60).world.mode_state.coming


@pytest.mark.parametrize(("wave", "ends"), [(2, False), (11, True), (12, False), (21, True)])
def test_endless_play_stops_for_its_results_every_ten_nights(wave, ends):
    dawn = VillageScenario(rules=ONE_SLIME).world.mode_state.dawn._replace(wave=wave)
    village = VillageScenario(rules=ONE_SLIME, dawn=dawn).nightfall().dawn().run(2)
    assert bool(village.seen("match_ended")) == ends


def test_bots_with_gold_build_homes_and_put_walls_before_their_towers():
    rules = rules_with("village: {starting_gold: 3000}\nmatch: {countdown: 0}")
    seats = tuple(SeatSetup(seat=it, class_id="ninja", skill="normal") for it in range(4))
    match, built = Match(rules, MatchSetup(seats=seats, mode="village")), Counter()
    for _ in range(30 * 60):
        built.update(it.thing for it in match.step() if it.kind == "built")
    assert built["hut"] >= 1
    assert built["palisade"] >= built["arrow_tower"] >= 1
