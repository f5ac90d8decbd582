"""Which back end a window gets, and how often it draws."""

from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from brawler.app.shell.clock import FrameLimiter
from brawler.view.backends.backend import NoGlError
from brawler.view.backends.gl import GlBackend
from brawler.view.backends.software import SoftwareBackend
from tests.app_driver import renderer

LLVMPIPE, GPU = "llvmpipe (LLVM 15.0.6, 256 bits)", "AMD Radeon RX 6600 (radeonsi, LLVM 15.0.6)"


@pytest.fixture
def driver(monkeypatch):
    """Stands in for a system's GL, which SDL's dummy video lacks. With no name, it fails."""

    def install(name):
        class StandIn(SoftwareBackend):
            driver, has_hardware = name, GlBackend.has_hardware

            def __init__(self):
                if not name:
                    raise NoGlError("no version 3.3")
                super().__init__()

        plain = pygame.Window
        monkeypatch.setattr("pygame.Window", lambda *it, opengl=False, **more: plain(*it, **more))
        monkeypatch.setattr("brawler.view.backends.gl.GlBackend", StandIn)
        monkeypatch.setattr("brawler.app.shell.presenters.drawable_size", lambda it: it.size)
        return StandIn

    yield install
    renderer().use(SoftwareBackend())


@pytest.mark.parametrize(
    ("choice", "name", "is_gl"),
    [
        ("auto", GPU, True),
        ("auto", LLVMPIPE, False),
        ("auto", "Microsoft Basic Render Driver", False),
        ("auto", None, False),
        ("gl", LLVMPIPE, True),
        ("software", GPU, False),
    ],
)
def test_auto_takes_gl_only_on_graphics_hardware(start_app, driver, choice, name, is_gl):
    gl = driver(name)
    app = start_app(1, renderer=choice)
    assert (type(app.session.renderer.backend), app.toasts) == (
        gl if is_gl else SoftwareBackend,
        "",
    )


@pytest.mark.parametrize("has_window", [True, False])
def test_gl_that_was_asked_for_and_fails_says_why_and_plays_on(start_app, driver, has_window):
    if has_window:
        driver(None)
    app = start_app(1, renderer="gl")
    app.game.frame(0.1)
    assert "OpenGL cannot be used (no version 3.3)"[: None if has_window else 23] in app.toasts
    assert pygame.surfarray.array3d(app.session.renderer.canvas).std() > 10


@pytest.mark.parametrize("rate", [60, 144])
def test_without_vsync_no_more_frames_are_drawn_than_the_display_shows(start_app, rate):
    app = start_app(2).to_fight()
    app.game.window.refresh_rate, clock = rate, SimpleNamespace(now=100.0)

    def pass_time(seconds):
        clock.now += seconds
        app.session.navigator.quitting = clock.now > 102

    time = SimpleNamespace(perf_counter=lambda: clock.now, sleep=pass_time)
    with (
        patch("brawler.app.game.time", time),
        patch.object(app.game, "frame", side_effect=lambda _: pass_time(0.002)) as frame,
    ):
        app.game.loop()
    assert frame.call_count == pytest.approx(2 * rate, abs=2)


def test_a_stall_earns_no_burst_of_frames():
    limiter = FrameLimiter()
    limiter.wait(10, 60)
    assert (limiter.wait(15, 60), limiter.wait(15, 60)) == (0, pytest.approx(1 / 60))
