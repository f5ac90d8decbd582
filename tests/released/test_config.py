import gzip
import json

import pytest

from brawler import Match, MatchSetup, SeatSetup, load_rules

MODES = ("survival", "first_to", "deathmatch", "shrine", "lantern", "village", "showdown")


def leaves(tree, path=()):
    """Each key path, with its value."""
    if isinstance(tree, dict | list) and tree:
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from leaves(branch, (*path, key))
    else:
        yield path, tree


@pytest.fixture
def shown_then(released):
    return dict(
        leaves(json.loads(gzip.decompress((released / "config_show.json.gz").read_bytes())))
    )


def test_a_full_copy_of_the_rules_passes_check(brawler, released):
    status, out, err = brawler("check", "--config", released / "config")
    assert (status, err) == (0, "")
    assert "sound" in out


def test_a_full_copy_of_the_rules_plays_every_mode(released):
    rules = load_rules(released / "config")
    seats = tuple(
        SeatSetup(seat=seat, class_id=name, skill="hard")
        for seat, name in enumerate(("samurai", "ronin", "ikko_ikki"))
    )
    for mode in MODES:
        match = Match(rules, MatchSetup(seats=seats, mode=mode, seed=1))
        kinds = (event.kind for _ in range(3600) for event in match.step({}))
        assert "fight_began" in kinds, mode
        assert "hurt" in kinds, mode


def test_every_key_is_still_shown(brawler, shown_then):
    now = dict(leaves(json.loads(brawler("config", "show", "--json")[1])))
    present = {path[:depth] for path in now for depth in range(1, len(path) + 1)}

    def keys(paths):
        """A list may grow or shrink."""
        return {".".join(key for key in path if isinstance(key, str)) for path in paths}

    assert sorted(keys(shown_then) - keys(present)) == []


def test_a_full_copy_of_the_rules_keeps_every_value(brawler, released, shown_then):
    _, out, _ = brawler("config", "show", "--json", "--config", released / "config")
    now = dict(leaves(json.loads(out)))
    given = {path: value for path, value in shown_then.items() if value not in (None, {}, [])}
    assert {path: value for path, value in given.items() if now.get(path) != value} == {}
