"""Each player can find their fighter, whatever is going on round it."""

from itertools import islice

import pytest

from brawler.protocol.events.combat import Hurt, Parried
from brawler.protocol.hud import Lighting, ModeHud
from tests.view.camera import scrums
from tests.view.camera.watching import (
    Staged,
    about,
    coloured,
    picture,
    renderer,
    texts,
    thing,
    unlike,
)

PLACES = 15 + 8j, 18 + 8j


@pytest.fixture(autouse=True)
def steady(options):
    options(still_camera=True, shake=0)


def near(picture, scene, at, half):
    x, y = renderer().pixel(scene.on_stage(at))
    return picture[x - half : x + half, y - half : y + half]


def hurt(staged, damage, seat=0, by=1):
    return staged.run(1, *PLACES, events=[Hurt(about(staged.scene, seat), damage, "melee", 1, by)])


def numbers(staged):
    lines = texts(staged.scene)
    return [(words, ink) for words, box, ink in lines if words.isdigit() and box.top > 100]


@pytest.mark.parametrize("look", ["statue", "tree", "haystack"])
def test_a_fighter_behind_something_shows_as_a_silhouette_in_its_colour(look):
    def shows(place, seen=1):
        cover = [thing(look, 15 + 8.3j)]
        staged = Staged(32, 16, place, PLACES[1]).run(
            1, place, PLACES[1], seen={0: seen}, things=cover
        )
        chest = near(picture(staged.scene, hud=False), staged.scene, 15 + 7.5j, 6)
        return coloured(chest, renderer().palette[0].colour, 70).mean()

    assert shows(PLACES[0]) > 0.6
    assert shows(PLACES[0], seen=0) == shows(5 + 5j) < 0.3


def test_damage_numbers_add_up_and_take_the_attackers_colour():
    staged = hurt(hurt(Staged(32, 16, *PLACES), 12).run(10, *PLACES), 9)
    red, blue = (style.colour for style in renderer().palette[:2])
    assert numbers(staged) == [("21", blue)]
    assert sorted(numbers(hurt(staged, 30, seat=1, by=0))) == [("21", blue), ("30", red)]
    assert numbers(hurt(staged.run(60, *PLACES), 14)) == [("14", blue)]


def test_damage_numbers_can_be_turned_off(start_app, options):
    app = start_app(1).open("options")
    app.choose("Damage numbers")
    options(**app.session.renderer.accessibility._asdict())
    assert numbers(hurt(Staged(32, 16, *PLACES), 12)) == []


def test_a_word_steps_aside_for_whoever_walks_into_it():
    staged = Staged(32, 16, *PLACES)
    staged.run(1, *PLACES, events=[Parried(about(staged.scene, 0))])
    shown = 0
    for tick in range(30):
        staged.run(1, PLACES[0], 17.5 + 6.2j - tick * 0.1)
        for words, box, _ in texts(staged.scene):
            shown += words == "Parry!"
            assert not any(map(box.overlaps, staged.scene.bodies))
    assert shown > 15


def test_a_flurry_of_parries_is_one_word():
    staged = Staged(32, 16, *PLACES)
    for seat in (0, 1, 0, 1):
        staged.run(3, *PLACES, events=[Parried(about(staged.scene, seat))])
    assert [words for words, *_ in texts(staged.scene)].count("Parry!") == 1


@pytest.mark.parametrize("reduced_flashing", [False, True])
def test_a_player_can_make_their_own_fighter_flash_and_no_other(options, reduced_flashing):
    options(still_camera=True, reduced_flashing=reduced_flashing)
    plain, found = (Staged(32, 16, 8 + 8j, 24 + 8j) for _ in range(2))
    found.scene.point_out(0)
    changed = unlike(*(picture(it.run(4, 8 + 8j, 24 + 8j).scene) for it in (plain, found)), 40)
    assert changed[:640].sum() > 500
    assert not changed[640:].any()


def test_a_click_of_the_right_stick_is_find_me(start_app):
    app = start_app(2, "match: {arena: river_crossing}").to_fight()
    app.tap("rightstick", app.pads[1])
    assert list(app.live.scene._effects.hit_at) == [app.live.scene.frame.cards[1].entity]


def test_a_hidden_fighter_carries_no_light_in_the_dark():
    def lit(seen):
        night = ModeHud(lighting=Lighting(dark=1))
        staged = Staged(32, 16, 6 + 8j, 26 + 8j).run(1, 6 + 8j, 26 + 8j, seen={0: seen}, hud=night)
        return near(picture(staged.scene), staged.scene, 7.5 + 8j, 10).mean()

    assert lit(1) > 1.3 * lit(0)


def test_in_a_shrine_scrum_everyone_keeps_pip_and_ring_and_no_hud_covers_a_body():
    readings = [each for scene, _ in islice(scrums.scrums(), 3) for each in scrums.read(scene)]
    assert len(readings) >= 15
    assert [each for each in readings if not each.is_readable] == []
