"""Each mutator does what its line says."""

import pytest

from brawler.match.bot_runner import BotRunner
from brawler.protocol.command import Command
from brawler.protocol.means import Means
from brawler.sim.combat import statuses
from brawler.sim.core.components import NATURE, Body, Pickup
from brawler.sim.core.queued import PendingDamage
from brawler.sim.export.perception import PerceptionBuilder
from tests.scenario import FIELD, Scenario, hold, press, rules_with

IDLE, CUT, THROW, DASH = Command(), press("melee"), press("throw", aim=1), press("dash", 1)
RAISE, GUARD = press("block")._replace(held=hold("block").held), hold("block")
EAST, WEST = Command(1), Command(-1)
MUTATORS = rules_with().mutators
AT = 8.5 + 3.5j
WALLED = """
    .........#..
    .........#..
    ....0....#..
    .........#..
    .........#.1
"""


def scene(*mutators, gap=1.2, picture=FIELD, classes=(), **choices):
    made = Scenario(picture, *classes, mutators=mutators, **{"mode": "deathmatch"} | choices)
    return made.put(0, AT).put(1, AT + gap) if gap else made


def after(made, command, ticks=40):
    return made.run(1, command).run(ticks)


def deaths(made):
    return [(it.who.seat, it.by_seat) for it in made.seen("died")]


def guarded(made, attack, delay):
    """Seat 1 raises its guard so many ticks after seat 0 attacks, or before."""
    if delay < 0:
        made.run(1, IDLE, RAISE).run(-delay, IDLE, GUARD).run(1, attack, GUARD)
    else:
        made.run(1, attack).run(delay).run(1, IDLE, RAISE)
    return made.run(20, IDLE, GUARD)


def enemies_seen_by(made, seat):
    return PerceptionBuilder(made.world).perceive(made.entity(seat)).enemies


def marks(made, seat):
    return next(it.marks for it in made.frame().entities if it.id == made.entity(seat))


def test_there_are_plenty_each_with_its_own_icon_a_line_and_a_test_here():
    assert len({it.icon for it in MUTATORS.values() if it.about}) == len(MUTATORS) >= 24
    assert [name for name in MUTATORS if f"test_{name}" not in globals()] == []


def test_one_hit_kills():
    assert deaths(after(scene("one_hit_kills"), CUT)) == [(1, 0)]


def test_backstab():
    assert after(scene("backstab"), CUT).lost(1) == after(scene(), CUT).lost(1) / 2
    for attack, fallen in (CUT, [(1, 0)]), (THROW, []):
        made = scene("backstab")
        made.body(1).facing = 1
        assert deaths(after(made, attack)) == fallen
        assert len(made.seen("triggered", cause="backstab")) == len(fallen)


def test_gale_blades():
    plain, gale = after(scene(), CUT), after(scene("gale_blades"), CUT)
    assert abs(gale.at(1) - AT - 1.2) > 2.3 * abs(plain.at(1) - AT - 1.2)
    assert gale.lost(1) < plain.lost(1) / 2
    by_a_wall = after(scene("gale_blades", gap=0, picture=WALLED).put(1, 5.7 + 2.5j), CUT)
    assert by_a_wall.seen("slammed")
    assert by_a_wall.lost(1) > plain.lost(1)


def test_riposte():
    assert deaths(guarded(scene("riposte"), CUT, 3)) == [(0, 1)]
    assert deaths(guarded(scene("riposte"), CUT, -8)) == []
    against_a_star = guarded(scene("riposte", gap=2), THROW, 1)
    assert (len(against_a_star.seen("parried")), deaths(against_a_star)) == (1, [])


def test_brittle_steel():
    made = guarded(scene("brittle_steel"), CUT, -8).run(30)
    assert len(after(made, CUT).seen("swung")) == 1
    assert len(after(made.run(200), CUT).seen("swung")) == 2
    clashed = scene("brittle_steel").run(1, CUT, CUT).run(20)
    assert len(clashed.seen("afflicted", status="mutator_snapped")) == 2
    assert not guarded(scene("brittle_steel", gap=2), THROW, -8).seen("afflicted")


def test_taiko():
    plain, on_it = after(scene(), CUT).lost(1), scene("taiko")
    assert after(scene("taiko"), CUT).lost(1) == plain / 2
    on_it.until("triggered")
    assert after(on_it, CUT).lost(1) == plain * 2


