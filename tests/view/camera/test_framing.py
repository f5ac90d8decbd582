"""Where the camera points, and how closely."""

from itertools import pairwise
from unittest.mock import patch

import pytest

from brawler.protocol.events.match import Died
from brawler.view import draw_list
from brawler.view.gfx.colours import GOLD
from brawler.view.gfx.layout import BAR_HEIGHT, CENTRE, HEIGHT, WIDTH
from tests.view.camera.watching import (
    Staged,
    bot_match,
    coloured,
    on_screen,
    picture,
    renderer,
    thing,
    unlike,
    visible_fighters,
    world_of,
)

TOGETHER = 15 + 8j, 17 + 8j


def zoom(staged):
    return staged.scene.camera.shot().zoom


@pytest.mark.parametrize(("columns", "rows"), [(16, 8), (12, 12), (32, 16), (40, 10), (44, 22)])
def test_an_arena_that_fits_fills_the_window(columns, rows):
    scene = Staged(columns, rows, 2 + 2j, 4 + 2j).scene
    first, last = scene.on_stage(0), scene.on_stage(complex(columns, rows))
    assert -1 < first.real < last.real < WIDTH + 1
    assert BAR_HEIGHT <= first.imag < last.imag < HEIGHT + 1
    assert max((last - first).real / WIDTH, (last - first).imag / (HEIGHT - BAR_HEIGHT)) > 0.85


def test_it_leans_in_gently_as_the_living_draw_together():
    staged = Staged(32, 16, *TOGETHER)
    zooms = [zoom(staged.run(1, *TOGETHER)) for _ in range(400)]
    assert zooms[-1] > 1.2 * zooms[0]
    assert max(abs(after / before - 1) for before, after in pairwise(zooms)) < 0.01


@pytest.mark.parametrize("corner", [1 + 1j, 31 + 1j, 1 + 15.5j, 31 + 15.5j])
@pytest.mark.parametrize("ticks", [1, 40])
def test_leaning_in_loses_nobody_who_bolts_or_steps_away(corner, ticks):
    staged = Staged(32, 16, *TOGETHER).run(400, *TOGETHER)
    for tick in range(1, ticks + 1):
        places = TOGETHER[0], TOGETHER[1] + (corner - TOGETHER[1]) * tick / ticks
        assert all(on_screen(staged.run(1, *places).scene, at) for at in places)


def test_the_still_camera_holds_an_arena_that_fits_and_still_follows_in_a_large_one(options):
    options(still_camera=True)
    small, large = Staged(32, 16, *TOGETHER), Staged(128, 64, *TOGETHER)
    before = small.scene.camera.shot()
    assert small.run(400, *TOGETHER).scene.camera.shot() == before
    assert on_screen(large.run(200, 100 + 50j, 102 + 50j).scene, 100 + 50j)


@pytest.mark.parametrize("way", [1, -1, 1j, -1j])
def test_in_a_large_arena_it_follows_smoothly_and_looks_ahead(way):
    start = 64 + 32j
    staged, centres = Staged(128, 64, start, start + 1), []
    for tick in range(200):
        at = start + way * tick * 0.1
        assert on_screen(staged.run(1, at, at + 1).scene, at)
        centres.append(staged.scene.on_stage(start))
    steps = [after - before for before, after in pairwise(centres)]
    assert max(abs(after - before) for before, after in pairwise(steps)) < 1
    running = staged.scene.on_stage(at)
    rested = Staged(128, 64, at, at + 1).run(200, at, at + 1).scene.on_stage(at)
    assert ((rested - running) / way).real > 20


def test_players_who_part_for_the_corners_of_the_largest_arena_stay_on_screen():
    staged = Staged(160, 160, 80 + 80j, 80 + 80j)
    for tick in range(780):
        places = [80 + 80j + side * tick * (0.1 + 0.1j) for side in (1, -1)]
        assert all(on_screen(staged.run(1, *places).scene, at) for at in places), tick


@pytest.mark.parametrize("arena", ["river_crossing", "ring"])
def test_nobody_in_a_real_match_is_ever_off_screen(arena):
    view = bot_match(3, arena, "deathmatch")
    for _ in range(700):
        view.advance()
        assert all(on_screen(view.scene, each.at) for each in visible_fighters(view.scene.frame))


