"""Each of these is YAML and SVG alone, as a modder would write it."""

import pytest

from brawler import Command, Match, SetupError
from brawler.cli.graphics import make_renderer
from brawler.match.headless import play_out
from brawler.sim.export.frame import frame_of
from brawler.view.scene import Scene
from tests.pictures import count
from tests.scenario import Scenario, bot_setup, hold, press

LANE = "." * 20 + " .0.......1.......... " + "." * 20
DISC = '<svg viewBox="-16 -16 32 32"><circle r="12" fill="{}"/></svg>'
BODY = '<svg viewBox="-20 -50 40 50" data-rig="sword"><circle cy="-25" r="15" fill="{}"/></svg>'


def shows(scene, mod, colour):
    renderer = make_renderer(mod.folder)
    Scene(renderer, frame_of(scene.world), renderer.palette).draw()
    return count(renderer.canvas, colour) > 100


def draw_bow(scene, ticks):
    down = press("throw").pressed
    scene.run(1, Command(pressed=down, held=down)).run(ticks, hold("throw"))
    return scene


@pytest.fixture
def chain(mod):
    return mod(
        {
            "assets/fighters/kusari.svg": BODY.format("#123456"),
            "assets/things/hook.svg": DISC.format("#654321"),
        },
        classes="""
            kusari:
              extends: plain
              look: kusari
              throw_styles:
                chain: {name: Chain, missile: hook, damage: 5, rate: 0.5}
        """,
        gear="""
            hook:
              name: Hook
              look: hook
              radius: 0.2
              missile: {speed: 16, range: 10, hit: {knockback: -12}}
        """,
    )


def test_a_chain_fighter_pulls_a_rival_to_arms_length(chain, mod):
    scene = Scenario(LANE, "kusari", rules=chain).run(1, press("throw")).run(10)
    assert shows(scene, mod, "#123456")
    assert shows(scene, mod, "#654321")
    scene.run(80)
    assert scene.lost(1) == 5
    assert scene.at(1) - scene.at(0) == pytest.approx(1, abs=0.1)
    assert scene.run(1, press("melee")).run(15).lost(1) == 30


def test_a_class_with_its_own_throws_keeps_to_them_and_others_to_theirs(chain):
    scene = Scenario(LANE, "kusari", rules=chain).run(1, press("style"), press("style"))
    assert [event.style for event in scene.seen("style_changed")] == ["chain", "rapid"]


@pytest.fixture
def archer(mod):
    return mod(
        {"assets/fighters/archer.svg": BODY.format("#123456")},
        classes="""
            bowman:
              extends: plain
              look: archer
              melee_damage: 5
              throw_styles:
                bow: {name: Bow, missile: star, damage: 10, rate: 1}
              charging:
                throw:
                  time: 1
                  footwork: 0.25
                  modifiers: {damage: 4, missile_speed: 2}
                  effects: {boon: {spirit: 10}}
        """,
    )


@pytest.mark.parametrize(("ticks", "damage"), [(29, 25), (59, 40), (200, 40)])
def test_an_archers_shot_grows_while_it_is_held(archer, ticks, damage):
    scene = draw_bow(Scenario(LANE, "bowman", rules=archer), ticks)
    assert not scene.seen("threw")
    assert scene.run(60).lost(1) == damage
    assert len(scene.seen("threw")) == 1
    assert len(scene.seen("inspired")) == (damage == 40)


def test_a_full_draw_is_seen_slows_the_archer_and_flies_twice_as_fast(archer, mod):
    tapped = Scenario(LANE, "bowman", rules=archer).run(1, press("throw"))
    drawn = draw_bow(Scenario(LANE, "bowman", rules=archer), 70)
    (view,) = drawn.items("archer")
    assert (view.pose, view.phase, len(drawn.seen("fully_charged"))) == ("draw", 1, 1)
    assert view.threat > 2
    assert shows(drawn, mod, "#123456")
    assert tapped.until("hurt") == pytest.approx(2 * drawn.until("hurt"), abs=3)
    assert (tapped.lost(1), drawn.lost(1)) == (10, 40)

    start = draw_bow(drawn.run(60), 1).at(0)
    assert drawn.run(60, hold("throw", 1)).at(0) - start == pytest.approx(1.5, abs=0.05)


def test_a_charge_is_for_its_own_move_alone(archer):
    scene = draw_bow(Scenario("0....1", "bowman", rules=archer), 70).run(2)
    scene.run(1, press("melee")).put(1, scene.at(0) + 1).run(12)
    assert [event.damage for event in scene.seen("hurt", cause="katana")] == [5]


