"""What a fighter holds, rides or strings up is seen where it is."""

import pytest

from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import around, count
from tests.scenario import Scenario

STEEL, CLUB, ROCKET_NOSE = "#e8f1f7", "#6f668c", "#3f7fd0"
pytestmark = pytest.mark.usefixtures("still_camera")


def drawn(look, **changes):
    """A scene with one entity, and a counter of a colour's pixels near it."""
    frame = Scenario("............ ............ .....0...... ............ ...........1").frame()
    view = next(each for each in frame.entities if each.seat == 0)._replace(look=look, **changes)
    scene = Scene(renderer(), frame._replace(entities=(view,), cards=()), renderer().palette)
    scene.draw(hud=False)
    picture = renderer().canvas.copy()

    def pixels(colour, way=0j, half=90):
        return count(picture, colour, around(scene, view.at + way, half), within=10)

    return pixels


def test_a_swung_club_takes_the_place_of_the_sword():
    sword, club = drawn("ronin"), drawn("ronin", marks=("kanabo",))
    assert (sword(STEEL) > 100, sword(CLUB) > 100) == (True, False)
    assert (club(STEEL) > 100, club(CLUB) > 100) == (False, True)


@pytest.mark.parametrize("way", [1, -1, 1j])
def test_a_rocket_points_where_its_rider_faces(way):
    pixels = drawn("ronin", marks=("rocketing",), pose="ride", facing=way)
    assert pixels(ROCKET_NOSE, way * 0.85 - 0.3j, 8) > 100


def test_a_rope_runs_to_its_other_end_and_no_farther():
    pixels, colour = drawn("tripline", tether=2.5 + 2.5j), renderer().palette[0].colour
    along = [pixels(colour, -tiles - 0.22j, 20) > 10 for tiles in (1, 2.5, 4, -1)]
    assert along == [True, True, False, False]