def test_a_shrine_out_of_view_has_a_marker_on_its_side_and_a_tree_has_none():
    def gold_at_the_edges(look, at):
        places = 64 + 32j, 66 + 32j
        gold = coloured(picture(Staged(128, 64, *places, things=[thing(look, at)]).scene), GOLD)
        return [edge.sum() > 60 for edge in (gold[:60, 100:], gold[-60:, 100:])]

    assert gold_at_the_edges("shrine", 10 + 32j) == [True, False]
    assert gold_at_the_edges("shrine", 120 + 32j) == [False, True]
    assert gold_at_the_edges("tree", 120 + 32j) == [False, False]


def test_a_player_who_returns_far_away_is_marked_at_the_edge_until_the_camera_gets_there():
    staged = Staged(128, 64, 20 + 32j, 22 + 32j).run(30, 20 + 32j, None)
    places = 20 + 32j, 90 + 32j
    edge = picture(staged.run(2, *places).scene)[-60:, 100:]
    assert coloured(edge, renderer().palette[1].colour).sum() > 60
    assert all(on_screen(staged.run(60, *places).scene, at) for at in places)


@pytest.mark.parametrize("size", [(32, 16), (128, 64)])
def test_where_a_hidden_fighter_goes_changes_nothing_in_the_picture(size):
    def seen_with_it_at(place):
        staged = Staged(*size, *TOGETHER).run(200, *TOGETHER)
        # It would leave a ripple, by design, if it stood idle in view of the effects.
        with patch.object(staged.scene._effects, "show_footsteps"):
            return picture(staged.run(45, TOGETHER[0], place, seen={1: 0}).scene)

    beside = seen_with_it_at(TOGETHER[0] + 0.3j)
    assert not unlike(beside, seen_with_it_at(30 + 1j)).any()


def test_a_hidden_fighter_who_runs_off_is_still_on_screen():
    staged = Staged(32, 16, *TOGETHER).run(400, *TOGETHER)
    for tick in range(140):
        at = TOGETHER[1] + tick * 0.1
        assert on_screen(staged.run(1, TOGETHER[0], at, seen={1: 0}).scene, at)


def test_a_wide_window_shows_more_backdrop_round_the_same_arena():
    usual = picture(Staged(32, 16, *TOGETHER).scene, hud=False)
    try:
        renderer().resize(720, 1680)
        wide = picture(Staged(32, 16, *TOGETHER).scene, hud=False)
    finally:
        renderer().resize(720)
    assert unlike(wide[200:-200], usual, 40).mean() < 0.02
    for side in (wide[:200], wide[-200:]):
        assert side.any(axis=2).all()
        assert side.std(axis=(0, 1)).max() > 5


def test_only_what_is_in_view_is_drawn():
    def drawn(columns, rows):
        spots = [complex(x, y) for x in range(2, columns, 4) for y in range(2, rows, 4)]
        trees = [thing("tree", at, 900 + number) for number, at in enumerate(spots)]
        layers, *_ = world_of(Staged(columns, rows, 32 + 20j, 33 + 20j, things=trees).scene)
        figures = sum(len(each.placed) for each in layers if isinstance(each, draw_list.Figures))
        return figures, len(layers[0].chunks)

    assert drawn(128, 64) == drawn(64, 40)


def test_a_sound_comes_from_its_side_of_the_screen_wherever_that_is_in_the_arena():
    scene = Staged(128, 64, 20 + 32j, 36 + 32j).scene
    left, middle, right, beyond = (scene.side_of(x + 32j) for x in (20, 28, 36, 120))
    assert (left < -0.4, abs(middle) < 0.05, right > 0.4, beyond) == (True, True, True, 1)


def test_the_kill_cam_frames_killer_and_victim_closely(start_app):
    rules = "modes: {survival: {lives: 1}}\nmatch: {arena: river_crossing}\n"
    app = start_app(2, rules + "classes: {samurai: {melee_damage: 500}}").to_fight()
    app.put(0, 2.5 + 14.5j)
    app.put(1, 3.6 + 14.5j)
    app.wait(2)
    usual = app.live.scene.camera.rest
    app.tap("x")
    app.wait_for("kill_cam", 5)
    playback = app.game.stack.top._playback
    with patch.object(playback.scene.hud, "hear") as hear:
        for _ in range(300):
            app.frames()
            if any(isinstance(call.args[0], Died) for call in hear.call_args_list):
                break
    scene = playback.scene
    assert app.screen == "kill_cam"
    assert scene.camera.shot().zoom > 1.8 * usual
    for at in (2.5 + 14.5j, 3.6 + 14.5j):
        way = scene.on_stage(at - 0.7j) - CENTRE
        assert (abs(way.real) < WIDTH / 4, abs(way.imag) < HEIGHT / 4) == (True, True)
