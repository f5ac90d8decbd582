import pytest

from brawler.protocol.command import Command
from tests.scenario import Scenario, press

CUT, FADED = press("melee", aim=1), 60
SHADE = "....T......... ....0........1 .............."
TOUGH = "classes: {plain: {health: 1000}}"


def hidden():
    scene = Scenario(SHADE, rules=TOUGH).run(FADED)
    assert scene.seen("hid")
    return scene


def cut(scene):
    """The damage of one cut at seat 1, which is put in reach."""
    before = scene.lost(1)
    scene.put(1, scene.at(0) + 1.2).run(1, CUT).run(30)
    return scene.lost(1) - before


def test_a_cut_from_hiding_is_devastating_and_the_next_is_not():
    scene = hidden()
    assert [cut(scene), cut(scene)] == [25 * scene.rules.combat.hiding.ambush.power, 25]
    assert [event.who.seat for event in scene.seen("ambushed")] == [1]


@pytest.mark.parametrize(("running", "ambushes"), [(30, 1), (85, 0)])
def test_it_can_be_carried_a_few_steps_out_of_the_shadow(running, ambushes):
    scene = hidden().run(running, Command(1))
    assert not scene.fighter(0).stealth.in_shadow
    assert cut(scene) > 0
    assert len(scene.seen("ambushed")) == ambushes


def test_a_hit_spoils_it():
    assert cut(hidden().wound(0, 1).run()) == 25


def test_a_guard_stops_it():
    scene = hidden()
    scene.put(1, scene.at(0) + 1.2).run(1, CUT).run(3).run(1, None, press("block", aim=-1)).run(20)
    assert (scene.lost(1), scene.seen("ambushed")) == (0, [])
