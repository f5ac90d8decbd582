from collections import Counter

import pytest

from brawler.bots.context import BotContext, BotState
from brawler.bots.decide import Brain
from brawler.match.headless import play_out
from brawler.protocol.rng import Rng
from brawler.sim.export.perception import PerceptionBuilder
from tests.scenario import Scenario, bot_setup, press, rules_with

NO_STARS = "gear: {star: {missile: {range: 0}}, slow_star: {missile: {range: 0}}}"


def let_bot_play(scene, ticks, skill="hard"):
    """Seat 0."""
    state, rules = BotState(skill, Rng(1)), scene.rules
    for _ in range(ticks):
        command = state.steady
        if scene.entity(0) and scene.world.tick >= state.next_glance:
            sees = PerceptionBuilder(scene.world).perceive(scene.entity(0))
            command = Brain().think(
                BotContext(sees, state, rules.bots[skill], rules, rules.mode, 0, [])
            )
        scene.run(1, command)
    return scene


def test_a_bot_finds_its_way_out_of_a_dead_end():
    scene = Scenario("""
        ..........
        .#####....
        .....#....
        ...0.#..1.
        .....#....
        .#####....
        ..........
    """)
    assert let_bot_play(scene, 420).seen("hurt")


def test_a_bot_takes_the_bridge():
    scene = Scenario("..HHHHHH.. 0.~~~~~~.1 ..~~~~~~..")
    assert scene.world.arena.next_step(1.5 + 1.5j, scene.at(1)).imag < 1


def test_bots_fight_with_every_move_and_use_powerups():
    events = Counter()
    for seed in range(2):
        setup = bot_setup(["samurai", "sohei", "ashigaru"], seed=seed, arena="river_crossing")
        events += play_out(rules_with(), setup).events
    moves = {"swung", "threw", "style_changed", "dashed", "guarded", "parried", "powerup_used"}
    assert moves <= set(events)


def test_a_bot_goes_round_a_trap_that_it_can_see():
    scene = Scenario(
        "............ ............ 0..........1 ............ ............", rules=NO_STARS
    )
    scene.add("bear_trap", 5.5 + 2.5j)
    assert let_bot_play(scene, 240).seen("swung")
    assert not scene.seen("trap_sprung")


def test_a_bot_is_not_held_up_by_a_charge_in_its_way():
    scene = Scenario(
        " ".join(["." * 16] * 4 + ["0......1........"] + ["." * 16] * 4), rules=NO_STARS
    )
    scene.give(1, "explosive_charge").run(1, None, press("use")).put(1, 15.5 + 4.5j)
    assert let_bot_play(scene, 300).seen("swung")


def test_a_sohei_bot_revives_its_teammate():
    rules = "modes: {survival: {lives: 1}}\nmatch: {afterlife: null}"
    scene = Scenario("0.....1.............2", "sohei", teams=(1, 1, 2), rules=rules).wound(1)
    assert let_bot_play(scene, 260).seen("revived")


@pytest.mark.parametrize("mode", ["shrine", "lantern"])
def test_a_bot_plays_the_objective(mode):
    assert let_bot_play(Scenario(mode=mode), 300).card(0).counters[0].value >= 2
