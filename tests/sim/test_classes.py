import pytest

from brawler.protocol.command import Command
from tests.scenario import Scenario, hold, press, rules_with

CLASSES = rules_with().classes
DUEL = "........... ....01..... ..........."
STEADY = "strikes: {katana: {lunge: 0, hit: {knockback: 0}}}"
TOUGH = "classes: {plain: {health: 1000}}\n"
SWING = press("melee")


def cuts(scene, count):
    for _ in range(count):
        scene.until("hurt", SWING)
    return [hit.damage for hit in scene.seen("hurt")]


def special(scene, ticks=90):
    scene.fighter(0).spirit = 100
    return scene.run(1, press("special", aim=1)).run(ticks)


def test_spirit_starts_half_full_fills_by_fighting_and_pays_for_the_special():
    scene = Scenario(DUEL, "samurai", rules=TOUGH + STEADY).run(1, press("special")).run(10)
    assert scene.card(0).meters["spirit"].fraction == 0.5
    assert not scene.seen("special_used")
    cuts(scene, 4)
    before = scene.fighter(0).spirit
    scene.until("special_used", press("special"))
    assert scene.fighter(0).spirit == before - CLASSES["samurai"].special.cost
    assert scene.fighter(1).spirit > 50


def test_every_second_cut_of_the_samurai_is_critical():
    usual = CLASSES["samurai"].melee_damage
    damage = cuts(Scenario(DUEL, "samurai", rules=TOUGH + STEADY), 6)
    assert [each > usual for each in damage] == [False, True] * 3


@pytest.mark.parametrize("lapse", ["miss", "wait"])
def test_a_miss_or_a_long_gap_ends_a_row(lapse):
    scene = Scenario(DUEL, "samurai", rules=TOUGH + STEADY)
    cuts(scene, 1)
    scene.run(30).run(1, press("melee", aim=-1) if lapse == "miss" else None)
    scene.run(30 if lapse == "miss" else 160).until("hurt", press("melee", aim=1))
    assert not scene.seen("combo_landed")


def test_the_cleave_warns_cuts_all_round_and_half_comes_back():
    scene = special(Scenario("...... 2.0.1. ......", "samurai"), 28)
    assert scene.items("samurai")[0].danger
    assert not scene.seen("hurt")
    scene.run(30)
    assert scene.lost(1) == scene.lost(2) == 2 * CLASSES["samurai"].melee_damage
    assert scene.lost(0) == (scene.lost(1) + scene.lost(2)) / 2


def test_the_sohei_guards_wider_and_parries_for_longer():
    outcomes = {}
    for name in ("plain", "sohei"):
        scene = Scenario(DUEL, "plain", name).run(1, None, press("block", aim=0.3 + 1j))
        scene.run(1, None, hold("block")).run(1, SWING, hold("block")).run(9, None, hold("block"))
        outcomes[name] = bool(scene.seen("parried")), scene.lost(1)
    assert outcomes == {"plain": (False, 25), "sohei": (True, 0)}


def test_the_sohei_mends_only_in_plain_sight():
    lit, shaded = (
        Scenario(picture, "sohei").wound(0, 50).run(240) for picture in ("0...1", "0T..1")
    )
    assert lit.lost(0) < 48
    assert shaded.lost(0) > 49


def test_the_sohei_revives_a_teammate_once():
    scene = Scenario("01....2", "sohei", teams=(1, 1, 2), rules="modes: {survival: {lives: 1}}")
    assert scene.wound(1).run().items("grave")
    assert scene.until("revived") == 119
    assert (scene.lost(1), scene.counter(1, "lives")) == (50, 1)
    assert scene.wound(1).run(300).entity(1) is None


def test_nobody_else_revives():
    scene = Scenario(
        "01...3.2",
        *["plain"] * 3,
        "sohei",
        teams=(1, 1, 2, 1),
        rules="modes: {survival: {lives: 1}}",
    )
    assert scene.wound(1).run(300).entity(1) is None


def test_the_sutra_heals_and_cleanses_self_and_nearby_allies():
    scene = Scenario("201.......3", "sohei", teams=(1, 1, 2, 1))
    for seat in range(4):
        scene.wound(seat, 60).vitals(seat).statuses["slow"] = 600
    special(scene.run(), 0)
    assert [scene.lost(seat) < 50 for seat in range(4)] == [True, True, False, False]
    assert [bool(scene.vitals(seat).statuses) for seat in range(4)] == [False, False, True, True]


def test_the_spear_outreaches_the_sword():
    lost = [
        Scenario("0.1.", name).put(1, 2.9 + 0.5j).run(1, SWING).run(20).lost(1)
        for name in ("plain", "ashigaru")
    ]
    assert lost == [0, CLASSES["ashigaru"].melee_damage]


def test_the_spear_charge_runs_foes_through_and_rallies_allies():
    scene = special(Scenario("0....1...... 2...........", "ashigaru", teams=(1, 2, 1)))
    assert scene.lost(1) > 30
    assert scene.at(0).real > 5
    assert scene.fighter(2).spirit == 90


def test_the_ninja_fades_fastest():
    waits = {name: Scenario("0T....1", name).until("hid") for name in CLASSES}
    assert waits.pop("ninja") < min(waits.values()) / 2


def test_every_third_hit_of_the_ninja_staggers():
    scene = Scenario("0...1", "ninja")
    for hits in range(1, 4):
        scene.until("hurt", press("throw"))
        assert ("stunned" in scene.vitals(1).statuses) == (hits == 3)


