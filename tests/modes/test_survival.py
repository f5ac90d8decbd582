from itertools import combinations

import pytest

from brawler import Match
from brawler.protocol.command import ChangeClass, Command
from brawler.protocol.units import ticks
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.sim.create_world import create_world
from brawler.sim.invariants import faults_in
from brawler.sim.step import step
from brawler.sim.systems.mode_hooks import result_of
from tests.scenario import Scenario, bot_setup, press, rules_with

ONE_LIFE = "modes: {survival: {lives: 1}}"


def test_the_countdown_counts_and_holds_everyone_still():
    scene = Scenario(rules="match: {countdown: 3}")
    start = scene.at(0)
    assert scene.run(180, press("dash", 1)).at(0) == start
    assert [event.number for event in scene.seen("counted")] == [3, 2, 1]
    assert scene.until("fight_began") == 1


def test_three_lives_with_a_short_wait_between():
    scene = Scenario()
    for lives in (2, 1):
        scene.wound(1, by=0).run()
        assert scene.counter(1, "lives") == lives
        assert scene.until("spawned") == ticks(scene.rules.match.respawn)
    scene.wound(1, by=0).run(300)
    result = result_of(scene.world)
    assert result.winners == (0,)
    assert [(row.place, row.kills, row.deaths) for row in result.standings] == [
        (1, 3, 0),
        (2, 0, 3),
    ]
    assert scene.entity(1) is None


def test_the_fallen_return_at_the_spawn_farthest_from_enemies():
    scene = Scenario("0..1.....S.....S..2").wound(1)
    scene.until("spawned")
    assert scene.at(1) == 9.5 + 0.5j


def test_more_fighters_than_spawns_share_them_evenly():
    match = Match(rules_with(), bot_setup(["ninja"] * 8, arena="tea_room"))
    places = [match.perceive(seat).me.at for seat in range(8)]
    assert [sum(abs(one - other) < 2 for other in places) for one in places] == [2] * 8


def test_nobody_respawns_inside_anything():
    scene = Scenario("0....1 ......").wound(1).run()
    scene.add("rock", 5.5 + 0.5j)
    scene.until("spawned")
    assert abs(scene.at(1) - (5.5 + 0.5j)) >= 1


@pytest.mark.parametrize(
    ("wait", "attacks", "lost"), [(80, False, 0), (82, False, 25), (1, True, 25)]
)
def test_the_spawn_shield_lasts_a_second_and_a_half_or_until_an_attack(wait, attacks, lost):
    scene = Scenario().wound(1)
    scene.until("spawned")
    scene.put(1, scene.at(0) + 1).run(1, None, press("throw", aim=1) if attacks else None)
    scene.run(wait - 1).run(1, press("melee")).run(8)
    assert scene.lost(1) == lost


def test_the_arena_closes_in_after_thirty_seconds():
    assert Scenario().until("closing_began", limit=2000) == 30 * 60 + 1


def test_the_closing_goes_through_armour_and_shields_so_the_match_ends():
    rules = """
    modes: {survival: {time: 1, last_call: 1}}
    classes: {plain: {armor: 80, health: 10000}}
    match: {closing: {duration: 2}, spawn_statuses: {shielded: 600}}
    """
    scene = Scenario(rules=rules)
    scene.until("match_ended", limit=1500)
    assert len(scene.seen("died", cause="closing")) >= 2


def test_two_who_kill_each_other_on_one_tick_draw():
    scene = Scenario("0....1", rules=ONE_LIFE).wound(0, 95).wound(1, 95).run()
    scene.run(1, press("throw"), press("throw")).until("match_ended")
    result = result_of(scene.world)
    assert result.winners == ()
    assert [(row.place, row.kills) for row in result.standings] == [(1, 1), (1, 1)]


@pytest.mark.parametrize(("ticks_later", "killer"), [(290, 0), (310, None)])
def test_a_death_by_hazard_counts_for_whoever_hit_in_the_last_five_seconds(ticks_later, killer):
    scene = Scenario().wound(1, 5, by=0).run(ticks_later).wound(1).run()
    assert scene.seen("died")[0].by_seat == killer


def test_changing_class_keeps_the_fraction_of_health():
    scene = Scenario().wound(0, 50).run().run(1, Command(), orders=[ChangeClass(0, "samurai")])
    assert scene.card(0).look == "samurai"
    assert scene.card(0).meters["health"].value == scene.rules.classes["samurai"].health / 2


