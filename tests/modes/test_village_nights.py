import pytest

from brawler import Match
from brawler.match.headless import play_out
from brawler.modes.village.queries import AskRun
from brawler.modes.village.rules import village_rules
from brawler.protocol.command import Command
from brawler.protocol.village import RunSave
from brawler.sim.combat.statuses import afflict
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.sim.export.frame import frame_of
from tests.scenario import bot_setup, press, rules_with
from tests.village import GREEN, VillageScenario

WALLED = """
    ......I.................
    ......I.................
    ......I.................
    ......I.....A...........
    ......I.................
    ......{}.................
    ......I...........0...1.
"""


def test_the_day_counts_down_and_the_wave_comes_by_the_announced_gate():
    village = VillageScenario(rules="village: {day: 2, nights: {gates: [west, east]}}").run(60)
    frame = frame_of(village.world)
    assert (frame.clock, frame.hud.counters[0].id, len(frame.hud.markers)) == (1, "day", 1)
    assert village.until("night_fell") == 61
    village.run(50)
    entries = [event.who.at for event in village.seen("appeared", thing="slime")]
    assert entries
    assert all(abs(at - frame.hud.markers[0].at) < 2 for at in entries)


def test_night_comes_early_only_once_everyone_is_ready():
    village = VillageScenario().buy("ready").run(400)
    assert not village.seen("night_fell")
    assert village.buy("ready", seat=1).until("night_fell") <= 181


@pytest.mark.parametrize(("gap", "breaks"), [(".", False), ("I", True)])
def test_raiders_go_round_a_wall_or_break_it(gap, breaks):
    village = VillageScenario(WALLED.format(gap)).nightfall()
    village.raider("slime", 1.5 + 1.5j)
    village.run(2200)
    assert bool(village.seen("ended", thing="palisade")) == breaks
    assert village.harm_to(village.world.mode_state.shrine) > 0


def test_a_tengu_flies_over_the_wall():
    village = VillageScenario(WALLED.format("I")).nightfall()
    village.raider("tengu", 1.5 + 1.5j)
    village.run(400)
    assert village.harm_to(village.world.mode_state.shrine) > 0
    assert all(village.harm_to(wall) == 0 for wall in village.things("palisade"))


def test_waves_grow_with_the_party_and_pay_every_party_alike():
    sizes, purses = [], []
    for party in ([None], [None, None]):
        village = VillageScenario(
            experience=party, rules="village: {day: 0.1, growth: {gold_per_level: 0}}"
        )
        village.run(240)
        sizes.append(len(village.world.enemies))
        village.world.pending_damage += [
            PendingDamage(foe, village.world.owners[foe], "", 999) for foe in village.world.enemies
        ]
        purses += [hero.gold - 1000 for hero in village.run().world.mode_state.heroes.values()]
    assert sizes[1] == round(sizes[0] * 2.25)
    assert purses == pytest.approx([purses[0]] * 3, rel=0.03)
    assert len({event.colour for event in village.seen("slime_caught")}) == sizes[1]


def test_the_run_is_lost_with_the_shrine_or_the_last_hero():
    village = VillageScenario().nightfall()
    village.world.pending_damage.append(
        PendingDamage(village.world.mode_state.shrine, NATURE, "", 9999)
    )
    assert village.run().seen("defeated")
    village = VillageScenario().nightfall().wound(0).run()
    assert not village.seen("defeated")
    assert village.wound(1).run().seen("match_ended", winners=())


@pytest.mark.parametrize(("friend", "seconds"), [("plain", 5), ("sohei", 2)])
def test_anyone_revives_a_friend_and_the_sohei_quickly(friend, seconds):
    village = VillageScenario(GREEN, "plain", friend).nightfall()
    for _ in range(2):
        village.put(1, village.at(0) + 0.9).wound(0)
        assert village.until("revived") == seconds * 60
        village.run(100)


def test_the_fallen_rise_at_dawn():
    village = VillageScenario().nightfall().wound(0).wound(1, 30).run().dawn()
    assert (village.lost(0), village.lost(1)) == (0, 0)


