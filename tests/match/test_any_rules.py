"""Whatever `brawler check` accepts plays, rolls back, records and replays, at a bounded cost.

`BRAWLER_RULE_SEEDS=500 BRAWLER_RULE_CROWD=9999 pytest -k made_up` tries more.
"""

import os
from dataclasses import replace
from random import Random

import pytest

from brawler import Match, SetupError
from brawler.app.replays.recording import Recording
from brawler.bench.soak import RandomPlayer, random_setup
from brawler.bench.worst_ticks import trial_match
from brawler.rules.root import ReplaceRules
from brawler.sim.hot_reload import RULES_STAND_FOR
from brawler.sim.spatial.work import ALLOWANCE
from brawler.storage.replays.reader import Replay
from tests.random_rules import Inventor
from tests.scenario import Scenario, bot_setup, rules_with

SEEDS = range(1, 1 + int(os.environ.get("BRAWLER_RULE_SEEDS", "6")))
TICKS, ROLLED_BACK = 90, 8
CROWD = int(os.environ.get("BRAWLER_RULE_CROWD", "200"))
"""Checking every tick of a larger one is slow."""


def match_under(rules, rng):
    for _ in range(100):
        setup = random_setup(rules, rng)
        seats = tuple(
            replace(seat, class_id=rng.choice((seat.class_id, f"fighter{seat.seat % 3}")))
            for seat in setup.seats
        )
        arena = rng.choice((setup.arena, "arena0"))
        made_up = [name for name in rules.mutators if name not in rules_with().mutators]
        mutators = (*(it for it in made_up if rng.random() < 0.5), *setup.mutators[:2])
        try:
            return Match(rules, replace(setup, seats=seats, arena=arena, mutators=mutators))
        except SetupError:
            continue
    raise AssertionError("no setup could be played")


def assert_rolls_back(match, play):
    saved = match.save()
    for _ in range(ROLLED_BACK):
        play()
    end, log, straight = match.tick, match.log.since(0), match.state_hash()
    twin, log = match.twin_at(saved), list(log)
    match.restore(saved)
    for again in match, twin:
        again.follow(log, end)
        assert again.state_hash() == straight


def play_and_replay(match, rng, ticks, reloaded=None):
    recording, masher = Recording(match, None), RandomPlayer(match, rng)

    def play(step=masher.step):
        events = step()
        recording.add(match.frame(), events)
        assert match.faults() == []

    while match.tick < ticks and len(match.frame().entities) < CROWD:
        play()
    assert_rolls_back(match, play)
    if reloaded:
        play(lambda: match.step(orders=[ReplaceRules(reloaded)]))
        assert_rolls_back(match, play)
    recording.end()
    replay = Replay(bytes(recording.recorder.data))
    shown = [replay.moment(index).frame.tick for index in range(len(replay))]
    assert shown == list(range(1, match.tick + 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_made_up_rules_play_and_can_be_replaced_by_others(seed):
    rng = Random(seed)
    rules, others = Inventor(rng).rules(), Inventor(rng).rules()
    play_and_replay(match_under(rules, rng), rng, TICKS, others)


def test_a_thing_that_swells_past_the_arena_is_recorded():
    swollen = """
    match: {countdown: 0}
    gear: {star: {swell: {least: 60, most: 60}}}
    mutators: {a: {triggers: {a: {event: spawn, effects: {spawn: {thing: star}}}}}}
    """
    match = Match(rules_with(swollen), bot_setup(["ninja"] * 2, mutators=("a",)))
    play_and_replay(match, Random(1), 5)


@pytest.mark.parametrize("trial", ["chain", "hunters", "missiles", "walls"])
def test_the_costliest_rules_do_a_bounded_amount_of_work(trial):
    match = trial_match(rules_with(), trial)
    work = match._world.arena.work

    def play():
        before = work.done
        match.step()
        assert work.done - before < 12 * ALLOWANCE

    for _ in range(6):
        play()
    assert len(match.frame().entities) > 100
    assert match.faults() == []
    assert_rolls_back(match, play)


def test_things_that_a_tick_cannot_afford_all_move_in_their_turn():
    flight = "{speed: 0.1, range: 9, tramples: true, hit: {}}"
    boulder = f"{{name: B, look: rock, radius: 2, health: 9, missile: {flight}}}"
    scene = Scenario(rules=f"hazards: {{boulder: {boulder}}}")
    boulders = [scene.add("boulder", 12 + 3j) for _ in range(60)]

    def moved():
        return sum(scene.world.bodies[each].at != 12 + 3j for each in boulders)

    scene.run()
    assert 0 < moved() < 60
    scene.run(20)
    assert moved() == 60


def test_rules_that_are_toggled_every_tick_change_at_a_steady_pace():
    match, changes = trial_match(rules_with(), "rule_changes"), 0
    for _ in range(2 * RULES_STAND_FOR):
        before = match.rules
        match.step()
        changes += match.rules is not before
    assert changes == 2