def test_three_stars():
    made = scene("three_stars", gap=0, picture=WALLED)
    for _ in range(3):
        after(made, THROW)
    assert (made.run(600).fighter(0).stars, len(made.items("fallen_star"))) == (0, 3)
    assert (made.run(60, EAST).fighter(0).stars, made.items("fallen_star")) == (3, [])


def test_a_full_pouch_leaves_a_star_lying_and_a_cut_earns_none():
    made = scene("three_stars")
    made.add("fallen_star", made.at(1))
    made.fighter(0).stars = 0
    assert (len(made.run(2).items("fallen_star")), after(made, CUT).fighter(0).stars) == (1, 0)


def test_a_bot_goes_back_for_its_stars():
    made, bots = scene("three_stars", gap=12), BotRunner(0)
    bots.set_controller(0, "normal", 0)
    made.fighter(0).stars = 0
    made.add("fallen_star", AT - 5)
    for _ in range(60):
        made.run(1, bots.think(made.world)[0])
    assert made.seen("caught", thing="fallen_star")


def test_ricochet():
    assert after(scene(gap=0, picture=WALLED), THROW, 60).lost(0) == 0
    assert after(scene("ricochet", gap=0, picture=WALLED), THROW, 60).lost(0) > 0
    slanting = after(scene("ricochet", gap=0, picture=WALLED), press("throw", aim=-1 - 1j), 200)
    assert (len(slanting.seen("ricocheted")), slanting.items("star")) == (2, [])


def test_a_star_does_not_bounce_off_the_air_over_a_drop():
    drop = {"x": {"ground": "sheer_drop"}}
    made = scene("ricochet", gap=0, picture="1....x .0...x .....x", legend=drop)
    assert not after(made, THROW).seen("ricocheted")


def test_mirror():
    assert guarded(scene(gap=3), THROW, -8).run(30).lost(0) == 0
    assert deaths(guarded(scene("mirror", gap=3), THROW, -8).run(30)) == [(0, 1)]
    assert deaths(after(scene("mirror", gap=3), THROW)) == []


def test_star_storm():
    made = after(scene("star_storm"), CUT).run(300, press("throw", aim=-1))
    assert not made.seen("swung")
    assert len(made.seen("threw")) >= 10 > 2 * len(scene().run(300, THROW).seen("threw"))


def test_shatter():
    made = after(scene("shatter", gap=1), THROW, 15)
    assert "frozen" in marks(made, 1)
    assert made.lost(1) < 10
    assert deaths(after(made, CUT)) == [(1, 0)]
    assert deaths(after(scene("shatter"), CUT)) == []


def test_fox_trick():
    made = after(scene("fox_trick", gap=5), THROW)
    assert (made.at(0), made.at(1)) == pytest.approx((AT + 5, AT), abs=0.3)


def test_blink():
    made = after(scene("blink", gap=0, picture=WALLED), THROW)
    assert made.at(0) == pytest.approx(8.3 + 2.5j, abs=0.3)


def test_black_ice():
    slides = []
    for made in scene(gap=0), scene("black_ice", gap=0):
        let_go = made.run(50, EAST).at(0)
        slides.append(abs(made.run(60).at(0) - let_go))
    assert slides[0] < 0.3 < 1.5 < slides[1]
    assert "skates" in marks(made, 0)


def test_ember_feet():
    made = after(scene("ember_feet", gap=-4), DASH, 20).run(25, WEST).put(0, AT + 8)
    made.run(50, IDLE, EAST)
    assert [it.who.seat for it in made.seen("afflicted", status="burning")] == [1]


def test_typhoon():
    made = scene("typhoon", gap=0).put(0, AT)
    made.until("gusted")
    assert made.run(50).at(0) == AT, "it warns first"
    assert (made.run(70).at(0) - AT).real > 2.5
    braced = made.run(1, RAISE).at(0)
    assert made.run(20, GUARD).at(0) == braced
    made.run(10).run(1, press("throw", aim=1j)).run(12)
    assert made.items("star")[0].facing.real > 0.15


def test_thunderhead():
    made = scene("thunderhead", gap=8)
    made.until("appeared")
    made.run(60, IDLE, EAST)
    assert made.lost(0) > 0 == made.lost(1)


def test_overgrowth():
    made = after(scene("overgrowth", gap=0, picture=WALLED), THROW)
    (bamboo,) = made.items("tall_bamboo")
    assert bamboo.at == pytest.approx(8.5 + 2.5j, abs=1.1)
    fell_at = made.at(1)
    assert [it.at for it in made.wound(1).run(2).items("cherry")] == [fell_at]


