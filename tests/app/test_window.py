import pygame
import pytest

from brawler.app.shell.clock import TickClock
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
