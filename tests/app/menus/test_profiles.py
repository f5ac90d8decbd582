import pygame

from tests.app_driver import QUICK


def test_a_name_is_typed_by_keyboard_and_keeps_a_versus_record(start_app):
    app = start_app(0, QUICK)
    app.type("space space w d space")
    app.type("g g")
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="Zoëë"))
    app.type("backspace return")
    app.type("space tab")
    app.wait_for("results")
    profile = start_app(1).open("profiles").game.stack.top.profile
    assert (profile.name, profile.matches, profile.wins + profile.deaths > 0) == ("Zoë", 1, True)


def test_a_profile_is_deleted_only_when_that_is_confirmed(start_app):
    app = start_app(1)
    app.profile_store.add_profile("Ann")
    app.open("profiles").tap("x x a")
    app.wait(0.1)
    app.tap("b")
    assert app.profile_store.profiles
    app.tap("x y")
    assert not app.profile_store.profiles
