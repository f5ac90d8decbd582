import pytest

from brawler import Match, MatchSetup, SeatSetup, SetupError
from brawler.protocol.command import AddSeat, Command
from brawler.protocol.journey import JourneySave
from brawler.series.journey import leg_setup, play_journey
from tests.journey import LANE, JourneyScenario, with_camp
from tests.scenario import PLAIN, bot_setup, press, rules_with

NEAR_THE_TOLL, AT_THE_TOLL = 25 + 3.5j, 36 + 3.5j


def cut(scene, times, way):
    for _ in range(times):
        scene.run(1, press("melee", aim=way)).run(30)
    return scene


def test_a_camp_stands_where_it_is_drawn_and_waits_until_it_sees_someone():
    scene = JourneyScenario().run(16)
    assert scene.monsters() == []
    scene.go(NEAR_THE_TOLL).run(120)
    assert (scene.monsters(), scene.moment.is_at_peace) == (["slime"] * 2, True)
    scene.go(AT_THE_TOLL).until("hurt")
    assert not scene.moment.is_at_peace


def test_a_camp_gives_up_the_chase_and_goes_home():
    scene = JourneyScenario().go(NEAR_THE_TOLL).go(AT_THE_TOLL).run(60).go(22 + 3j).run(400)
    assert scene.moment.is_at_peace
    assert all(abs(scene.world.bodies[it].at - (40.5 + 3.5j)) < 2 for it in scene.world.enemies)


@pytest.mark.parametrize(("heroes", "slimes"), [(1, 2), (3, 4), (8, 10)])
def test_a_camp_grows_with_the_party_and_pays_each_hero_about_alike(heroes, slimes):
    scene = JourneyScenario(heroes=heroes)
    for seat in range(heroes):
        scene.put(seat, NEAR_THE_TOLL - seat)
    assert len(scene.run(16).monsters()) == slimes
    assert 72 <= scene.slay().counter(0, "gold") <= 74


def test_what_was_cleared_and_opened_stays_so():
    scene = JourneyScenario().go(NEAR_THE_TOLL).slay()
    for each in scene.run(5), scene.resumed().go(NEAR_THE_TOLL):
        assert (each.monsters(), each.things("road_gate")) == ([], [])
        assert len(each.things("road_gate_open")) == 2


def test_a_gate_opens_though_the_save_came_before_it_could():
    scene = JourneyScenario().go(NEAR_THE_TOLL)
    for entity in scene.world.enemies:
        scene.strike(entity, 999)
    assert scene.run(1).things("road_gate")
    assert scene.resumed().run(2).things("road_gate") == []


def test_a_talk_opens_a_gate_however_long_it_has_been_quiet():
    key = "regions: {lane: {people: {maiden: {talks: {plea: {then: {opens: east}}}}}}}"
    scene = JourneyScenario(key).go(5.5 + 2.5j)
    scene.world.arena.work.done += 10**7
    assert scene.talk(0).run(2).things("road_gate") == []


def test_only_the_survivors_of_a_camp_are_there_again():
    scene = JourneyScenario().go(NEAR_THE_TOLL)
    scene.slay(next(iter(scene.world.enemies))).go(3 + 3j)
    assert scene.monsters() == []
    assert scene.resumed().go(NEAR_THE_TOLL).monsters() == ["slime"]


def test_an_ambush_is_unseen_until_it_springs_and_reinforcements_follow():
    camp = (
        "{ambush: true, radius: 3, says: Halt!, monsters: {boar: 1}, reinforcements: [{kappa: 1}]}"
    )
    scene = JourneyScenario(*with_camp(camp)).go(AT_THE_TOLL)
    assert scene.monsters() == []
    assert (scene.go(39 + 3.5j).monsters(), scene.told()) == (["boar"], ["Halt!"])
    assert scene.slay().monsters() == ["kappa"]
    assert "toll" in scene.slay().state.flags


