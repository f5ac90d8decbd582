from collections import Counter
from random import Random

from brawler.bots.brain import think
from brawler.bots.mind import Memory
from brawler.match.tally import play_out
from brawler.sim.perceiving import perceive
from tests.scenario import Scenario, bot_setup, rules_with


def let_bot_play(scene, ticks, skill="hard"):
    """Seat 0."""
    memory = Memory(skill, Random(1))
    for _ in range(ticks):
        command = memory.steady
        if scene.entity(0) and scene.world.tick >= memory.next_glance:
            command = think(perceive(scene.world, scene.entity(0)), memory, scene.rules)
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
    assert scene.world.land.next_step(1.5 + 1.5j, scene.at(1)).imag < 1


def test_bots_fight_with_every_move_and_use_powerups():
    events = Counter()
    for seed in range(2):
        setup = bot_setup(["samurai", "sohei", "ashigaru"], seed=seed, arena="river_crossing")
        events += play_out(rules_with(), setup).events
    moves = {"swung", "threw", "style_changed", "dashed", "guarded", "parried", "powerup_used"}
    assert moves <= set(events)
