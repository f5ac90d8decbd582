import json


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