def test_mimics():
    made = scene("mimics", gap=-3)
    made.world.pickups[made.world.create(Body(AT, 1, 0.45, 0))] = Pickup("mine", 0)
    made.run(20, EAST)
    assert (made.fighter(0).powerups, made.lost(0), len(made.items("mimic"))) == (["mine"], 0, 1)
    assert made.run(30, IDLE, EAST).seen("trap_sprung", thing="mimic")
    assert made.lost(1) > 0


def test_moonless():
    made = scene("moonless", gap=0, picture="L.............. .1.........0...").run(70)
    assert made.frame().hud.lighting.dark == 1
    assert (len(enemies_seen_by(made, 0)), len(enemies_seen_by(made, 1))) == (1, 0)
    assert enemies_seen_by(made.run(1, CUT).run(5), 1)
    assert not enemies_seen_by(made.run(80), 1)
    statuses.give(made.world, made.entity(0), {"burning": 2})
    assert enemies_seen_by(made.run(25), 1)


def test_stillness():
    made = scene("stillness", gap=1.2).run(40, IDLE, Command(0.01))
    assert (len(enemies_seen_by(made, 0)), len(enemies_seen_by(made, 1))) == (1, 0)
    assert made.run(1, CUT, Command(0.01)).run(15, IDLE, Command(0.01)).seen("ambushed")
    assert enemies_seen_by(scene("stillness").run(40).run(25, WEST), 1)


def test_a_bot_lies_in_wait_where_stillness_hides_it():
    made, bots = scene("stillness", gap=0), BotRunner(0)
    bots.set_controller(0, "normal", 0)
    made.world.tick = (-made.entity(0) % 3) * 240
    for _ in range(200):
        made.run(1, bots.think(made.world)[0] | {made.entity(1): Command(0.01)})
    assert not enemies_seen_by(made, 1)


def test_last_laugh():
    lingers, runs = (scene("last_laugh").wound(1, by=0).run(50, it) for it in (IDLE, WEST))
    assert lingers.seen("hurt", cause="laughing_mask", by_seat=1)
    assert runs.lost(0) == 0


def test_last_stand():
    doomed = scene("last_stand").wound(0, by=1).run(200)
    assert deaths(doomed) == []
    assert deaths(doomed.run(60)) == [(0, 1)]
    avenged = scene("last_stand").wound(0, by=1).wound(1, by=0).run(60).wound(1, by=0).run(400)
    assert deaths(avenged) == [(1, 0)]


def test_a_last_stand_is_no_help_against_the_clock():
    made = scene("last_stand")
    blow = PendingDamage(made.entity(0), NATURE.by(Means.CLOSING), "closing", 999)
    made.world.pending_damage.append(blow)
    assert deaths(made.run(2)) == [(0, None)]


def test_bloodthirst():
    made = scene("bloodthirst").run(300)
    drained = made.lost(0)
    assert 30 < after(made, CUT, 15).lost(0) + 10 < drained + 5
    assert made.wound(1, by=0).run(2).lost(0) < 1
    assert (made.run(1000).vitals(0).health, deaths(made)) == (1, [(1, 0)])


def test_reincarnation():
    made, lives = scene("reincarnation"), ["plain"]
    for _ in range(4):
        made.wound(0).until("spawned")
        lives.append(made.fighter(0).class_id)
    assert all(map(str.__ne__, lives, lives[1:]))


def test_stolen_face():
    made = scene("stolen_face", classes=("plain", "ninja")).wound(1, by=0).run(2)
    assert (made.card(0).look, made.card(0).meters["spirit"].value) == ("ninja", 100)


def test_heavy_crown():
    made = scene("heavy_crown", gap=0).wound(1, by=0).run(120).put(0, AT).put(1, AT + 2j)
    assert ["heavy_crown" in marks(made, seat) for seat in (0, 1)] == [True, False]
    assert "exposed" in marks(made, 0)
    made.wound(1, 50).run(40, EAST, EAST)
    assert made.at(0).real < made.at(1).real - 0.7
    made.wound(0, by=1).run(2)
    assert (made.lost(1), len(made.fighter(1).powerups)) == (0, 1)


def test_catch_up():
    made = scene("catch_up").wound(1, by=0).run(60)
    assert ["warded" in marks(made, seat) for seat in (0, 1)] == [False, True]