def test_what_a_monster_breeds_pays_nothing():
    scene = JourneyScenario(*with_camp("{monsters: {slime_well: 1}}"))
    scene.go(NEAR_THE_TOLL).go(AT_THE_TOLL).run(120)
    (slime,) = scene.things("slime")
    assert scene.slay(slime).counter(0, "gold") == 60


def test_a_felled_cedar_bridges_the_gorge_for_good():
    scene = cut(JourneyScenario().go(10.5 + 6.4j), 3, 1j).run(60).resumed().go(10.5 + 6.5j)
    assert scene.things("great_cedar") == []
    assert scene.run(70, Command(1j)).at(0).imag > 12
    scene.go(4.5 + 13j)
    assert (scene.seen("fell"), len(scene.seen("secret_found"))) == ([], 1)
    assert scene.resumed().go(4.5 + 13j).counter(0, "gold") == 160


def test_a_broken_crate_and_a_cut_bridge_stay_broken():
    scene = cut(JourneyScenario().go(15.5 + 5.4j), 3, 1j)
    again = cut(scene.go(15.5 + 7.3j), 2, 1j).go(12 + 3j).run(90).resumed()
    assert (again.things("crate"), again.world.ground_at(15.5 + 8.5j).drop) == ([], True)


def test_brambles_yield_only_to_fire_and_iron_only_to_the_boars_might():
    scene = JourneyScenario(save=JourneySave(skills=("fire",)))
    cut(cut(scene.go(26.5 + 6.4j), 6, 1j).go(20.5 + 6.4j), 6, 1j)
    assert (len(scene.things("brambles")), len(scene.things("iron_boulder"))) == (2, 2)
    scene.go(20.5 + 4j).run(1, press("use", aim=1j)).run(420)
    assert scene.things("brambles") == []
    mighty = cut(scene.resumed(powers=("boars_might",)).go(26.5 + 6.6j), 2, 1j)
    assert len(mighty.things("iron_boulder")) < 2


@pytest.mark.parametrize(
    "save", [JourneySave(skills=("leap",)), JourneySave(powers=("crow_wings",))]
)
def test_a_leap_or_wings_cross_the_gorge(save):
    scene = JourneyScenario(save=save).go(5 + 6j).run(16, Command(1j))
    scene.run(1, press("use", 1j)).run(110, Command(1j))
    assert (scene.at(0).imag > 12, scene.lost(0)) == (True, 0)


def test_no_leap_clears_a_barred_gate():
    scene = JourneyScenario(save=JourneySave(skills=("leap",))).go(59 + 4j)
    assert scene.run(1, press("use", 1)).run(60, Command(1)).at(0).real < 60


def test_a_drop_hurts_and_gives_the_hero_back_but_never_kills():
    scene = JourneyScenario().go(5 + 6j)
    scene.until("gathered", Command(1j))
    assert scene.at(0).imag < 8
    assert scene.lost(0) == pytest.approx(25, abs=2)
    scene.vitals(0).health = 5
    scene.world.mode_state.fought_at = 10**6
    scene.until("gathered", Command(1j))
    assert scene.vitals(0).health == 1


def test_whoever_is_left_behind_is_brought_along():
    scene = JourneyScenario(*with_camp("{monsters: {slime: 1}, needs: [rung]}"), heroes=2)
    for _ in range(60):
        scene.run(8, None, Command(1))
        assert abs((scene.at(0) - scene.at(1)).real) < 32
    assert scene.at(1).real > 45


def test_the_fallen_rise_after_the_fight_and_the_wounded_mend():
    scene = JourneyScenario(heroes=2).put(1, AT_THE_TOLL).go(AT_THE_TOLL - 1j).run(16)
    scene.wound(1).wound(0, 50).run(30)
    assert scene.entity(1) is None
    scene.slay().run(600)
    assert (scene.lost(0), scene.lost(1)) == (0, 0)


def test_defeat_returns_the_party_to_its_shrine_with_all_it_has_earned():
    scene = JourneyScenario().go(10.5 + 2.5j).go(63 + 3j).go(55 + 3j).wound(0).run(2)
    again = JourneyScenario(save=scene.result.onward)
    assert scene.result.defeat
    assert abs(again.at(0) - (63.5 + 1.5j)) < 2
    assert again.world.players[0].abilities == ["fire"]