@pytest.mark.parametrize("commands", [(hold("throw"), press("melee")), (press("dash"), None)])
def test_a_cut_or_a_dash_spoils_a_charge(archer, commands):
    scene = draw_bow(Scenario(".....01.....", "bowman", rules=archer), 30)
    scene.run(1, *commands).run(9, commands[0]).run(30)
    assert not scene.seen("threw")


def test_bots_charge_their_shots(archer):
    stats = play_out(archer, bot_setup(["bowman"] * 2, arena="river_crossing"))
    assert stats.events["fully_charged"] >= stats.events["threw"] / 4 > 1


def test_an_item_teleports_its_user_through_a_wall(mod):
    rules = mod(
        {"assets/icons/blink.svg": DISC.format("#654321")},
        powerups="blink: {name: Blink, icon: blink, use: {teleport: {ahead: 5}}}",
    )
    scene = Scenario("0..#.......1 ...#......P.  ............", rules=rules).give(0, "blink")
    assert shows(scene.run(), mod, "#654321")
    scene.run(1, press("use", aim=1))
    assert scene.at(0) == 5.5 + 0.5j
    assert scene.seen("teleported", to=scene.at(0))
    assert scene.card(0).powerups == ()


def test_a_status_raises_damage_and_heals_over_time(mod):
    rules = mod(
        statuses="""
            blessed:
              name: Blessed
              modifiers: {damage: {percent: 60}}
              triggers:
                mend: {event: timer, every: 0.5, effects: {boon: {heal: 4}}}
        """,
        powerups="charm: {name: Charm, icon: heal, use: {boon: {statuses: {blessed: 3}}}}",
    )
    scene = Scenario("01......", rules=rules).wound(0, 50).give(0, "charm").run(1, press("use"))
    assert scene.run(20).run(1, press("melee")).run(15).lost(1) == 40
    assert scene.run(300).lost(0) == 50 - 6 * 4
    scene.put(1, scene.at(0) + 1).run(1, press("melee")).run(15)
    assert scene.lost(1) == 40 + 25


def test_one_use_spawns_two_kinds_of_thing_in_the_order_written(mod):
    rules = mod(
        powerups="""
            kit:
              name: Kit
              icon: mine
              use:
                far: {spawn: {thing: caltrops, ahead: 4}}
                spawn: {thing: mine, count: 2, ahead: 2, abreast: 1}
        """
    )
    scene = Scenario(LANE, rules=rules).give(0, "kit").run(1, press("use"))
    assert [event.thing for event in scene.seen("appeared")] == ["caltrops", "mine", "mine"]


def test_a_mutator_changes_stats_triggers_and_rules(mod):
    rules = mod(
        {"assets/icons/storm.svg": DISC.format("#654321")},
        mutators="""
            storm:
              icon: storm
              modifiers: {knockback: 3}
              triggers:
                last_laugh: {event: death, effects: {spawn: {thing: explosion}}}
              rules:
                modes: {survival: {lives: 5}}
                gear: {star: {missile: {range: 2}}}
        """,
    )
    assert rules.mutators["storm"].name == "Storm"
    calm, storm = (Scenario(".01" + "." * 20, rules=rules, mutators=it) for it in ((), ("storm",)))
    for scene in (calm, storm):
        scene.run(1, press("melee")).run(60)
    assert storm.at(1).real - 2.5 == pytest.approx(3 * (calm.at(1).real - 2.5), rel=0.05)
    assert (calm.counter(0, "lives"), storm.counter(0, "lives")) == (3, 5)
    # The rapid style's star extends the plain one, so it is changed too.
    assert not storm.run(1, press("style")).run(1, press("throw")).run(60).seen("hurt")[1:]
    assert storm.seen("threw", style="rapid")
    assert storm.wound(1).run(3).seen("blasted")
    assert not calm.wound(1).run(3).seen("blasted")


def test_a_mode_variant_is_one_line(mod):
    rules = mod(modes="blitz: {extends: first_to, kills: 2}")
    match = Match(rules, bot_setup(["samurai", "ninja"], mode="blitz"))
    assert (match.mode_rules.name, match.frame().cards[0].counters[0].full) == ("Blitz", 2)
    result = play_out(rules, match.setup).result
    assert max(standing.score for standing in result.standings) == 2
    assert rules.modes["first_to"].kills == 5
    with pytest.raises(SetupError, match="Did you mean 'blitz'"):
        Match(rules, bot_setup(["samurai", "ninja"], mode="blits"))


def test_a_variant_can_have_traits_and_a_village_of_its_own(mod):
    rules = mod(modes="siege: {extends: village, starting_gold: 500, modifiers: {health: 2}}")
    frame = Match(rules, bot_setup(["plain"], mode="siege")).frame()
    assert (frame.cards[0].counters[0].value, frame.cards[0].meters["health"].full) == (500, 200)
