"""Each charm does what its line says. Seat 0 wears it."""

from dataclasses import replace

import pytest

from brawler import Match
from brawler.datafile.problem import DataError
from brawler.protocol.command import Command
from brawler.protocol.means import Means
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from tests.scenario import FIELD, Scenario, bot_setup, hold, press, rules_with

IDLE, CUT, THROW, DASH = Command(), press("melee"), press("throw", aim=1), press("dash", 1)
CHARMS = rules_with().charms
AT = 8.5 + 3.5j
_DROP = {"x": {"ground": "sheer_drop"}}


def scene(*charms, gap=1.2, picture=FIELD, **choices):
    made = Scenario(picture, patches={0: charms}, **choices)
    return made.put(0, AT).put(1, AT + gap) if gap else made


def acted(command, *charms, gap=1.2, ticks=60):
    return scene(*charms, gap=gap).run(1, command).run(ticks)


def struck(*charms):
    return scene(*charms).run(1, IDLE, CUT).run(60)


def moved(made, seat=1, gap=1.2):
    return abs(made.at(seat) - AT - gap * seat)


def test_there_are_plenty_each_with_its_own_icon_and_a_test_here():
    assert len(CHARMS) >= 24
    assert rules_with().charms_in_play == CHARMS
    assert len({charm.icon for charm in CHARMS.values()}) == len(CHARMS)
    assert [name for name in CHARMS if f"test_{name}" not in globals()] == []


def test_tengu_fan():
    plain = moved(acted(CUT))
    assert moved(acted(CUT, "tengu_fan")) == pytest.approx(plain * 2, rel=0.05)
    assert moved(acted(CUT, "tengu_fan", "tengu_fan")) == pytest.approx(plain * 3, rel=0.05)


def test_anchor_stone():
    assert moved(struck("anchor_stone"), 0) < moved(struck(), 0) / 2
    slams = []
    for charms in (), ("anchor_stone",):
        made = scene(*charms, gap=0, picture="...... .#0.1. ......")
        made.body(0).shove = -0.5
        slams.append(len(made.run(20).seen("slammed")))
    assert slams == [1, 0]


def test_paper_kite():
    made = scene("paper_kite", gap=0, picture="0.xxxxx.1 ", legend=_DROP).wound(0, 30).run()
    made.put(0, 4.5 + 0.5j).run(70)
    assert (len(made.seen("reprieved")), made.lost(0), made.seen("died")) == (1, 0, [])
    assert made.put(0, 4.5 + 0.5j).run(70).seen("died")


@pytest.mark.parametrize("lead", [1, 12], ids=["parry", "block"])
def test_bronze_bell(lead):
    made = scene("bronze_bell").run(1, IDLE, CUT if lead == 1 else IDLE).run(3)
    guard = Command(0j, 1, press("block").pressed, hold("block").held)
    made.run(1, guard).run(lead, hold("block")).run(1, hold("block"), CUT).run(40, hold("block"))
    assert made.seen("parried" if lead == 1 else "blocked")
    assert made.lost(0) == 0 < made.lost(1)
    assert moved(made) > 3


def test_pufferfish():
    made = struck("pufferfish")
    assert made.lost(1) > 0
    assert moved(made) > 1.5


def test_catfish():
    made = scene("catfish", gap=2).run(8 * 60)
    assert len(made.seen("blasted")) == 2
    assert made.lost(0) == 0 < made.lost(1)


def test_thunder_drum():
    made = acted(press("dash", -1), "thunder_drum")
    assert made.lost(0) == 0 < made.lost(1)
    assert moved(made) > 2


def test_ember_sandals():
    made = acted(DASH, "ember_sandals", gap=6, ticks=20)
    made.put(0, AT).put(1, AT + 1.8).run(60)
    assert made.lost(0) == 0 < made.lost(1)


def test_chestnut_burr():
    made = acted(DASH, "chestnut_burr", gap=6).put(0, AT).run(60)
    assert made.lost(0) == 0
    assert made.put(1, AT + 1).run(10).lost(1) > 0


def test_paper_crane():
    made = acted(DASH, "paper_crane", gap=4, ticks=20)
    assert made.body(0).aloft
    assert made.lost(1) == 0 < made.run(40).lost(1)


def test_moon_hare():
    plain, hare = (len(scene(*it).run(200, DASH).seen("dashed")) for it in ((), ("moon_hare",)))
    assert hare >= 2 * plain - 1
    assert acted(DASH, "moon_hare", gap=3.8, ticks=12).run(1, CUT).run(30).lost(1) == 50
    assert acted(CUT, "moon_hare").lost(1) == 25


def test_maple_leaf():
    for stacks in 1, 2:
        made = acted(THROW, *["maple_leaf"] * stacks, gap=9, ticks=2)
        assert (len(made.things("star")), made.fighter(0).stars) == (1 + 2 * stacks, 2)


def test_swallow():
    assert acted(THROW, gap=7 + 2.5j).lost(1) == 0 < acted(THROW, "swallow", gap=7 + 2.5j).lost(1)


def test_swallow_does_not_find_the_hidden():
    made = scene("swallow", gap=7 + 2.5j)
    statuses.give(made.world, made.entity(1), {"camouflaged": 5})
    assert made.run(10).run(1, THROW).run(60).lost(1) == 0


def test_firecracker():
    made = acted(THROW, "firecracker", gap=5)
    assert made.lost(1) > acted(THROW, gap=5).lost(1)
    assert abs(made.seen("blasted")[0].who.at - AT - 5) < 0.5


def test_snowflake():
    assert "frozen" in acted(THROW, "snowflake", gap=5).vitals(1).statuses


