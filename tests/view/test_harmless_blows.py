"""A mode in which blows do no harm shows no damage."""

from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import around, count
from tests.scenario import Scenario


def test_a_blow_shows_its_damage_unless_it_is_harmless():
    def number(*, harmless):
        scenario = Scenario("............ ............ .0......1... ............")
        frame = scenario.wound(1, 88, by=0).run(1).frame()
        frame = frame._replace(hud=frame.hud._replace(harmless=harmless))
        scene = Scene(renderer(), frame, renderer().palette)
        scene.advance(frame, scenario.events)
        scene.advance(frame._replace(tick=frame.tick + 12), [])
        scene.draw()
        beside_the_head = around(scene, scenario.at(1) + 1 - 1.4j, 70)
        return count(renderer().canvas, renderer().palette[0].colour, beside_the_head)

    assert number(harmless=False) > 50
    assert number(harmless=True) == 0
