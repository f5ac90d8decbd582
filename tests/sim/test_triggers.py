import pytest

from brawler.protocol.command import ChangeClass
from brawler.sim.effects.budget import EFFECTS_A_TICK
from tests.scenario import Scenario, hold, press

CLOSE = ".01........."
MARK = "effects: {score: 1}"


def with_trigger(trigger, picture=CLOSE, more="", **choices):
    """Seat 0 has it."""
    rules = f"classes: {{marked: {{extends: plain, triggers: {{it: {{{trigger}}}}}}}}}\n{more}"
    return Scenario(picture, "marked", rules=rules, mode="deathmatch", **choices)


def cut(scene, seat=0):
    scene.put(1, scene.at(0) + 1)
    return scene.run(1, *[None] * seat, press("melee")).run(45)


DEEDS = {
    "use": lambda scene: scene.give(0, "mine").run(1, press("use")),
    "throw": lambda scene: scene.run(1, press("throw", aim=-1)),
    "dash": lambda scene: scene.run(1, press("dash", -1)),
    "landing": lambda scene: scene.give(0, "hop").run(1, press("use")).run(30),
    "parry": lambda scene: scene.run(4, None, press("melee")).run(1, press("block")).run(9),
    "block": lambda scene: scene.run(1, press("block")).run(20, hold("block"), press("melee")),
    "hit": cut,
    "hurt": lambda scene: cut(scene, 1),
    "kill": lambda scene: scene.wound(1, by=0).run(),
    "death": lambda scene: scene.wound(0).run(),
    "spawn": lambda scene: scene.wound(0).run(130),
}
HOP = "powerups: {hop: {name: Hop, icon: leap, use: {boon: {statuses: {leaping: 0.2}}}}}"


@pytest.mark.parametrize("event", DEEDS)
def test_a_trigger_fires_once_on_its_event(event):
    scene = with_trigger(f"event: {event}, {MARK}", more=HOP).run(30)
    before = len(scene.seen("scored"))
    assert before == (event == "spawn")
    assert [each.who.seat for each in DEEDS[event](scene).seen("scored")[before:]] == [0]


def test_points_count_toward_a_modes_score():
    scene = with_trigger("event: timer, every: 1, effects: {score: 2}").run(180)
    assert (scene.counter(0, "score"), scene.counter(1, "score")) == (6, 0)


@pytest.mark.parametrize(
    ("keys", "fired"),
    [
        ("condition: {attack: melee}", 3),
        ("condition: {attack: missile}", 0),
        ("condition: {in_a_row: 2}", 1),
        ("condition: {damage_above: 25}", 0),
        ("condition: {health_at_most: 0.5}", 0),
        ("condition: {has: wet}", 0),
        ("condition: {other_has: wet}", 3),
        ("condition: {chance: 0}", 0),
        ("cooldown: 1", 2),
    ],
)
def test_a_condition_or_a_cooldown_holds_a_trigger_back(keys, fired):
    scene = with_trigger(f"event: hit, {keys}, {MARK}")
    scene.vitals(1).statuses["wet"] = 999
    assert len(cut(cut(cut(scene))).seen("scored")) == fired


def test_harm_goes_to_the_other_and_help_to_the_bearer_unless_a_step_is_turned():
    effects = "{hit: {damage: 5}, boon: {heal: 10}, mercy: {target: other, boon: {heal: 1}}}"
    scene = cut(with_trigger(f"event: hit, effects: {effects}").wound(0, 50))
    assert (scene.lost(0), scene.lost(1)) == (40, 29)


def test_thorns_do_not_prick_thorns_for_ever():
    thorns = "{event: hurt, effects: {hit: {damage: 3, blockable: false}}}"
    scene = cut(Scenario(CLOSE, rules=f"modes: {{survival: {{triggers: {{thorns: {thorns}}}}}}}"))
    assert (scene.lost(0), scene.lost(1)) == (3, 25)


def test_a_missile_swaps_its_thrower_with_its_victim():
    rules = "gear: {star: {triggers: {trick: {event: hit, effects: {swap: {}}}}}}"
    scene = Scenario("0......1", rules=rules).run(1, press("throw")).run(60)
    assert (scene.at(0).real, scene.at(1).real) == pytest.approx((7.5, 0.5), abs=0.3)