def test_fish_hook():
    made = acted(THROW, "fish_hook", gap=6, ticks=55)
    assert abs(made.at(1) - AT) < 2.2
    assert "stunned" in made.vitals(1).statuses


def test_star_pouch():
    assert acted(THROW, "star_pouch", ticks=62).fighter(0).stars == 3
    assert acted(THROW, ticks=62).fighter(0).stars == 2


def test_drying_pole():
    assert acted(CUT, gap=2.4).lost(1) == 0 < acted(CUT, "drying_pole", gap=2.4).lost(1)


def test_sickle_wind():
    assert acted(CUT, gap=4).lost(1) == 0 < acted(CUT, "sickle_wind", gap=4).lost(1)


def test_a_gust_carries_what_stars_do():
    made = acted(CUT, "sickle_wind", "firecracker", "storm_cloud", gap=4, ticks=90)
    assert {it.cause for it in made.seen("blasted")} == {"charm_cracker", "charm_lightning"}


def test_red_pepper():
    made = acted(CUT, "red_pepper")
    assert "burning" in made.vitals(1).statuses
    first, second = made.put(1, made.at(0) + 1.3).run(1, CUT).run(20).seen("hurt", cause="katana")
    assert second.damage > first.damage


def test_mosquito():
    assert scene("mosquito").wound(0, 50).run(1, CUT).run(30).lost(0) < 50


def test_storm_cloud():
    made = acted(THROW, "storm_cloud", gap=5, ticks=90)
    assert made.seen("hurt", cause="charm_lightning")


def test_daruma():
    made = scene("daruma").wound(0, by=1).run(70)
    assert made.seen("reprieved", cause="daruma")
    assert not made.seen("died")
    assert made.wound(0, by=1).run().seen("died")


def test_daruma_is_no_help_over_a_drop_or_against_the_clock():
    made = scene("daruma", gap=0, picture="0.xxxxx.1", legend=_DROP).put(0, 4.5 + 0.5j).run(40)
    late = scene("daruma")
    clock = PendingDamage(late.entity(0), NATURE.by(Means.CLOSING), "closing", 500)
    late.world.pending_damage.append(clock)
    for each in made, late.run():
        assert each.seen("died")
        assert not each.seen("reprieved")


def test_turtle_shell():
    made = scene("turtle_shell").run(61).run(1, IDLE, CUT).run(30)
    assert (made.lost(0), "warded" in made.vitals(0).statuses) == (0, False)
    assert "warded" in made.run(600).vitals(0).statuses


def test_fox_mask():
    made = struck("fox_mask")
    assert made.lost(0) == 0
    assert made.at(0).real > made.at(1).real


def test_wasp_comb():
    assert struck("wasp_comb").run(150).seen("hurt", cause="charm_wasp")


def test_cornered_rat():
    assert acted(CUT, "cornered_rat").lost(1) == 25
    assert scene("cornered_rat").wound(0, 60).run(1, CUT).run(30).lost(1) == 50


def test_oni_horn():
    made = scene("oni_horn", picture=FIELD.replace(".1", "21")).wound(0, 50).run()
    assert made.wound(1, by=0).run(2).lost(0) == 0
    assert "rallied" in made.vitals(0).statuses


def test_farewell_rocket():
    made = scene("farewell_rocket", gap=3, picture=FIELD.replace(".1", "21"))
    made.wound(1, 30).wound(0).run(60)
    assert made.world.players[0].kills == 1


def test_hawk_feather():
    assert scene("hawk_feather", gap=8).run(240).seen("hurt", cause="charm_hawk")


def test_lucky_mallet():
    assert scene("lucky_mallet").run(61).fighter(0).powerups


def test_incense():
    assert scene("incense").run(240).fighter(0).spirit == 100 > scene().run(240).fighter(0).spirit


def test_a_stack_shortens_a_cooldown():
    gifts = [len(scene(*["hawk_feather"] * n, gap=15).run(400).seen("appeared")) for n in (1, 2)]
    assert gifts == [1, 2]


def test_no_charm_gives_away_a_fighter_who_hides():
    def hiding(*charms):
        made = scene(*charms, gap=9)
        statuses.give(made.world, made.entity(0), {"camouflaged": 9})
        made.run(20).events.clear()
        return made.run(240).run(1, DASH).run(60)

    quiet = {it.kind for it in hiding().events} | {"afflicted"}
    made = hiding(*CHARMS)
    assert {it.kind for it in made.events} <= quiet
    assert not made.world.things
    assert "warded" not in made.vitals(0).statuses


def test_a_reprieve_needs_a_cooldown():
    with pytest.raises(DataError, match="needs a 'cooldown'"):
        rules_with("charms: {daruma: {triggers: {rise: {cooldown: 0}}}}")


def test_a_charm_gives_way_to_an_older_mods_namesake():
    rules = rules_with("patches: {daruma: {modifiers: {damage: 2}}}")
    assert not rules.all_patches["daruma"].triggers
    assert "daruma" not in rules.charms_in_play


def test_bots_with_every_charm_stacked_play_soundly_and_roll_back():
    setup = bot_setup(["ninja", "ronin", "sapper"], mode="deathmatch", arena="dohyo", seed=1)
    seats = tuple(replace(seat, patches=(*CHARMS,) * 3) for seat in setup.seats)
    match = Match(rules_with("match: {countdown: 0}"), replace(setup, seats=seats))

    def play():
        kinds = {event.kind for _ in range(240) for event in match.step()}
        assert match.faults() == []
        return kinds, match.state_hash()

    play()
    snapshot, first = match.save(), play()
    match.restore(snapshot)
    assert play() == first
    assert {"hurt", "blasted"} <= first[0]
