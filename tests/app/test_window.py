import ctypes
from unittest.mock import patch

import pygame
import pytest

from brawler.app.shell.clock import TickClock
from brawler.bench.virtual_pad import sdl
from brawler.input.bindings import Control
from brawler.view.gfx.colours import DANGER


@pytest.mark.parametrize("rate", [30, 50, 60, 144])
def test_the_game_runs_at_one_speed_at_any_frame_rate(rate):
    clock = TickClock()
    assert sum(clock.ticks_due(1 / rate) for _ in range(rate * 10)) == 600


def test_a_stall_is_not_caught_up():
    assert TickClock().ticks_due(5) <= 6


def test_the_window_has_a_title(start_app):
    assert start_app(0).game.window._window.title == "Brawler"


def test_the_very_first_frame_shows_the_logo(start_app):
    app = start_app(0)
    app.game.frame(0)
    sun = pygame.mask.from_threshold(app.session.renderer.canvas, DANGER, (9, 9, 9))
    assert sun.count() > 10_000


@pytest.mark.parametrize("size", [(320, 180), (2000, 400), (400, 900)])
def test_any_window_shows_the_whole_stage_in_its_middle(start_app, size):
    window = start_app(0).game.window
    window._window.size = size
    assert window.on_stage((size[0] // 2, size[1] // 2)) == pytest.approx(640 + 360j, abs=4)


def test_losing_focus_pauses_and_lets_go_of_the_keys(start_app):
    app = start_app(0, "match: {arena: river_crossing}")
    app.type("space space space tab")
    app.wait(3.1)
    app.key("d", True)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    app.wait(0.5)
    assert app.screen == "pause"
    start = app.at(0)
    app.type("escape")
    app.wait(0.2)
    assert (app.screen, app.at(0)) == ("match", start)


@pytest.mark.parametrize("away", [pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN])
def test_a_minimised_game_ignores_pads_and_only_takes_its_events(start_app, away):
    app = start_app(2).to_select()
    app.tap("a", *app.pads)
    app.tap("start")
    pygame.event.post(pygame.Event(away))
    app.frames(20)
    app.tap("dpup a dpdown a")
    app.pads[1].detach()
    with (
        patch("pygame.event.get", wraps=pygame.event.get) as get,
        patch.object(app.game.window, "show") as show,
    ):
        for _ in range(3):
            app.game.frame(0.1)
    assert (get.call_count, show.call_count) == (3, 0)
    assert (app.screen, len(app.party.lost)) == ("pause", 1)
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    app.wait(0.3)
    app.tap("a")
    assert app.screen == "match"


def press_with_alt(app, scancode):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, mod=pygame.KMOD_LALT))
    app.frames()


def test_alt_enter_is_full_screen_and_no_shortcut_seats_a_keyboard(start_app):
    app = start_app(0)
    for scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_TAB, pygame.KSCAN_SPACE):
        press_with_alt(app, scancode)
    assert (app.game.window.fullscreen, app.screen, len(app.party)) == (True, "title", 0)


def test_an_alt_key_that_one_player_has_bound_leaves_the_others_keys_alone(start_app):
    app = start_app(0)
    keyboard = app.session.controllers.devices.keyboards[0]
    app.session.layouts.rebind(keyboard, {Control.BLOCK: ("lalt",)}, swapped=False)
    press_with_alt(app, pygame.KSCAN_RETURN)
    assert (app.game.window.fullscreen, app.screen) == (False, "menu")


def test_sdl_is_asked_for_a_scaled_desktops_pixels_and_by_choice_for_bluetooth_rumble(start_app):
    app = start_app(1).open("controls")

    def is_on(hint):
        return bool(sdl().SDL_GetHintBoolean(hint.encode(), 0))

    sdl().SDL_GetWindowFromID.restype = ctypes.c_void_p
    window = ctypes.c_void_p(sdl().SDL_GetWindowFromID(app.game.window._window.id))
    allow_high_dpi = 0x2000
    assert sdl().SDL_GetWindowFlags(window) & allow_high_dpi
    assert is_on("SDL_WINDOWS_DPI_SCALING")
    hints = [f"SDL_JOYSTICK_HIDAPI_{model}_RUMBLE" for model in ("PS4", "PS5")]
    assert not any(map(is_on, hints))
    app.choose("Bluetooth")
    assert all(map(is_on, hints))