def test_the_last_wave_wins_and_play_can_go_on_without_end():
    rules = "village: {waves: [{raiders: {slime: 1}}, {raiders: {slime: 2}}]}"
    village = VillageScenario(rules=rules).nightfall().dawn()
    assert not village.seen("match_ended")
    assert village.nightfall().dawn().seen("match_ended", winners=(0, 1))
    endless = VillageScenario(rules=rules, dawn=village.world.mode_state.dawn)
    for _ in range(3):
        endless.nightfall().dawn()
    assert (endless.world.mode_state.wave, endless.seen("match_ended")) == (6, [])


@pytest.mark.parametrize("party", [1, 8])
def test_a_party_that_stands_idle_loses(party):
    setup = bot_setup(["samurai"] * party, None, mode="village", seed=party)
    assert play_out(rules_with("village: {day: 1}"), setup).result.defeat


def test_the_oni_comes_on_nights_five_and_ten_with_three_times_the_partys_health():
    village = VillageScenario().nightfall()
    rules = village_rules(village.rules)
    onis = [
        number
        for number, wave in enumerate(rules.waves, 1)
        if any(rules_with().enemies[name].fighter == "red_oni" for name in wave.champions)
    ]
    assert onis == [5, 10]
    assert village.world.vitals[village.raider("oni", 2 + 2j, hardiness=4)].full == 600


def test_the_onis_slam_is_announced_and_its_breath_spends_the_fire_meter_and_burns():
    village = VillageScenario().nightfall()
    oni = village.raider("oni", village.at(0) - 2)
    village.world.bodies[oni].facing = 1
    for action, sign in (("melee", "danger"), ("special", "threat")):
        village.world.fighters[oni].spirit = 100
        village.put(0, village.world.bodies[oni].at + 2).run(1, {oni: press(action, aim=1)}).run(30)
        before = village.lost(0)
        assert getattr(village.items("oni")[0], sign) > 2
        assert village.run(30).lost(0) > before
        village.run(50)
    assert "burning" in village.vitals(0).statuses
    assert 0 < frame_of(village.world).hud.bars[1].second < 0.25


@pytest.mark.parametrize(("blow", "ends_with"), [(30, 380), (70, 130)])
def test_the_oni_heals_itself_unless_it_is_hit_hard(blow, ends_with):
    village = VillageScenario().nightfall()
    oni = village.raider("oni", 2 + 2j)
    village.world.vitals[oni].health = 200
    village.until("rally_began")
    village.world.pending_damage.append(
        PendingDamage(oni, village.world.owners[village.entity(0)], "", blow)
    )
    assert village.run(300).world.vitals[oni].health == pytest.approx(ends_with, abs=2)
    assert bool(village.seen("rally_broken")) == (blow > 60)


def test_damage_is_rolled_within_a_range_and_is_sometimes_critical():
    village = VillageScenario(rules="village: {growth: {spread: 0.2, critical: 20}}").nightfall()
    for _ in range(40):
        slime = village.raider("slime", village.at(0) - 1, hardiness=9)
        village.run(1, press("melee", aim=-1)).run(24).world.destroy(slime)
        village.put(0, 18.5 + 6.5j)
    blows = [event.damage for event in village.seen("hurt", by_seat=0)]
    critical = [blow for blow in blows if blow > 30]
    assert len(set(blows)) == 40
    assert all(20 <= blow <= 30 or 40 <= blow <= 60 for blow in blows)
    assert 0 < len(critical) == len(village.seen("critical_hit"))


def cast(village, skill):
    village.world.players[0].abilities = [skill]
    return village.run(1, press("use", aim=-1)).run(45)


@pytest.mark.parametrize(("soaked", "struck"), [(False, 1), (True, 3)])
def test_lightning_chains_through_the_wet(soaked, struck):
    village = VillageScenario().nightfall()
    slimes = [village.raider("slime", at, 9) for at in (15 + 6.5j, 15 + 4j, 17 + 2j, 22 + 0.5j)]
    for slime in slimes * soaked:
        village.world.vitals[slime].statuses["wet"] = 600
    cast(village, "lightning")
    assert [village.harm_to(slime) for slime in slimes] == [36] * struck + [0] * (4 - struck)


