import pytest

from brawler import Match, SetupError
from brawler.match.headless import play_out
from brawler.modes.village import loot
from brawler.modes.village.rules import village_rules
from brawler.protocol.command import Command
from brawler.protocol.village import BuildingSave, HeroSave, RunSave
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.sim.export.frame import frame_of
from tests.scenario import bot_setup, press, rules_with
from tests.village import VillageScenario

SITE = 16.5 + 5.5j
GROWTH = village_rules(rules_with()).growth


def test_a_hero_builds_repairs_upgrades_and_removes_from_its_own_purse():
    village = VillageScenario().buy("build.arrow_tower", SITE)
    assert (village.hero(0).gold, village.hero(1).gold) == (940, 1000)
    (tower,) = village.things("arrow_tower")
    village.world.vitals[tower].health /= 2
    assert village.buy("mend", SITE).harm_to(tower) == 0
    assert village.hero(0).gold == 925
    assert village.buy("mend", SITE).things("watch_tower")
    assert village.offer("mend", SITE).hindrance == "It is at its best"
    assert not village.buy("dismantle", SITE).things("watch_tower")
    assert village.hero(0).gold == 925 - 80 + 40
    assert village.counter(0, "gold") == 885


@pytest.mark.parametrize(
    ("at", "gold", "cause"),
    [
        (18.5 + 6.5j, 99, "No room"),
        (12.5 + 4.5j, 99, "No room"),
        (1.5 + 3.5j, 99, "gate"),
        (99 + 2j, 99, "No room"),
        (SITE, 2, "3 gold short"),
        (8.5 + 1.5j, 99, ""),
    ],
)
def test_nothing_is_built_or_paid_where_it_cannot_be(at, gold, cause):
    village = VillageScenario()
    village.hero(0).gold = gold
    assert cause in village.offer("build.palisade", at).hindrance
    assert (village.buy("build.palisade", at).things("palisade"), village.hero(0).gold) == (
        [],
        gold,
    )


def test_two_who_build_on_one_tile_pay_for_one_wall_and_nobody_builds_by_night():
    village = VillageScenario().put(1, 16.5 + 3.5j)
    village.buy("build.palisade", SITE).buy("build.palisade", SITE, seat=1)
    village.nightfall().buy("build.palisade", SITE + 1j)
    assert (len(village.things("palisade")), village.hero(0).gold, village.hero(1).gold) == (
        1,
        995,
        1000,
    )


@pytest.mark.parametrize("plan", ["arrow_tower", "spike_pit"])
def test_towers_and_traps_hurt_raiders_and_spare_heroes(plan):
    village = VillageScenario().buy(f"build.{plan}", SITE).nightfall()
    village.put(0, SITE + (plan == "arrow_tower")).run(60).put(0, 22 + 1j)
    slime = village.raider("slime", SITE + 1.5 + 0.6j, 9)
    assert village.run(90).harm_to(slime) > 0
    assert village.lost(0) == 0


def test_homes_shelter_villagers_who_can_be_posted_and_trained():
    village = VillageScenario()
    assert "Nobody is free" in village.offer("muster", SITE).hindrance
    village.buy("build.hut", 20.5 + 4.5j).buy("mend", 20.5 + 4.5j)
    assert len(village.things("idler")) == 2
    village.buy("muster", SITE).buy("muster", SITE).nightfall().put(0, 22 + 1j)
    assert (village.things("idler"), len(village.things("spearman"))) == ([], 1)
    village.raider("slime", SITE - 2)
    village.until("slime_caught")
    gold = village.run(120).hero(1).gold
    assert abs(village.items("spearman")[0].at - SITE) < 1
    assert village.dawn().hero(1).gold == pytest.approx(gold + 6)
    assert len(village.things("idler")) == 1


def test_the_shop_says_what_it_gives_costs_and_needs_and_what_was_bought():
    village = VillageScenario()
    offer = village.offer("upgrade.attack")
    assert (offer.gives, offer.price, offer.level, offer.bought) == ("+12% damage", 40, 1, "")
    offer = village.buy("upgrade.attack").buy("upgrade.attack").offer("upgrade.attack")
    assert (offer.price, offer.hindrance) == (60, "Needs level 3")
    assert (offer.bought, village.hero(0).gold) == ("1 of 8: +12% damage", 960)


