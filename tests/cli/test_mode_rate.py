import json

import pytest


def test_it_tells_a_goal_from_a_clock_and_that_playing_the_goal_pays(brawler, tmp_path):
    (tmp_path / "modes.yaml").write_text("courier: {laps: 1}\ndeathmatch: {time: 3}")
    code, out, _ = brawler(
        *("mode", "rate", "courier", "deathmatch", "--config", tmp_path),
        *("--players", 2, "--matches", 2, "--brawlers", "--json"),
    )
    race, brawl = json.loads(out)["modes"]
    assert (code, race["ended_by_goal"], race["goal_beats_brawl"]) == (0, 1, 1)
    assert (brawl["ended_by_goal"], 5 < race["median_seconds"] < 30) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("village",), "village"), (("oni", "--players", 2), "needs 3 to 8"), (("sumoo",), "sumo")],
)
def test_what_cannot_be_rated_is_refused(brawler, arguments, cause):
    code, _, error = brawler("mode", "rate", *arguments)
    assert (code, cause in error) == (2, True)


@pytest.mark.parametrize("command", [(), ("simulate",)])
def test_a_mode_in_an_arena_that_cannot_hold_it_exits_with_the_cause(brawler, command):
    code, _, error = brawler(*command, "--mode", "kemari", "--arena", "tea_room")
    assert (code, "home_1" in error) == (2, True)
