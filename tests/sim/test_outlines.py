"""Arenas that are not rectangles."""

from random import Random

import pytest

from brawler.bench.soak import RandomPlayer
from brawler.match.match import Match
from brawler.protocol.command import Command, Give
from brawler.protocol.units import cell_of
from brawler.rules.maps.layout import lay_out
from brawler.sim.physics.motion import nearest_free_spot
from tests.scenario import Scenario, bot_setup, press, rules_with

CHASM = """
    ..........
    .0..-..1..
    ....-.....
    ..........
"""
RING = """
arenas:
  ring:
    name: Ring
    theme: dusk
    floor: grass
    map: |
      ---S...T...S
        ....~~~....W
       S..P     ..K.S
      .....      .....
      ..T.        .P..
      .....      .....
       S..^     ./..S
        ............
         S...P...S
"""


def test_spaces_dashes_and_what_a_short_row_lacks_are_void():
    match = Match(rules_with(RING), bot_setup(["ninja"] * 2, arena="ring"))
    grounds = match.frame().arena.grounds
    assert {len(row) for row in grounds} == {16}
    assert (grounds[0][0], grounds[1][0], grounds[0][15], grounds[0][4]) == (*["void"] * 3, "grass")


def test_a_mod_keeps_its_own_meaning_for_the_voids_names():
    rules = rules_with("""
        terrain: {grounds: {void: {look: path}}, legend: {" ": {}, "-": {ground: void}}}
        arenas: {old: {name: Old, theme: dusk, floor: grass, map: S - S}}
    """)
    looks = Match(rules, bot_setup(["ninja"] * 2, arena="old")).frame().arena.grounds
    assert looks == (("grass", "grass", "path", "grass", "grass"),)


def test_nobody_runs_dashes_or_is_knocked_into_the_void():
    scene = Scenario(CHASM.replace("..........", "....-.....", 1)).put(0, 2.5 + 1.5j)
    scene.run(30, Command(1)).run(20, press("dash", 1))
    scene.body(0).shove = 3
    assert 3.6 < scene.run(20).at(0).real < 3.65


@pytest.mark.parametrize("kind", ["", ", lofted: true", ", tramples: true"])
def test_every_missile_ends_at_the_void(kind):
    bolt = f"{{name: B, look: star, radius: 0.1, missile: {{speed: 40, range: 9, hit: {{damage: 5}}{kind}}}}}"  # noqa: E501
    for picture, lost in (CHASM, 0), (CHASM.replace("-", "."), 5):
        scene = Scenario(picture, rules=f"gear: {{bolt: {bolt}}}")
        scene.add("bolt", 2.5 + 1.5j)
        assert (scene.run(15).lost(1), scene.things("bolt")) == (lost, [])


def test_the_depths_of_the_void_are_no_free_spot():
    scene = Scenario("0.-------\n1.-------\n..-------")
    assert nearest_free_spot(scene.world, 7.5 + 1.5j, 0.3) == 1.5 + 1.5j
    assert scene.add("fire", 7.5 + 1.5j) is None


def test_the_arena_closes_in_on_ground_that_can_be_reached():
    rules = rules_with(RING)
    layout = lay_out(rules.arenas["ring"], rules.terrain)
    column, row = cell_of(layout.middle)
    assert layout.grounds[row][column] in ("grass", "water")
    assert all(abs(spawn - layout.middle) + 0.5 < layout.radius for spawn in layout.spawns)


@pytest.mark.parametrize("mode", ["deathmatch", "shrine", "lantern"])
def test_no_powerup_or_special_puts_anything_in_the_void(mode):
    rules, rng = rules_with(RING, "match: {countdown: 0}"), Random(mode)
    match = Match(
        rules, bot_setup(rng.sample(list(rules.classes), 8), None, arena="ring", mode=mode)
    )
    masher = RandomPlayer(match, rng)
    for tick in range(700):
        masher.step()
        if tick % 10 == 0:
            match.step(orders=[Give(rng.randrange(8), rng.choice(list(rules.powerups)))])
        assert tick % 3 or match.faults() == []