def blows(village, ticks=600):
    slime = village.nightfall().raider("slime", 10 + 6j, 1000)
    for _ in range(ticks):
        village.put(0, village.world.bodies[slime].at + 1).run(1, press("melee", aim=-1))
    return [event.damage for event in village.seen("hurt", by_seat=0)]


def test_each_upgrade_gives_exactly_what_it_says():
    def upgraded(name, ranks=1):
        village = VillageScenario()
        village.hero(0).upgrades[name] = ranks
        return village.run(20)

    assert blows(upgraded("attack"), 20) == pytest.approx([28])
    assert blows(upgraded("critical", 10), 20) == [50]
    assert len(blows(upgraded("attack_rate", 5))) > len(blows(VillageScenario())) * 1.2
    assert upgraded("health").vitals(0).full == pytest.approx(115)
    village = upgraded("gold").nightfall()
    village.world.pending_damage.append(
        PendingDamage(village.raider("tengu", 2 + 2j), NATURE, "", 999)
    )
    gains = [hero.gold - 1000 for hero in village.run().world.mode_state.heroes.values()]
    assert gains[0] == pytest.approx(gains[1] * 1.15)


def test_the_formulas_hold_at_both_ends():
    assert [GROWTH.level(earned) for earned in (0, 24, 25, 240_099, 240_100, 10**15)] == [
        1,
        1,
        2,
        98,
        99,
        99,
    ]
    assert GROWTH.attack(1) == GROWTH.gold(1) == GROWTH.enemy_health(1, 1) == 1
    for level in range(1, 100):
        assert 1 <= GROWTH.attack(level) / GROWTH.enemy_health(level, 1) < 1.25
        assert 1 <= GROWTH.gold(level) < 2
    assert blows(VillageScenario(experience=(240_100, None)), 20) == pytest.approx([25 * 5.9])


@pytest.mark.parametrize(("level", "friends"), [(9, 0), (10, 1), (35, 2), (80, 3)])
def test_guests_play_at_the_highest_level_and_companions_join_profiles(level, friends):
    village = VillageScenario(experience=(GROWTH.thresholds[level - 1], None)).run(30)
    assert village.counter(1, "level") == level
    assert [village.world.owners[each].seat for each in village.world.hunters] == [0] * friends
    slime = village.nightfall().raider("slime", village.at(0) - 2.5, 99)
    assert (village.run(90).harm_to(slime) > 0) == bool(friends)


def stand_on(village, what, seat=0, *, power=False):
    loot.drop(village.world, what, village.at(seat), is_power=power)
    village.run(80).world.mode_state.finds.clear()


def test_a_hero_keeps_four_skills_chooses_with_one_button_and_casts_with_another():
    village = VillageScenario()
    for skill in ("fire", "water", "leap", "heal", "rally"):
        stand_on(village, skill)
    assert village.world.players[0].abilities == ["rally", "leap", "water", "fire"]
    assert not village.run(1, press("use")).seen("skill_cast")
    village.nightfall().run(1, press("style")).run(1, press("use"))
    assert [event.skill for event in village.seen("skill_cast")] == ["leap"]
    assert village.card(0).powerups == ("leap",)


def test_running_over_a_power_does_not_take_it_and_an_early_one_shuts_out_the_later():
    village = VillageScenario().nightfall()
    king = village.raider("slime_king", village.at(0) - 3)
    village.world.pending_damage.append(PendingDamage(king, NATURE, "", 9999))
    village.run(2)
    assert len(village.world.enemies) == 6
    village.dawn().run(60, Command(-1))
    assert village.hero(0).power is None
    village.put(0, village.world.mode_state.finds[0].at).run(90)
    assert (village.hero(0).power, village.vitals(0).full, village.world.mode_state.finds) == (
        "kings_bulk",
        125,
        [],
    )
    for seat in (0, 1):
        stand_on(village, "tengu_wings", seat, power=True)
    assert [village.hero(seat).power for seat in (0, 1)] == ["kings_bulk", "tengu_wings"]
    village.put(1, 15 + 3.5j).run(1, None, press("dash", -1)).run(20, None, Command(-1))
    assert village.at(1).real < 12