@pytest.mark.parametrize("arena", rules_with().arenas)
def test_every_spawn_is_on_screen_free_and_reachable_after_many_lives(arena):
    rules = rules_with("match: {countdown: 0, respawn: 0}")
    for count in (2, 5, 8):
        world = create_world(
            rules, bot_setup(["ninja"] * count, None, arena=arena, mode="deathmatch")
        )
        for _ in range(6):
            places = [world.bodies[entity].at for entity in world.fighters]
            assert (len(places), faults_in(world)) == (count, [])
            assert all(abs(one - other) > 0.7 for one, other in combinations(places, 2))
            for at in places[1:]:
                for _turn in range(60):
                    at = world.arena.next_step(at, places[0])
                assert at == places[0]
            world.pending_damage += [
                PendingDamage(entity, NATURE, "", 999) for entity in world.fighters
            ]
            step(world, {})


def test_two_equal_killing_blows_favour_no_seat():
    credited = set()
    for seed in range(10):
        scene = Scenario("0...1...2", seed=seed).wound(2, by=0).wound(2, by=1).run()
        credited.add(scene.seen("died")[0].by_seat)
    assert credited == {0, 1}


def test_the_winner_is_safe_once_the_match_is_decided():
    scene = Scenario(rules="modes: {survival: {lives: 1}}").wound(1).run()
    assert scene.wound(0).run().lost(0) == 0


def test_nobody_mends_once_the_arena_closes_in():
    scene = Scenario(
        "........0........ ................1", "sohei", rules="modes: {survival: {time: 1}}"
    )
    hurt = scene.wound(0, 50).run(62).lost(0)
    assert hurt < 50
    assert scene.run(120).lost(0) == hurt


@pytest.mark.parametrize(("teams", "lives"), [(None, [4, 2, 3]), ((1, 2, 1), [4, 2, 4])])
def test_at_the_last_call_each_kill_behind_the_best_costs_a_spare_life(teams, lives):
    rules = "modes: {survival: {time: 2, lives: 4, last_call: 0.05}}"
    scene = Scenario("....0.1.2....", rules=rules, teams=teams).wound(1, by=0)
    assert scene.until("forfeited") > 2 * 60
    assert [scene.counter(seat, "lives") for seat in range(3)] == lives


def test_the_last_call_never_takes_a_last_life():
    scene = Scenario("....0.1.2....", rules="modes: {survival: {time: 2, last_call: 0}}")
    scene.world.players[0].kills = 9
    scene.until("forfeited")
    assert [scene.counter(seat, "lives") for seat in range(3)] == [3, 1, 1]


def test_the_crown_is_for_whoever_leads_alone():
    def crowns():
        return [scene.run(80).card(seat).leads for seat in range(3)]

    scene = Scenario("0....1....2")
    assert crowns() == [False] * 3
    scene.wound(1)
    assert crowns() == [False] * 3
    scene.wound(2)
    assert crowns() == [True, False, False]


@pytest.mark.parametrize(("size", "crowns"), [(2, 2), (3, 0)])
def test_a_large_team_wears_no_crowns(size, crowns):
    scene = Scenario("0..1..2..3..4..5"[: 6 * size], teams=[0, 1] * size).wound(1).run(80)
    assert sum(scene.card(seat).leads for seat in range(2 * size)) == crowns


def stung_to_death(scene, seat):
    """By seat 0's ghost."""
    scene.until("appeared", Command())
    scene.vitals(seat).health = 1
    scene.put(seat, scene.items("wasp")[0].at + 1.5).until("died", press("melee", aim=1))
    return scene.run(2)


def test_a_ghosts_kill_wins_one_life_back_and_only_once():
    scene = Scenario("0.......1...2...3...4", rules=ONE_LIFE).wound(0)
    assert stung_to_death(scene, 1).entity(0)
    assert (scene.counter(0, "lives"), scene.card(0).out) == (1, False)
    scene.world.players[1].ghost_due = 9999
    assert not stung_to_death(scene.wound(0).run(), 2).entity(0)


def test_after_the_last_call_no_ghost_comes_back():
    rules = "modes: {survival: {lives: 1, time: 1, last_call: 0}}"
    scene = stung_to_death(Scenario("...0.....1.2.3.......", rules=rules).wound(0), 1)
    assert scene.seen("died")[-1].by_seat == 0
    assert scene.card(0).out


def test_every_third_kill_wins_a_lost_life_back():
    scene, lives = Scenario("0...1...2...3...4").wound(0).run(200), []
    for victim in (1, 2, 3, 4):
        lives.append(scene.wound(victim, by=0).run().counter(0, "lives"))
    assert lives == [2, 2, 3, 3]
