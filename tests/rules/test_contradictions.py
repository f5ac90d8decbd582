"""Mutators that cannot go together, and mods that remove a mutator or take its id."""

import pytest

from brawler import Match
from brawler.datafile.problem import DataError
from brawler.protocol.setup import SetupError
from tests.scenario import bot_setup, rules_with

TWO = ["ninja"] * 2


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        ("match: {mutators: {blink: true, fox_trick: true}}", "Blink and Fox Trick.*two places"),
        ("presets: {mine: {mutators: [moonless, stillness]}}", "presets.mine.*hidden already"),
        (
            "playlists: {mine: {opening: [{mode: survival, mutators: [blink, fox_trick]}]}}",
            "playlists.mine.opening.*two places",
        ),
        (
            "modes: {shrine: {refuses: [blink]}}\n"
            "playlists: {mine: {opening: [{mode: shrine, mutators: [blink]}]}}",
            "Blink would spoil Shrine",
        ),
        ("mutators: {mine: {contradicts: {blnk: Why.}}}", "Did you mean 'blink'"),
        ("mutators: {blink: null}\npresets: {mine: {mutators: [blink]}}", "no such mutator"),
    ],
)
def test_the_loader_names_the_file_and_the_cause(layer, cause):
    with pytest.raises(DataError, match=f"test.yaml.*{cause}"):
        rules_with(layer)


@pytest.mark.parametrize("names", [("blink", "fox_trick"), ("fox_trick", "blink")])
def test_it_is_enough_that_one_of_the_two_says_so(names):
    with pytest.raises(SetupError, match="contradict each other"):
        Match(rules_with(), bot_setup(TWO, mutators=names))


def test_a_mod_can_lift_a_contradiction():
    rules = rules_with("mutators: {blink: {contradicts: {fox_trick: null}}}")
    assert Match(rules, bot_setup(TWO, mutators=("blink", "fox_trick"))).mutators


def test_a_mod_can_remove_every_mutator_or_take_its_id():
    gone = ", ".join(f"{name}: null" for name in rules_with().mutators)
    assert rules_with(f"mutators: {{{gone}}}").mutators == {}
    rules = rules_with(
        "patches: {ricochet: {modifiers: {health: 2}}}\ncharms: {backstab: {about: Mine.}}"
    )
    assert rules.all_patches["ricochet"].modifiers.keys() == {"health"}
    assert rules.charms_in_play["backstab"].about == "Mine."
    assert rules.presets["pinball"].mutators == ("gale_blades", "black_ice")