def test_a_latecomer_arrives_beside_the_party_with_its_skills_and_powers():
    scene = JourneyScenario(save=JourneySave(skills=("heal",), powers=("boars_might",))).go(20 + 3j)
    scene.run(1, orders=[AddSeat(5, "plain")])
    assert abs(scene.at(5) - scene.at(0)) < 2
    assert (scene.world.players[5].abilities, round(scene.vitals(5).full)) == (["heal"], 115)


def test_another_region_is_kept_as_it_was_left():
    scene = cut(JourneyScenario().go(15.5 + 5.4j), 3, 1j)
    away = scene.resumed(region="shore", shrine="far_shrine").run(10)
    assert away.resumed(region="lane", shrine="west_shrine").things("crate") == []


def test_a_defence_is_played_with_the_journeys_heroes_and_a_lost_one_costs_no_gold():
    scene = JourneyScenario(save=JourneySave(skills=("heal",), powers=("boars_might",)))
    save = scene.go(65.5 + 6j).talk().result.onward
    won, lost = (Match(scene.rules, leg_setup(scene.setup, save)) for _ in "wl")
    assert (won.frame().arena.name, won.perceive(0).abilities) == (
        "Cedar Hamlet",
        (("heal", True),),
    )
    assert round(won.frame().cards[0].meters["health"].full) == 115
    lost._world.destroy(lost._world.mode_state.shrine)
    for match in won, lost:
        match.follow([], 600)
    assert "cedar_hamlet" in won.result.onward.flags
    assert (lost.result.onward.flags, lost.result.onward.heroes) == (save.flags, save.heroes)
    assert lost.result.onward.defending == ""


def test_bots_play_a_journey_to_its_ending_and_the_same_seed_plays_the_same():
    rules, setup = rules_with(PLAIN, LANE), bot_setup(["ninja", "sohei"], "hard", mode="journey")
    one, other = play_journey(rules, setup), play_journey(rules, setup)
    assert [leg.arena for leg in one.legs] == ["lane", "village", "lane", "shore"]
    assert (one.whole.result.winners, one.whole.state_hash) == ((0, 1), other.whole.state_hash)


def test_a_snapshot_of_a_journey_plays_on_alike():
    match = Match(rules_with(PLAIN, LANE), bot_setup(["ninja", "sohei"], "hard", mode="journey"))
    match.follow([], 300)
    twin = match.snapshot()
    twin.take_state(match.state_bytes())
    for each in match, twin:
        each.follow([], 700)
    assert (twin.state_hash(), match.faults()) == (match.state_hash(), [])


@pytest.mark.parametrize("save", [JourneySave(region="moon"), JourneySave(skills=("moon",))])
def test_a_save_that_the_rules_cannot_play_is_refused_by_name(save):
    setup = MatchSetup(seats=(SeatSetup(seat=0, class_id="plain"),), mode="journey", journey=save)
    with pytest.raises(SetupError, match="moon"):
        Match(rules_with(PLAIN, LANE), setup)


@pytest.mark.parametrize("prop", ["crate", "bamboo", "fence", "pine"])
def test_a_bot_cuts_its_way_through_what_bars_the_road(prop):
    barred = f"regions: {{lane: {{arena: {{legend: {{g: {{thing: {prop}}}}}}}}}}}"
    match = Match(rules_with(PLAIN, LANE, barred), bot_setup(["ninja"], "hard", mode="journey"))
    match.follow([], 2400)
    assert match.result.onward.defending == "cedar_hamlet"


def test_a_marooned_bot_goes_back_to_its_shrine():
    match = Match(rules_with(PLAIN, LANE), bot_setup(["ninja"], "hard", mode="journey"))
    match.step()
    match._world.bodies[match._world.players[0].entity].at = 18.5 + 10j
    match.follow([], 1500)
    assert (match.result.onward.shrine, match.result.defeat) == ("west_shrine", False)
