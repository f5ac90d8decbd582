"""Each monster's `about` is a promise."""

import pytest

from brawler.protocol.command import Command
from brawler.protocol.journey import JourneySave
from brawler.rules.composing.effects import Hit
from brawler.sim.combat import statuses
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import deliver
from tests.journey import JourneyScenario, with_camp
from tests.scenario import hold, press

CAMP = 40.5 + 3.5j
MELEE, MISSILE = AttackKind.MELEE, AttackKind.MISSILE


def meet(*kinds, gap=4, skills=(), champion=None):
    """The first stands in the middle of the camp, and faces the hero."""
    counts = ", ".join(f"{kind}: {kinds.count(kind)}" for kind in dict.fromkeys(kinds))
    camp = f"{{champion: {champion}}}" if champion else f"{{monsters: {{{counts}}}}}"
    scene = JourneyScenario(*with_camp(camp), save=JourneySave(skills=skills)).go(25 + 3.5j)
    first = next(iter(scene.world.enemies))
    scene.world.bodies[first].at, scene.world.bodies[first].facing = CAMP, -1
    scene.world.arena.space.move(first, CAMP)
    scene.put(0, CAMP - gap).body(0).facing = 1
    return scene, first


def harm(scene, monster, kind, way=1):
    owner = scene.world.owners[scene.entity(0)]
    blow = Attack(Hit(damage=10), kind, owner, "test", way, CAMP - way, scene.entity(0))
    return round(deliver(scene.world, blow, monster).damage, 3)


def health(scene, monster):
    return scene.world.vitals[monster].health


def wind_up(scene, monster):
    for _ in range(600):
        if scene.run().world.hunters[monster].windup:
            return next(it for it in scene.frame().entities if it.id == monster)
    raise AssertionError("it never attacked")


@pytest.mark.parametrize(("step", "is_hurt"), [(0, True), (1j, False)])
def test_a_boar_shows_its_line_and_charges_along_it(step, is_hurt):
    scene, boar = meet("boar")
    assert wind_up(scene, boar).threat == 4.5
    scene.run(20, Command(step)).run(60)
    assert (scene.lost(0) > 0, scene.world.bodies[boar].at.real < CAMP.real - 3) == (is_hurt, True)


def test_a_shieldbearer_is_open_only_from_behind():
    scene, it = meet("shieldbearer")
    assert [harm(scene, it, MELEE), harm(scene, it, MISSILE), harm(scene, it, MELEE, -1)] == [
        2.5,
        0,
        10,
    ]


def test_an_umbrella_sheds_stars_and_a_ghost_blades():
    (rain, umbrella), (haunt, ghost) = meet("umbrella_ghost"), meet("pale_ghost")
    assert [harm(rain, umbrella, kind) for kind in (MELEE, MISSILE)] == [10, 0]
    assert [harm(haunt, ghost, kind) for kind in (MELEE, MISSILE)] == [0, 25]


def test_a_tree_spirit_shrugs_off_steel_and_burns_down():
    scene, spirit = meet("tree_spirit", skills=("fire",))
    assert harm(scene, spirit, MELEE) < 4
    assert scene.run(1, press("use", aim=1)).run(260).monsters() == []


@pytest.mark.parametrize("is_wet", [True, False])
def test_a_kappa_mends_only_while_it_is_wet(is_wet):
    scene, kappa = meet("kappa", gap=15)
    statuses.give(scene.world, kappa, {"wet": 9} if is_wet else {})
    assert (health(scene.strike(kappa, 30).run(240), kappa) > 55) == is_wet


def test_a_lantern_ghost_bursts_among_its_friends():
    scene, lantern = meet("lantern_ghost", "boar", gap=15)
    (boar,) = scene.things("boar")
    assert health(scene.slay(lantern).run(60), boar) < 50


def test_a_spiders_spit_poisons_and_purify_ends_that():
    scene, _ = meet("marsh_spider", skills=("purify",))
    scene.until("hurt")
    assert "poisoned" in scene.run(60).vitals(0).statuses
    assert "poisoned" not in scene.run(1, press("use")).vitals(0).statuses


def test_a_bone_priest_mends_the_others_and_never_a_hero():
    scene, priest = meet("bone_priest", "slime_well", gap=5)
    (well,) = scene.things("slime_well")
    scene.strike(well, 60).strike(priest, 10).wound(0, 50).until("attacked")
    scene.run(20)
    assert (health(scene, well), health(scene, priest), scene.lost(0) >= 50) == (92, 30, True)


@pytest.mark.parametrize(("step", "is_hurt"), [(0, True), (1j, False)])
def test_an_apes_rock_lands_where_you_stood(step, is_hurt):
    scene, _ = meet("snow_ape", gap=6)
    scene.until("attacked")
    assert (scene.run(25, Command(step)).run(50).lost(0) > 0) == is_hurt


def test_a_parry_leaves_a_weasel_helpless():
    scene, weasel = meet("sickle_weasel", gap=1)
    assert harm(scene, weasel, MELEE) < 4
    wind_up(scene, weasel)
    scene.run(scene.world.hunters[weasel].windup - 3).run(1, press("block", aim=1))
    scene.run(6, hold("block", aim=1))
    assert harm(scene, weasel, MELEE) == 20


def test_a_monster_stops_at_a_brink():
    scene = JourneyScenario(*with_camp("{at: [6, 6], monsters: {kappa: 1}}")).go(6 + 12.5j).run(400)
    assert (scene.monsters(), scene.seen("fell")) == (["kappa"], [])


@pytest.mark.parametrize("boss", ["old_tusk", "catfish_lord", "snow_queen"])
def test_a_boss_has_three_phases_and_leaves_the_party_its_power(boss):
    scene, it = meet(champion=boss)
    full, power = health(scene, it), scene.rules.enemies[boss].power
    for stage in 1, 2:
        scene.strike(it, full * 0.35).run(8)
        assert len(scene.seen("phase_began")) == stage
        assert scene.items(boss)[0].stage == stage
        assert scene.frame().hud.bars[0].fill == pytest.approx(1 - 0.35 * stage)
    assert scene.moment.tune == "journey_boss"
    assert (scene.slay(it).save.powers, scene.moment.tune) == ((power,), "journey_vale")


@pytest.mark.parametrize(
    ("first", "skill", "reaction"),
    [("wet", "frost", "freeze"), ("frozen", "quake", "shatter"), ("poisoned", "fire", "miasma")],
)
def test_elements_react(first, skill, reaction):
    scene, boar = meet("boar", gap=2.5, skills=(skill,))
    statuses.give(scene.world, boar, {first: 5})
    scene.run(1, press("use", aim=1)).run(20)
    assert [event.cause for event in scene.seen("reacted")] == [reaction]


def test_venom_passes_from_foe_to_foe():
    scene, first = meet("boar", "boar", gap=15)
    other = next(it for it in scene.world.enemies if it != first)
    for entity in first, other:
        scene.world.bodies[entity].at = scene.world.hunters[entity].post = CAMP + 0.5 * (
            entity == other
        )
        scene.state.camps["toll"].posts[entity] = scene.world.bodies[entity].at
        scene.world.arena.space.move(entity, scene.world.bodies[entity].at)
    statuses.give(scene.world, first, {"poisoned": 5})
    assert "poisoned" in scene.run(120).world.vitals[other].statuses
