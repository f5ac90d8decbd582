import json
import os
import subprocess
import sys
from random import Random

import pytest

from brawler import Action, Command, Match, SetupError
from brawler.protocol.command import ACTIONS, Give
from brawler.protocol.portable_math import heading
from brawler.rules.maps.arena_draw import possible_arenas
from tests.scenario import bot_setup, rules_with

RULES = rules_with()
EIGHT = (list(RULES.classes) * 8)[:8]


def mashing(rng):
    buttons = frozenset(action for action in Action if rng.random() < 0.05)
    return {seat: Command(heading(rng.uniform(0, 360)), 0j, buttons, buttons) for seat in range(8)}


def test_one_seed_gives_one_hash_whatever_the_hash_seed():
    def simulate(hash_seed, seed):
        command = [sys.executable, "-m", "brawler", "simulate", "--json", "--seed", seed]
        command += [
            "--mode",
            "survival",
            "--arena",
            "wasp_orchard",
            "--classes",
            "ninja,sapper,yumi",
        ]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return json.loads(subprocess.check_output(command, env=env))["matches"][0]["state_hash"]

    assert simulate("1", "5") == simulate("2", "5") != simulate("1", "6")


@pytest.mark.parametrize("arena", possible_arenas(RULES, "survival"))
def test_a_snapshot_and_a_rollback_play_on_exactly(arena):
    """Through the start of the closing, when most ground changes."""
    rules = rules_with(
        "match: {countdown: 0, closing: {duration: 8}}\nmodes: {survival: {time: 4}}"
    )
    match = Match(rules, bot_setup(EIGHT[:4], arena=arena, seed=3))
    for _ in range(200):
        match.step()
    twin, saved, then = match.snapshot(), match.save(), match.state_hash()
    events = [match.step() for _ in range(280)]
    assert twin.state_hash() == then != match.state_hash()
    match.restore(saved)
    assert match.frame() == twin.frame()
    for again in match, twin:
        assert [again.step() for _ in range(280)] == events
    assert (twin.state_hash(), twin.faults()) == (match.state_hash(), [])


def test_the_input_log_replays_the_match():
    setup, rng = bot_setup(EIGHT, skill=None), Random(1)
    match, again = Match(RULES, setup), Match(RULES, setup)
    for _ in range(600):
        match.step(mashing(rng))
        match.frame()
    for entry in match.log.since(0):
        again.step(entry.commands, entry.orders)
    assert again.state_hash() == match.state_hash()


def test_a_stick_cannot_go_past_its_rim():
    fair, cheat = (Match(RULES, bot_setup(EIGHT[:2], skill=None)) for _ in range(2))
    for _ in range(220):
        fair.step({0: Command(1j)})
        cheat.step({0: Command(64j)})
    assert cheat.state_hash() == fair.state_hash()
    with pytest.raises(ValueError, match="finite"):
        cheat.step({0: Command(complex("nan"))})


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (bot_setup(["samurai"]), "2 to 8"),
        (bot_setup(["samurai", "samuria"]), "Did you mean 'samurai'"),
        (bot_setup(EIGHT, skill="godlike"), "bot skill"),
        (bot_setup(EIGHT, arena="moon"), "arena"),
        (bot_setup(EIGHT[:2], teams=(1, 1)), "one team"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(setup, cause):
    with pytest.raises(SetupError, match=cause):
        Match(RULES, setup)


def test_a_snapshot_keeps_the_inputs_before_it_and_none_after():
    match = Match(rules_with(), bot_setup(["ninja", "ronin"], skill=None))
    sent = [Command(0.1 * tick - 0.3j, 1j, frozenset(ACTIONS[:tick])) for tick in range(8)]
    for tick, command in enumerate(sent):
        if tick == 5:
            saved = match.save()
        match.step({1: command, 7: command}, [Give(0, "bear_trap")] * (tick % 2))
    assert [each.commands for each in match.log.since(2)] == [{1: each} for each in sent[2:]]
    assert [len(each.orders) for each in match.twin_at(saved).log.since(0)] == [0, 1, 0, 1, 0]
