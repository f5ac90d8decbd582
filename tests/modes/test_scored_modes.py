import pytest

from brawler.match.headless import play_out
from brawler.protocol.command import Command
from brawler.sim.combat.statuses import afflict
from brawler.sim.export.frame import frame_of
from brawler.sim.systems.mode_hooks import result_of
from tests.scenario import Scenario, bot_setup, press, rules_with

FOUR = "0...........1 ............. P...........P ............. 2...........3"
MIDDLE = 6.5 + 2.5j
SHORT = """
modes: {survival: {lives: 1}, deathmatch: {time: 5}, first_to: {kills: 2},
        shrine: {target: 2}, lantern: {target: 2},
        sumo: {target: 1}, kemari: {target: 1}, hot_keg: {lives: 1}, festival: {target: 2},
        vendetta: {target: 1}, iai: {target: 2}, oni: {target: 1}, scroll_heist: {target: 1},
        tax_day: {target: 3}, ink_war: {time: 5}, daruma: {target: 1}, courier: {laps: 1}}
"""


def kill(scene, victim, by):
    return scene.wound(victim, by=by).run(125)


def winners(scene):
    return result_of(scene.world).winners


def score(scene, seat):
    return scene.counter(seat, "score")


@pytest.mark.parametrize("teams", [None, (1, 2, 1, 2)])
@pytest.mark.parametrize(
    "mode", [mode for mode in rules_with().modes if not rules_with().modes[mode].cooperative]
)
def test_bots_play_every_versus_mode_to_a_win(mode, teams):
    rules = rules_with(SHORT)
    result = play_out(
        rules, bot_setup(list(rules.classes)[:4], teams=teams, mode=mode, seed=2)
    ).result
    assert len(result.winners) == (2 if teams or rules.modes[mode].two_teams else 1)
    assert result.ticks < 60 * 60


def test_first_to_counts_a_teams_kills_together():
    scene = kill(Scenario(FOUR, mode="first_to", rules=SHORT, teams=(1, 2, 1, 2)), 1, by=0)
    assert (result_of(scene.world), score(scene, 2)) == (None, 1)
    assert winners(kill(scene, 1, by=2)) == (0, 2)


def test_deathmatch_goes_to_the_most_kills_when_the_time_is_up():
    scene = kill(Scenario(FOUR, mode="deathmatch", rules=SHORT), 0, by=3)
    assert scene.until("match_ended") == 301 - 125
    assert winners(scene) == (3,)


def test_a_tie_goes_to_sudden_death_between_the_tied():
    scene = kill(kill(Scenario(FOUR, mode="deathmatch", rules=SHORT), 0, by=3), 0, by=1)
    scene.until("sudden_death")
    assert [scene.card(seat).out for seat in range(4)] == [True, False, True, False]
    assert winners(scene.wound(3).run()) == (1,)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_trade_on_the_last_tick_is_the_same_in_any_order(order):
    scene = Scenario(mode="deathmatch", rules=SHORT).run(300)
    scene.wound(order[0], by=order[1]).wound(order[1], by=order[0])
    assert scene.run(125).seen("sudden_death")
    assert (score(scene, 0), score(scene, 1), result_of(scene.world)) == (1, 1, None)
    assert winners(scene.wound(order[0], by=order[1]).wound(order[1], by=order[0]).run()) == ()


def test_the_shrine_scores_for_one_team_alone():
    scene = Scenario(FOUR, mode="shrine", rules=SHORT, teams=(1, 2, 1, 2))
    scene.put(0, MIDDLE).put(2, MIDDLE + 1).put(1, MIDDLE - 1).run(200)
    assert score(scene, 0) == score(scene, 1) == 0
    assert scene.put(1, 0.5 + 0.5j).until("match_ended") == 120
    assert winners(scene) == (0, 2)


def test_the_shrine_shows_where_it_will_go_and_then_moves():
    scene = Scenario(FOUR, mode="shrine").run(13 * 60)
    here, coming = scene.items("shrine")
    assert scene.until("shrine_moved") == 120
    assert [item.at for item in scene.items("shrine")] == [coming.at] != [here.at]


def test_the_lanterns_carrier_scores_and_cannot_hide():
    scene = Scenario(FOUR, mode="lantern", rules=SHORT).put(0, MIDDLE).run()
    scene.add("smoke", MIDDLE)
    scene.give(0, "camouflage").run(1, press("use")).run(60)
    assert scene.items("ashigaru")[0].visibility == 1
    scene.until("match_ended")
    assert winners(scene) == (0,)


def test_a_cut_knocks_the_lantern_loose():
    scene = Scenario(FOUR, mode="lantern").put(0, MIDDLE).put(1, MIDDLE + 1.2)
    scene.until("lantern_dropped", None, press("melee"))
    scene.until("lantern_taken", None, Command(-1))
    assert scene.seen("lantern_taken")[-1].who.seat == 1


def test_an_eliminated_player_steers_a_wasp_that_stings_and_shoves():
    scene = (
        Scenario("0.....1.....2", rules="modes: {survival: {lives: 1}}").wound(0).run(80, Command())
    )
    start, stood = scene.items("wasp")[0].at, scene.at(1)
    scene.run(30, Command(1))
    assert scene.items("wasp")[0].at.real > start.real + 2
    scene.until("hurt", press("melee", aim=stood - scene.items("wasp")[0].at))
    assert scene.run(30, Command()).lost(1) > 20
    assert abs(scene.at(1) - stood) > 1.5
    assert frame_of(scene.world).cards[0].out


def test_friendly_fire_hurts_but_earns_no_kill():
    scene = Scenario(
        "01...2", teams=(1, 1, 2), rules="match: {friendly_fire: true, one_hit_kills: true}"
    )
    scene.until("died", press("throw", aim=1))
    assert scene.world.players[0].kills == 0


@pytest.mark.parametrize(("on", "hits"), [("true", 1), ("false", 2)])
def test_the_catch_up_shield_takes_one_hit_for_whoever_is_last(on, hits):
    scene = Scenario("0...1", rules=f"match: {{catch_up: {on}}}").wound(1).run(220)
    assert len(scene.run(50, press("throw")).run(20).seen("hurt", cause="star")) == hits


def test_switched_off_hazards_and_powerups_never_appear():
    rules = """
    hazards: {wasp: {enabled: false}, spike_trap: {enabled: false}}
    powerups: {mine: {enabled: false}}
    match: {powerups: {preset: beginner, on_timer: 0.05}}
    """
    scene, given = Scenario("0.W.^.w.1", rules=rules), set()
    for _ in range(120):
        given |= set(scene.run(3).fighter(0).powerups)
        scene.fighter(0).powerups.clear()
    assert list(scene.world.things.values()) == ["hive"]
    assert given == {name for name, it in scene.rules.powerups.items() if it.beginner} - {"mine"}


def test_a_spawn_shield_does_not_hold_the_shrine():
    scene = Scenario(mode="shrine")
    afflict(scene.world, scene.put(0, scene.world.mode_state.at).entity(0), "shielded", 130)
    assert score(scene.run(120), 0) == 0
    assert score(scene.run(120), 0) == 1