@pytest.mark.parametrize("happening", ["merchant", "storm", "festival"])
def test_a_days_happening(happening):
    others = ", ".join(
        f"{name}: null" for name in ("merchant", "storm", "festival") if name != happening
    )
    village = VillageScenario(rules=f"village: {{happening_chance: 1, happenings: {{{others}}}}}")
    village.nightfall().dawn()
    assert frame_of(village.world).hud.lighting.weather == happening
    assert (village.offer("build.arrow_tower").price == 45) == (happening == "merchant")
    assert bool(village.offer("scroll.fire")) == (happening == "merchant")
    assert (village.hero(0).gold == 1025) == (happening == "festival")
    slime = village.nightfall().raider("slime", 2 + 2j)
    assert ("wet" in village.run(31).world.vitals[slime].statuses) == (happening == "storm")
    resumed = VillageScenario(
        rules=f"village: {{happening_chance: 1, happenings: {{{others}}}}}",
        dawn=village.world.mode_state.dawn,
    )
    assert resumed.hero(0).gold == village.hero(0).gold


def test_a_dawn_resumes_as_it_was_saved_and_keeps_absent_heroes():
    village = VillageScenario().buy("build.palisade", SITE).buy("upgrade.health", seat=1)
    stand_on(village, "fire", 1)
    village.world.vitals[village.things("palisade")[0]].health /= 2
    dawn = village.nightfall().dawn().world.mode_state.dawn
    assert BuildingSave("palisade", 16, 5, 50) in dawn.works
    assert VillageScenario(dawn=dawn).world.mode_state.dawn == dawn
    assert (
        VillageScenario(dawn=dawn, experience=[None])
        .nightfall()
        .dawn()
        .world.mode_state.dawn.heroes[1]
        == dawn.heroes[1]
    )


def test_a_dawn_that_the_rules_no_longer_know_is_refused_by_name():
    dawn = RunSave(3, (HeroSave(0, "ninja", 5, 5, skills=("moonbeam",)),), ())
    with pytest.raises(SetupError, match="no skill called 'moonbeam'"):
        Match(rules_with(), bot_setup(["ninja"], mode="village", dawn=dawn))


def test_a_showdown_is_three_classes_against_up_to_three_and_a_lone_opponent_is_the_oni():
    counts = set()
    for seed in range(10, 24):
        match = Match(rules_with(), bot_setup(["ninja"], None, mode="showdown", seed=seed))
        frame = match.frame()
        foes = [item.look for item in frame.entities if item.id in match._world.enemies]
        assert len({card.look for card in frame.cards}) == 3
        assert [match.skill_of(seat) is None for seat in range(3)] == [True, False, False]
        assert ("oni" in foes) == (len(foes) == 1) == bool(frame.hud.bars)
        counts.add(len(foes))
    assert counts == {1, 2, 3}


@pytest.mark.parametrize(("skill", "seed", "winners"), [("hard", 3, (0, 1, 2)), (None, 2, ())])
def test_a_showdown_is_won_or_lost_together_with_one_life_each(skill, seed, winners):
    setup = bot_setup(["ninja", "ronin", "samurai"], skill, mode="showdown", seed=seed)
    result = play_out(rules_with("village: {raiders: {rival: {health: 0.3}}}"), setup).result
    assert (result.winners, result.defeat) == (winners, not winners)
    assert all(row.deaths <= 1 for row in result.standings)


def test_a_showdown_refuses_two_of_one_class():
    with pytest.raises(SetupError, match="different"):
        Match(rules_with(), bot_setup(["ninja"] * 2, mode="showdown"))


@pytest.mark.parametrize("seed", range(10, 14))
def test_a_showdown_of_eight_meets_more_warriors_and_nobody_starts_among_them(seed):
    classes = list(rules_with().classes)
    few, many = (
        Match(rules_with(), bot_setup(classes[:size], mode="showdown", seed=seed))._world
        for size in (3, 8)
    )
    assert len(many.players) == 8
    assert len(many.enemies) >= 3
    assert len(few.enemies) <= 3
    heroes = [many.bodies[it.entity].at for it in many.players.values()]
    assert min(abs(many.bodies[foe].at - at) for foe in many.enemies for at in heroes) > 2


def test_a_companion_steps_aside_for_a_tree_that_is_planted_on_it():
    village = VillageScenario(experience=(2500, None)).run(60)
    (dog,) = village.things("shiba")
    tree = village.add("sapling", village.world.bodies[dog].at)
    assert abs(village.world.bodies[dog].at - village.world.bodies[tree].at) > 0.6
