import pytest

from brawler.protocol.command import Command
from tests.scenario import Scenario, press


def over(ground, picture="0gggggggggggggg.1", **tile):
    return Scenario(picture, legend={"g": {"ground": ground, **tile}})


def looks(scene):
    return {tile.look for tile in scene.frame().tiles}


def test_ice_carries_a_runner_on_after_the_stick_is_let_go():
    def slide(ground):
        scene = over(ground).run(50, Command(1))
        start = scene.at(0).real
        return scene.run(60).at(0).real - start

    assert slide("sheet_ice") > 1 > 0.3 > slide("grass")


@pytest.mark.parametrize("thing", ["fire", "explosion"])
def test_fire_and_blasts_open_the_ice(thing):
    scene = over("sheet_ice")
    scene.add(thing, 8.5 + 0.5j)
    assert "deep" in looks(scene.run(100))


@pytest.mark.parametrize(("facing", "way"), [("east", 1), ("west", -1)])
def test_a_current_carries_the_way_that_its_symbol_faces(facing, way):
    scene = over("swift_water", facing=facing).put(0, 8 + 0.5j).run(30)
    assert (scene.at(0).real - 8) * way > 1


def test_the_tide_warns_drowns_and_goes_out_again():
    scene = over("tide_flat").put(0, 8 + 0.5j)
    scene.until("ground_changed")
    assert {tile.mark for tile in scene.frame().tiles} == {"flooding"}
    assert scene.until("died") > 60
    assert looks(scene) == {"deep"}
    assert looks(scene.run(300)) == set()


def test_a_delay_puts_the_tide_off():
    sooner, later = (over("tide_flat", delay=it).until("ground_changed") for it in (0, 2))
    assert later - sooner == 120


def test_tall_grass_hides_until_it_is_mown():
    scene = over("standing_grass").put(0, 5.5 + 0.5j).put(1, 9.5 + 0.5j).run(60)
    assert scene.fighter(1).stealth.fade == 1
    scene.put(0, 8.4 + 0.5j).run(1, press("melee", aim=1)).run(15)
    assert "stubble" in looks(scene)


def test_a_cut_fuse_runs_to_the_barrel():
    legend = {"g": {"ground": "powder_fuse"}}
    scene = Scenario("0ggggggggK1", legend=legend).run(1, press("melee", aim=1))
    scene.until("blasted")
    assert scene.run(2).seen("hurt", by_seat=0)
