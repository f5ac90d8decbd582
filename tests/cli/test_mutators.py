import json

from brawler.cli.options import mutator_ids
from brawler.rules.composing.mutator_sets import why_not
from tests.scenario import rules_with


def test_simulate_plays_with_the_mutators_that_are_named(brawler):
    def hurts_per_death(*flags):
        (match,) = json.loads(brawler("simulate", "--json", *flags)[1])["matches"]
        return match["events"]["hurt"] / match["events"]["died"]

    assert hurts_per_death("--mutators", "One-hit kills, catch_up") < 2 < hurts_per_death()


def test_a_mutator_that_cannot_be_played_is_bad_input(brawler):
    status, _, err = brawler("simulate", "--mutators", "catchup")
    assert (status, "Did you mean 'catch_up'?" in err) == (2, True)
    status, _, err = brawler("simulate", "--mutators", "catch_up", "--mode", "showdown")
    assert (status, "not for Showdown" in err) == (2, True)


def test_two_that_contradict_are_bad_input_with_the_reason(brawler):
    status, _, err = brawler("simulate", "--mutators", "dead_eye,star_storm")
    assert (status, "Three Stars and Star Storm contradict" in err) == (2, True)
    assert "scarce and endless" in err


def test_a_preset_stands_for_its_mutators_and_a_surprise_follows_the_seed_and_the_mode():
    rules = rules_with()
    pinball = mutator_ids(rules, "Pinball, taiko, ricochet", None, 0)
    assert sorted(pinball) == ["black_ice", "gale_blades", "ricochet", "taiko"]
    draws = [mutator_ids(rules, "surprise_me", "village", seed % 20) for seed in range(21)]
    assert draws[0] == draws[20] != draws[1]
    assert {len(it) for it in draws} == {3}
    assert not any(why_not(rules.mutators, it, rules.modes["village"]) for it in draws)
