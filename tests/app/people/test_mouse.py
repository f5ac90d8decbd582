"""Menus, worked by the mouse."""

import pygame
import pytest

from brawler.app import routes
from brawler.app.screens.select.seat_card import Field, card_corner, places_of


def wheel(app, notches):
    app.game.paint()
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=notches))
    app.frames()


def to_menu(app):
    app.click(640 + 400j)
    app.wait(0.7)
    return app


@pytest.mark.parametrize("size", [(1280, 720), (700, 900), (1500, 500)])
def test_a_click_opens_what_it_is_on_at_any_size_and_takes_no_seat(start_app, size):
    app = start_app(0)
    app.game.window.presenter.window.size = size
    to_menu(app).click(app.place_of("Settings"))
    app.click(app.place_of("Options"))
    assert (app.screen, len(app.party)) == ("options", 0)
    app.click(0j, pygame.BUTTON_RIGHT)
    assert app.screen == "menu"
    app.click(100 + 300j)
    assert app.screen == "menu"
    app.click(app.place_of("Back"))
    app.click(app.place_of("Back"))
    assert app.screen == "title"


def test_rows_follow_the_pointer_and_the_wheel_and_stay_under_it(start_app):
    app = to_menu(start_app(0))
    app.click(app.place_of("Settings"))
    app.click(app.place_of("Controls"))
    form, settings = app.game.stack.top.form, app.session.preferences
    row = app.place_of("Rumble")
    app.point(row)
    assert form.row.label == "Rumble"
    before = settings.settings.rumble
    app.click(complex(190 + 900 * 0.53, row.imag))
    assert settings.settings.rumble == before - 10
    wheel(app, 1)
    assert form.row.label == "Stick dead zone"
    app.click(0j, pygame.BUTTON_RIGHT)
    app.click(0j, pygame.BUTTON_RIGHT)
    app.click(app.place_of("Fight"))
    app.session.navigator.open(routes.Rebind(app.session.controllers.devices.keyboards[0]))
    app.frames()
    for _ in range(3):
        app.point(640 + 500j)
    form = app.game.stack.top.form
    assert (form.index, len(form._rows()) > 12) == (9, True)


def test_the_mouse_alone_joins_chooses_and_starts_a_fight(start_app):
    app = to_menu(start_app(0))
    app.click(app.place_of("Fight"))
    app.click(card_corner(0) + 150 + 100j)
    (me,) = app.party
    app.click(app.place_of("Ronin") - 30j)
    app.point(places_of(me, card_corner(0), ())[Field.HAT].centre)
    wheel(app, -1)
    assert (me.class_id, me.hat) == ("ronin", "mikan")
    app.click(card_corner(0) + 60 + 100j)
    app.click(app.place_of("Fight!"))
    assert app.screen == "match"
    app.click(0j, pygame.BUTTON_RIGHT)
    assert app.screen == "match"


def test_a_pause_shows_its_owners_keys_and_the_host_can_quit_by_mouse(start_app):
    app = start_app(2).to_fight()
    app.tap("start")
    app.wait(0.7)
    app.session.controllers.last_device = app.session.controllers.devices.keyboards[0]
    assert "Space" not in app.words()
    app.click(app.place_of("Quit"))
    app.click(app.place_of("Yes, quit"))
    assert app.screen == "menu"
