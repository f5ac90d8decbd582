import pytest

from brawler.match.match import Match
from brawler.protocol.rng import Rng
from brawler.rules.maps.arenas import Arena, HeadCount
from brawler.series.deck import Deck
from tests.scenario import bot_setup, rules_with


def arena(least, most, *modes):
    heads = HeadCount(least=least, most=most)
    plain = Arena(name="Test", theme="dusk", floor="grass", players=heads, map="S..S\n....\nS..S")
    return plain.model_copy(update={"modes": modes})


ARENAS = {"duel": arena(2, 2), "hall": arena(3, 4), "altar": arena(2, 4, "shrine")}


def drawn(fighters, **choices):
    rules = rules_with("modes: {holy: {extends: shrine}}").changed(arenas=ARENAS)
    setups = (bot_setup(["ninja"] * fighters, seed=seed, **choices) for seed in range(12))
    return {Match(rules, setup).arena for setup in setups}


@pytest.mark.parametrize(
    ("fighters", "choices", "arenas"),
    [
        (2, {}, {"duel"}),
        (4, {"mode": "holy"}, {"hall", "altar"}),
        (5, {}, {"hall"}),
        (4, {"arena": "duel"}, {"duel"}),
    ],
)
def test_a_random_arena_suits_the_party_and_the_mode_if_any_does(fighters, choices, arenas):
    assert drawn(fighters, **choices) == arenas


@pytest.mark.parametrize("seed", range(5))
def test_none_comes_up_again_until_the_rest_have_nor_soon_after(seed):
    deck, rng = Deck(), Rng.seeded(str(seed))
    draws = [deck.draw("abcd", rng) for _ in range(12)]
    assert sorted(draws[:4]) == list("abcd")
    assert all(len(set(draws[turn : turn + 3])) == 3 for turn in range(10))
