"""Bots use what is special about the Rikishi, the Kitsune and the Yumi, in every kind of fight."""

from itertools import pairwise

import pytest

from brawler import Match
from brawler.match.bot_runner import BotRunner
from tests.scenario import Scenario, bot_setup, press, rules_with

OWN_MOVES = ("rikishi", "kitsune", "yumi")


def played(scene, ticks, seed=0, skill="hard"):
    """A bot has seat 0."""
    bots = BotRunner(seed)
    bots.set_controller(0, skill, 0)
    for _ in range(ticks):
        scene.run(1, bots.think(scene.world)[0])
        yield scene


def test_a_rikishi_throws_its_victim_over_the_edge_behind_it():
    picture = "VVVVV............ VVVVV..01........ VVVVV............"
    scene = Scenario(picture, "rikishi", legend={"V": {"ground": "sheer_drop"}})
    scene.run(1, press("melee", aim=1)).until("grabbed")
    assert any(it.seen("fell") for it in played(scene, 90))


def test_a_rikishi_throws_a_crate_at_a_distant_enemy():
    scene = Scenario("X0......1", "rikishi")
    assert any(it.seen("hurt", cause="flying_crate") for it in played(scene, 120))


def test_a_kitsune_sends_its_decoy_ahead_and_takes_its_place():
    rules = "bots: {hard: {judgement: 1}}\nclasses: {kitsune: {throws: false, special: null}}"

    def jumps(seed):
        scene = Scenario("." * 12 + " ..0.....1... " + "." * 12, "kitsune", rules=rules)
        places = [it.at(0) for it in played(scene, 100, seed)]
        return any(abs(one - other) > 1.2 for one, other in pairwise(places))

    assert any(map(jumps, range(6)))


def test_a_bot_goes_for_a_decoy_that_is_nearer():
    scene = Scenario("0......1.........", "plain", "kitsune").run(1, None, press("dash", 1))
    assert any(it.seen("blasted", cause="fox_double") for it in played(scene, 100))


@pytest.mark.parametrize("mode", ["village", "showdown"])
def test_each_does_its_share_of_a_fight_together(mode):
    match = Match(rules_with("village: {day: 1}"), bot_setup(OWN_MOVES, mode=mode, seed=1))
    dealers = set()
    for _ in range(2400):
        dealers |= {event.by_seat for event in match.step() if event.kind == "hurt"}
        if dealers >= {0, 1, 2}:
            break
    assert dealers >= {0, 1, 2}
    assert match.faults() == []