@pytest.mark.parametrize("spells", [("water", "fire"), ("fire", "water")])
def test_fire_meets_water_as_steam(spells):
    village = VillageScenario().nightfall()
    slime = village.raider("slime", 15 + 6.5j, 9)
    village.world.vitals[slime].statuses["held"] = 600
    assert not cast(village, spells[0]).seen("reacted")
    cast(village, spells[1])
    assert village.things("steam")
    assert not {"wet", "burning"} & set(village.world.vitals[slime].statuses)
    assert village.lost(0) == 0


def test_fire_spreads_among_raiders_but_not_to_heroes():
    village = VillageScenario().nightfall()
    one, two = (village.raider("slime", village.at(0) - way, 9) for way in (0.8, 1.5))
    afflict(village.world, one, "burning", 100)
    assert "burning" in village.run(20).world.vitals[two].statuses
    assert "burning" not in village.vitals(0).statuses


def test_a_leap_clears_a_wall_and_a_skill_must_recharge():
    village = VillageScenario(WALLED.format("I")).nightfall().put(0, 7.5 + 2.5j)
    village.world.players[0].abilities = ["leap"]
    assert village.run(30, Command(-1)).at(0).real > 7
    village.run(1, press("use", -1)).run(30, Command(-1))
    assert village.at(0).real < 6
    assert village.run(1, press("use", 1)).run(60, Command(1)).at(0).real < 6


def test_no_house_rule_turns_friends_on_one_another():
    village = VillageScenario(rules="match: {friendly_fire: true, one_hit_kills: true}").nightfall()
    village.put(0, 14.5 + 3.5j).put(1, 13.9 + 4.2j).run(1, press("melee", aim=-1)).run(30)
    assert (village.lost(1), village.harm_to(village.world.mode_state.shrine)) == (0, 0)


def test_bots_build_shop_and_hold_a_night_and_a_snapshot_plays_on_exactly():
    rules = rules_with("village: {starting_gold: 300, nights: {arrival: 4}}")
    match, kinds = Match(rules, bot_setup(["ninja", "sohei"], "hard", mode="village")), set()
    while "slime_caught" not in kinds:
        kinds |= {event.kind for event in match.step()}
    twin = match.snapshot()
    while match.ask(AskRun()).dawn.wave == 1 and match.result is None:
        kinds |= {event.kind for event in match.step()}
        twin.step()
    assert {"built", "bought", "learned"} <= kinds
    assert (match.ask(AskRun()).dawn.wave, twin.state_hash()) == (2, match.state_hash())


def test_raiders_are_hardier_by_wave_and_level_and_hit_harder_by_wave():
    rules = "village: {day: 0.1, waves: [{raiders: {slime: 0.5}}], nights: {short_handed: []}}"
    village = VillageScenario(rules=rules, experience=(2500, None), dawn=RunSave(3, (), ())).run(20)
    (slime,) = village.world.enemies
    assert village.world.vitals[slime].full == pytest.approx(36 * 1.4 * 1.52)
    village.put(0, village.world.bodies[slime].at + 1).until("hurt")
    assert village.lost(0) == pytest.approx(9 * 1.2)


def test_a_later_oni_takes_less_damage():
    village = VillageScenario().nightfall()
    oni = village.raider("oni", village.at(0) - 1.5, hardiness=4)
    assert village.run(1, press("melee", aim=-1)).run(20).harm_to(oni) == 25 * 0.8 / 4


def test_the_dawn_drives_off_what_is_left_of_a_long_night():
    village = VillageScenario(rules="village: {day: 0.1, nights: {longest: 2}}").run(60)
    assert village.world.enemies
    assert village.until("dawned") < 70
    assert (village.world.enemies, village.hero(0).gold) == ({}, 1000)
