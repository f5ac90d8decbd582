from collections import Counter

import pytest

from brawler.bots.context import BotContext, BotState
from brawler.bots.decide import Brain
from brawler.match.headless import play_out
from brawler.match.match import Match
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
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


WIDE = " ".join(["." * 24] * 3)


def test_a_bot_passes_a_nearer_enemy_to_go_for_the_leader():
    scene = Scenario(f"{WIDE} ..1.......0....2........ {WIDE}", rules=NO_STARS)
    scene.world.players[1].lives, scene.world.players[2].lives = 3, 1
    scene.world.players[0].lives = 1
    assert let_bot_play(scene.run(), 60).at(0).real < 8


def test_a_hidden_bot_ambushes_whoever_comes_near():
    scene = Scenario(f"{WIDE} ....T{'.' * 19} ....0{'.' * 18}1 {WIDE}").run(70)
    scene.put(1, scene.at(0) + 3.3)
    assert let_bot_play(scene, 40).seen("ambushed")


def test_a_bot_finds_whoever_hides():
    scene = Scenario(f"{WIDE} {'.' * 18}T..... 0{'.' * 17}1..... {WIDE}").run(60)
    assert let_bot_play(scene, 280).seen("hurt")
    assert not scene.seen("given_away")


@pytest.mark.parametrize(("skill", "blunders"), [("easy", True), ("normal", False)])
def test_only_an_easy_bot_blunders_over_an_edge(skill, blunders):
    bank = " ".join([".....xxxxxxxxxxxx."] * 3)
    picture = f"{bank} ..0..xxxxxxxxxxxx1 {bank}"
    legend = {"x": {"ground": "sheer_drop"}}
    rules = "modes: {survival: {time: 99}}\nclasses: {plain: {throws: false}}"
    scene = let_bot_play(Scenario(picture, legend=legend, rules=rules), 1800, skill)
    assert bool(scene.seen("teetered")) == blunders


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_that_is_out_steers_its_ghost_at_the_living(seed):
    rules = rules_with("modes: {survival: {lives: 1}}\nmatch: {countdown: 0}")
    seats = [SeatSetup(seat=n, class_id="ninja", skill=None if n else "normal") for n in range(5)]
    match = Match(rules, MatchSetup(seats=tuple(seats), arena="river_crossing", seed=seed))
    world = match._world
    world.pending_damage.append(PendingDamage(world.players[0].entity, NATURE, "test", 999))
    events = (event for _ in range(600) for event in match.step())
    assert any(it.kind == "hurt" and it.cause == "ghost_wasp" for it in events)
