import pytest

from brawler import Match
from brawler.protocol.command import Command
from brawler.rules.root import ReplaceRules
from tests.scenario import PLAIN, Scenario, bot_setup, rules_with


def test_health_keeps_its_fraction_and_new_numbers_are_felt_at_once():
    scene = Scenario("0......1 .......T").wound(0, 25).run()
    rules = rules_with(
        PLAIN, "classes: {plain: {health: 200, move_speed: 3}}\nprops: {pine: {shadow: 0}}"
    )
    before = scene.run(10, Command(1), orders=[ReplaceRules(rules)]).at(0)
    assert scene.card(0).meters["health"] == (150, 200)
    assert abs(scene.run(1, Command(1)).at(0) - before) * 60 == pytest.approx(3)
    assert scene.world.arena.shadow_map.shadows == ()


@pytest.mark.parametrize(
    "edit",
    [
        """
        classes: {samurai: null}
        powerups: {mine: null}
        combat: {throw: {styles: {fan: null}}}
        """,
        """
        props: {crate: {health: null}, snow_pine: {catches: null},
                lantern: {pulse: {every: 1, effects: {}}}}
        """,
        """
        hazards: {spike_trap: {trap: null, wander: {speed: 1, turn_every: 1}}}
        gear: {slow_star: {missile: null}}
        """,
        """
        combat: {fighter_radius: 0.48}
        match: {countdown: 10}
        terrain: {grounds: {path: {solid: true}}}
        village: {arena: {map: S.S....A..}, maps: {cedar_hamlet: {map: S.S....A..},
                  stilt_village: {map: S.S....A..}, snow_lodges: {map: S.S....A..}}}
        regions: {cedar_vale: {arena: {legend: {s: {spot: spawn, ground: paving},
                                                ":": {ground: grass}}}},
                  snow_peak: {arena: {legend: {s: {spot: spawn, ground: paving}}}}}
        arenas: {river_crossing: null, rice_village: null, wasp_orchard: null,
                 castle_yard: null, bamboo_grove: null, post_road: null, rival_temples: null}
        """,
    ],
)
def test_a_match_survives_a_change_of_shape_and_can_still_be_restored(edit):
    rules = rules_with("match: {powerups: {on_timer: 1}}")
    match = Match(rules, bot_setup(list(rules.classes)[:8], arena="castle_yard"))
    for _ in range(450):
        match.step()
    match.step(orders=[ReplaceRules(rules_with(edit))])
    twin = match.snapshot()
    for _ in range(200):
        assert match.step() == twin.step()
        match.frame()
    assert match.state_hash() == twin.state_hash()