def test_an_item_swaps_with_the_nearest_enemy_in_range():
    rules = "powerups: {trick: {name: Trick, icon: mine, use: {swap: {range: 5}}}}"
    scene = Scenario("0.2.1.....3", rules=rules, teams=(1, 2, 1, 2))
    scene.give(0, "trick").give(3, "trick").run(1, press("use"))
    assert [scene.at(seat).real for seat in range(4)] == [4.5, 0.5, 2.5, 10.5]


def test_a_thrown_thing_brings_its_owner_to_where_it_lands():
    rules = "gear: {smoke_grenade: {on_end: {spawn: null, target: owner, teleport: {}}}}"
    scene = Scenario("0.........1", rules=rules).give(0, "smoke_grenade").run(1, press("use"))
    assert scene.run(30).at(0).real == pytest.approx(3, abs=0.15)


def test_the_slain_join_their_killer_and_win_with_them():
    rules = "modes: {survival: {triggers: {turn: {event: kill, effects: {team: {}}}}}}"
    scene = Scenario("0...1...2", rules=rules).wound(1, by=0).run(200)
    assert scene.card(1).team == scene.card(0).team != scene.card(2).team
    assert scene.put(1, scene.at(0) + 1).run(1, press("melee")).run(15).lost(1) == 0
    assert scene.wound(2, by=1).run().seen("match_ended", winners=(0, 1, 2))


def test_a_ground_lends_its_traits_to_whoever_stands_on_it():
    rules = """
        terrain:
          grounds:
            spring:
              look: water
              modifiers: {armor: {plus: 50}}
              triggers:
                in: {event: start, effects: {score: 1}}
                out: {event: end, effects: {score: 10}}
    """
    scene = Scenario("0oo......1", rules=rules, legend={"o": {"ground": "spring"}})
    assert scene.put(0, 1.5 + 0.5j).run(5).put(0, 2.5 + 0.5j).run(5).seen("scored", points=1)
    assert cut(scene, 1).lost(0) == 12.5
    assert cut(scene.put(0, 7.5 + 0.5j).run(), 1).lost(0) == 37.5
    assert [each.points for each in scene.seen("scored")] == [1, 10]


def test_an_item_counts_while_it_is_held():
    scene = Scenario(CLOSE, rules="powerups: {mine: {modifiers: {melee_damage: {plus: 5}}}}")
    assert cut(scene.give(0, "mine")).lost(1) == 30
    scene.run(1, press("use", aim=-1)).put(0, 6.5 + 0.5j).run(20).body(0).facing = 1
    assert cut(scene).lost(1) == 55


def test_an_ability_can_be_learned_and_cast_in_any_mode():
    scene = with_trigger("event: spawn, effects: {learn: heal}").run().wound(0, 50).run()
    assert scene.card(0).powerups == ("heal",)
    assert scene.run(60, press("use")).lost(0) == 15


def test_a_change_of_class_changes_the_triggers():
    scene = with_trigger(f"event: dash, {MARK}")
    assert not scene.run(1, press("dash"), orders=[ChangeClass(0, "plain")]).seen("scored")


def test_things_that_breed_as_they_burst_stay_within_the_ticks_budget():
    rules = """
        gear:
          spore:
            {name: Spore, look: star, radius: 0.1, health: 1, low: true,
             on_end: {blast: {radius: 3, hit: {damage: 1}}, spawn: {thing: spore, count: 3}}}
          seed:
            {name: Seed, look: star, radius: 0.1,
             triggers: {sprout: {event: start, effects: {spawn: {thing: seed, count: 2}}}}}
    """
    scene = Scenario(rules=rules)
    scene.add("spore", 12 + 3j)
    scene.add("explosion", 12 + 3j)
    for tick in range(20):
        if tick == 15:
            scene.add("seed", 12 + 3j)
        before = len(scene.seen("appeared"))
        scene.run()
        assert len(scene.seen("appeared")) - before <= EFFECTS_A_TICK
        assert len(scene.world.pending_damage) <= EFFECTS_A_TICK
        assert scene.world.firings == []
    assert len(scene.seen("appeared")) > 100
