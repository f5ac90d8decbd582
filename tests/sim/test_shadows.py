import pytest

from brawler.protocol.command import Action, Command
from brawler.sim.export.perception import PerceptionBuilder
from tests.scenario import Scenario, hold, press

GROVE = """
    ................
    .0T.....T.....T.
    ................
    ................
    ........1.......
"""
DASH = frozenset({Action.DASH})


def seen(scene):
    return scene.items("ashigaru")[0].visibility


def faded(picture=GROVE):
    return Scenario(picture).run(45)


def test_a_fighter_in_shadow_fades_over_0_7_seconds_and_fools_bots():
    scene = Scenario(GROVE)
    assert seen(scene.run(21)) == pytest.approx(0.5)
    assert seen(scene.run(21)) == 0
    assert not PerceptionBuilder(scene.world).perceive(scene.entity(1)).enemies


def test_attacking_or_being_hit_reveals():
    assert seen(faded().run(1, press("throw"))) == 1
    assert seen(faded().wound(0, 1).run()) == 1


def test_holding_dash_shows_the_nearest_shadow_that_way_and_steps_there():
    scene = faded().run(1, Command(1, 0j, DASH, DASH)).run(15, hold("dash", 1))
    (mark,) = scene.items("step_mark")
    assert 7 < mark.at.real < 8
    assert scene.at(0) == 1.5 + 1.5j
    scene.until("shadow_stepped", hold("dash", 1))
    assert (scene.at(0), seen(scene)) == (pytest.approx(mark.at, abs=0.05), 0)
    assert not scene.seen("dashed")


@pytest.mark.parametrize(("held", "way"), [(0, 1), (6, 1), (20, 1j)])
def test_a_tap_or_a_hold_toward_no_shadow_is_a_plain_dash(held, way):
    scene = faded().run(1, Command(way, 0j, DASH, DASH if held else frozenset()))
    scene.run(held, hold("dash", way)).run(1, Command(way))
    assert (len(scene.seen("dashed")), len(scene.seen("shadow_stepped"))) == (1, 0)


def test_felling_a_tree_takes_its_shadow():
    scene = Scenario(GROVE)
    scene.until("ended", press("melee"))
    assert seen(scene.put(0, 1.5 + 1.5j).run(120)) == 1


def test_breaking_a_lantern_brings_a_shadow_back():
    scene = Scenario("L0T...1 .......")
    assert seen(scene.run(60)) == 1
    scene.until("ended", press("melee", aim=-1))
    assert seen(scene.put(0, 1.7 + 1.2j).run(100)) == 0


@pytest.mark.parametrize("way", ["shadow", "camouflage"])
def test_hiding_gives_you_away_after_about_six_seconds(way):
    scene = Scenario(GROVE) if way == "shadow" else Scenario().give(0, way).run(1, press("use"))
    assert 350 < scene.until("given_away") < 400
    assert seen(scene.run(10)) == seen(scene.run(200)) == 1