def test_the_leech_heals_the_ninja_by_the_damage_dealt():
    scene = special(Scenario(DUEL, "ninja").wound(0, 80).run())
    assert 80 - scene.lost(0) == pytest.approx(scene.lost(1))
    assert scene.lost(1)


def test_the_tsukai_ban_is_by_far_the_fastest_and_the_frailest():
    others = dict(CLASSES)
    runner = others.pop("tsukai_ban")
    for kind in others.values():
        assert runner.move_speed > 1.2 * kind.move_speed
        assert runner.throw_speed > 1.2 * kind.throw_speed
        assert runner.health < kind.health


def test_the_sprint_is_faster_and_has_unlimited_stars():
    scene = special(Scenario(), 0)
    assert not scene.seen("special_used")
    scene = special(Scenario(*["0" + "." * 30 + "1"], "tsukai_ban"), 0).run(120, press("throw", 1))
    assert len(scene.seen("threw")) > 8
    assert scene.at(0).real > 2.2 * CLASSES["tsukai_ban"].move_speed


@pytest.mark.parametrize(("damage", "clangs"), [(25, False), (40, True)])
def test_the_ronins_armour_works_backwards(damage, clangs):
    scene = Scenario(
        DUEL, "plain", "ronin", rules=f"classes: {{plain: {{melee_damage: {damage}}}}}"
    )
    assert cuts(scene, 1)[0] < 12 if clangs else cuts(scene, 1) == [25]
    assert bool(scene.seen("clanged")) == clangs


def test_the_ronins_damage_grows_exponentially_with_armour():
    raw = [
        cuts(Scenario(DUEL, "ronin", rules=f"classes: {{plain: {{armor: {armor}}}}}"), 1)[0]
        / (1 - armor / 100)
        for armor in (0, 20, 40)
    ]
    assert raw[2] / raw[1] == pytest.approx(raw[1] / raw[0])
    assert raw[1] > 1.3 * raw[0]


def test_the_draw_cut_dashes_through_everyone_in_its_path():
    scene = special(Scenario("0.1.2......", "ronin"))
    assert scene.lost(1) == scene.lost(2) > 30
    assert scene.at(0).real > 5


def test_the_ikko_ikki_is_stronger_as_health_falls():
    damage = [cuts(Scenario(DUEL, "ikko_ikki").wound(0, lost), 2)[-1] for lost in (1, 40, 80)]
    assert damage[0] < damage[1] < damage[2]


def test_the_ikko_ikki_bursts_into_flame():
    scene = Scenario(DUEL, "ikko_ikki").wound(0).run(3)
    assert "burning" in scene.vitals(1).statuses
    assert scene.things("fire")


def test_the_mob_stampedes_from_edge_to_edge_and_spares_its_leader():
    scene = special(
        Scenario(
            "............... ............... .2....0..#...1. ............... ...............",
            "ikko_ikki",
        ),
        150,
    )
    assert (scene.lost(0), bool(scene.lost(1)), bool(scene.lost(2))) == (0, True, True)


@pytest.mark.parametrize(
    ("name", "symbol", "blows"),
    [
        ("plain", "X", 2),
        ("sapper", "X", 1),
        ("sapper", "T", 1),
        ("plain", "T", 2),
        ("villager", "T", 1),
    ],
)
def test_blows_to_break_terrain(name, symbol, blows):
    scene = Scenario(f"0{symbol}....1", name)
    scene.until("ended", SWING)
    assert len(scene.seen("swung")) == blows


def test_the_keg_rolls_and_explodes_and_the_sapper_shrugs_it_off():
    scene = special(Scenario("0.1.....", "sapper"))
    assert scene.lost(0) == 0
    assert scene.lost(1) > 34


def test_the_sapper_feels_the_blasts_of_others():
    scene = Scenario("0....1", "sapper")
    scene.add("explosion", 1 + 0.5j)
    assert scene.run(2).lost(0) > 25


@pytest.mark.parametrize("trap", ["bear_trap", "mine", "spike_trap", "trip_wire"])
def test_the_sapper_disarms_traps(trap):
    scene = Scenario("0.......1", "sapper")
    scene.add(trap, 2 + 0.5j)
    scene.run(15, Command(1)).run(150)
    assert scene.seen("disarmed", thing=trap)
    assert scene.lost(0) == 0


@pytest.mark.parametrize(("name", "held"), [("plain", 1), ("villager", 2)])
def test_the_villager_carries_two_powerups(name, held):
    scene = Scenario("0...1", name, rules="match: {powerups: {on_timer: 1}}").run(200)
    assert len(scene.card(0).powerups) == held


def test_the_villager_finds_powerups_and_the_tsukai_ban_regains_stars_sooner():
    scene = Scenario("0...1", "villager", "tsukai_ban").run(
        1, press("throw", aim=1j), press("throw", aim=1j)
    )
    pouch = scene.rules.combat.throw.pouch
    assert [scene.run(70).fighter(seat).stars for seat in (0, 1)] == [pouch - 1, pouch]
    scene.until("powerup_taken")
    assert [len(scene.card(seat).powerups) for seat in (0, 1)] == [1, 0]


def test_a_planted_tree_is_cover_and_a_shadow():
    scene = special(Scenario("........ .0.....1 ........", "villager"), 5)
    assert len(scene.world.arena.shadow_map.shadows) == 1
    assert scene.run(1, None, press("throw")).run(40).lost(0) == 0
