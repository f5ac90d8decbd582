import json

import pytest


def test_simulate_plays_one_whole_series(tmp_path, brawler):
    (tmp_path / "playlists.yaml").write_text("mini: {extends: party, target: 5, longest: 3}")
    (tmp_path / "match.yaml").write_text("mode: village\nclosing: {duration: 1, damage: 100}")
    flags = ["simulate", "--playlist", "mini", "--classes", "ninja,ronin", "--json"]
    report = json.loads(brawler(*flags, "--config", tmp_path)[1])
    (winner,), points = report["series"]["winners"], report["series"]["points"]
    assert points[winner] >= 5 > points[1 - winner]
    assert report["matches"][-1]["winners"] == [winner]
    assert report["matches"][0]["mode"] == "survival"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("simulate --playlist partie", "party"),
        ("--playlist partie", "party"),
        ("record --png x.png --playlist party --mode village", "on one side"),
        ("simulate --playlist party --matches 2", "--matches"),
    ],
)
def test_bad_flags_say_why(flags, cause, brawler):
    status, _, said = brawler(*flags.split())
    assert status == 2
    assert cause in said
