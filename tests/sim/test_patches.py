import pytest

from brawler import Match, MatchSetup, SeatSetup, SetupError
from brawler.protocol.command import IDLE
from brawler.protocol.units import ticks
from brawler.rules.root import ReplaceRules
from tests.scenario import PLAIN, Scenario, bot_setup, press, rules_with

PATCHES = """
patches:
  stout: {most: 2, modifiers: {health: {percent: 50}}}
  slow_return: {rules: {match: {respawn: 10}}}
mutators:
  giants: {modifiers: {health: 2}}
  padded: {modifiers: {health: {plus: 20}}}
  crown: {role: leader, modifiers: {health: 3, bulk: 2}}
  burden: {role: carrier, modifiers: {health: 4}}
  sooner: {rules: {match: {powerups: {every: {most: 4}}}}}
  later: {rules: {match: {powerups: {every: {least: 5}}}}}
"""


def laying(patch):
    rules = f"{PATCHES}powerups: {{charm: {{name: Charm, icon: heal, use: {{patch: {patch}}}}}}}"
    return use(Scenario(rules=rules))


def use(scene):
    return scene.give(0, "charm").run(1, press("use")).run(14)


def health(scene):
    return [scene.card(seat).meters["health"].full for seat in (0, 1)]


@pytest.mark.parametrize(
    ("to", "now", "next_life"),
    [("fighter", [150, 100], 100), ("seat", [150, 100], 150), ("everyone", [150, 150], 150)],
)
def test_a_patch_lasts_a_life_on_a_fighter_and_the_match_on_a_seat(to, now, next_life):
    scene = laying(f"{{name: stout, to: {to}}}")
    assert health(scene) == now
    assert health(scene.wound(0).run(130))[0] == next_life


@pytest.mark.parametrize("to", ["fighter", "seat", "everyone"])
def test_a_patch_stacks_to_its_limit_and_runs_out_with_health_keeping_its_fraction(to):
    scene = use(use(laying(f"{{name: stout, to: {to}, seconds: 1}}"))).wound(0, 100).run(40)
    assert scene.card(0).meters["health"] == (100, 200)
    assert scene.run(10).card(0).meters["health"] == (50, 100)


def test_a_patch_on_everyone_changes_the_rules_while_it_lasts():
    scene = laying("{name: slow_return, to: everyone, seconds: 12}").wound(1)
    assert scene.until("spawned") == 601
    assert scene.run(120).wound(1).until("spawned") == ticks(rules_with().match.respawn) + 1


def test_mutators_stack_by_one_formula():
    assert health(Scenario(rules=PATCHES, mutators=("giants", "padded", "giants"))) == [480, 480]


def test_a_role_passes_with_the_lead():
    scene = Scenario(rules=PATCHES, mutators=("crown",), mode="deathmatch").run()
    assert health(scene) == [100, 100]
    assert health(scene.wound(1, by=0).run(130)) == [300, 100]
    assert health(scene.wound(0, by=1).run(130)) == [100, 100]
    assert health(scene.wound(0, by=1).run(130)) == [100, 300]


def test_a_mode_gives_roles_of_its_own():
    scene = Scenario(rules=PATCHES, mutators=("burden",), mode="lantern")
    assert health(scene.put(1, scene.world.mode_state.at).run(3)) == [100, 400]


def test_a_seat_can_bring_patches_to_a_match():
    seats = (
        SeatSetup(seat=0, class_id="plain", patches=("stout",) * 2),
        SeatSetup(seat=1, class_id="plain"),
    )
    cards = Match(rules_with(PLAIN, PATCHES), MatchSetup(seats=seats)).frame().cards
    assert [card.meters["health"].full for card in cards] == [200, 100]


@pytest.mark.parametrize(("named", "full"), [(None, 200), ((), 100), (("padded",), 120)])
def test_a_saved_rule_file_switches_mutators_unless_the_match_named_its_own(named, full):
    match = Match(rules_with(PLAIN, PATCHES), bot_setup(["plain"] * 2, mutators=named))
    edited = rules_with(PLAIN, PATCHES, "match: {mutators: {giants: true}}")
    match.step({0: IDLE}, [ReplaceRules(edited)])
    assert match.frame().cards[0].meters["health"].full == full


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"mutators": ("one_hit_kill",)}, "Did you mean 'one_hit_kills'"),
        ({"mutators": "giants"}, "a tuple of ids"),
        ({"mutators": ("catch_up",), "mode": "village"}, "not for Village"),
        ({"mutators": ("sooner", "later")}, r"do not go together.*least \(5\) is more"),
    ],
)
def test_mutators_that_cannot_be_played_are_refused(choices, cause):
    with pytest.raises(SetupError, match=cause):
        Match(rules_with(PATCHES), bot_setup(["ninja"] * 2, **choices))
