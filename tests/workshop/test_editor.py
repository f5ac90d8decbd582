import json
import time

import pygame
import pytest

from brawler import load_rules
from brawler.mapmaking.arena_file import arena_text
from brawler.mapmaking.sketch import Sketch
from brawler.protocol.units import centre_of
from tests.scenario import rules_with
from tests.workshop.builder import RULES, Builder


@pytest.fixture
def builder(start_app):
    return Builder(start_app(1, RULES))


def test_a_pit_and_a_gong_are_built_played_packed_and_played_by_a_friend(
    start_app, brawler, home, tmp_path, monkeypatch
):
    builder = Builder(app := start_app(2, RULES))
    app.tap("a", app.pads[1])
    builder.use("Sheer drop", (13, 4), (14, 4))
    builder.use("Trapdoor shut", (13, 10), (14, 10))
    builder.use("Gong", (11, 10))
    builder.use("Link", (11, 10), (13, 10))
    app.tap("start")
    assert app.screen == "try_out"
    ring_the_gong_under_a_rival(app)
    app.wait_for("editor", 10)
    builder.menu("Pack as a mod")

    monkeypatch.setenv("BRAWLER_HOME", str(tmp_path / "friend"))
    (second := tmp_path / "tough").mkdir()
    (second / "classes.yaml").write_text("samurai: {health: 222}")
    assert brawler("mod", "add", second)[0] == 0
    assert brawler("mod", "add", home / "shared" / "my_arena.zip")[0] == 0
    assert brawler("check")[0] == 0
    app = start_app(2, load_rules(), arena="my_arena", mode="survival").to_fight()
    assert app.match.frame().cards[0].meters["health"].full == 222
    assert app.match.perceive(0).survey.ground_at(centre_of((13, 4)))[0] == "sheer_drop"
    ring_the_gong_under_a_rival(app)


def ring_the_gong_under_a_rival(app):
    app.wait(2)
    app.put(0, centre_of((10, 10)))
    app.put(1, centre_of((13, 10)) + 0.5)
    app.tap("x")
    app.wait(3)
    assert [line["seat"] for line in app.traced("died")] == [1]


def test_one_press_plays_with_bots_and_one_returns_to_the_same_work(builder):
    builder.use("Rock", (10, 8))
    before, app = builder.sketch, builder.app
    app.tap("start")
    assert [bool(seat.skill) for seat in app.match.setup.seats] == [False, True, True, True]
    app.wait(0.5)
    app.tap("start")
    assert (app.screen, builder.sketch, builder.editing.cursor) == ("editor", before, (10, 8))
    app.tap("leftshoulder")
    assert not builder.cells(thing="rock")


def test_a_held_stroke_is_mirrored_and_is_undone_and_redone_as_one(builder):
    builder.menu("Mirror", "dpleft")
    builder.take("Water")
    builder.go(8, 5)
    builder.app.pads[0].press("a")
    builder.app.frames()
    builder.go(10, 5)
    builder.app.pads[0].release("a")
    painted = builder.cells(ground="water")
    assert {(8, 5), (9, 5), (10, 5)} < painted
    assert {(26 - x, 16 - y) for x, y in painted} == painted
    builder.app.tap("leftshoulder")
    assert not builder.cells(ground="water")
    builder.app.tap("rightshoulder")
    assert builder.cells(ground="water") == painted


def test_the_mouse_paints_by_dragging_and_only_while_it_is_down(builder):
    app, box_of = builder.app, builder.editor.view.box_of
    builder.take("Water")
    app.click(box_of((8, 6)).centre)
    pos = app.point(box_of((8, 6)).centre)
    app.click(box_of((8, 6)).centre)
    side = pos[0] - app.point(box_of((7, 6)).centre)[0]
    assert builder.cells(ground="water") == {(8, 6)}
    app.click(box_of((8, 6)).centre)
    to = pos[0] + 3 * side, pos[1]
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=to, rel=(1, 0), buttons=(1, 0, 0)))
    app.frames()
    assert builder.cells(ground="water") == {(8, 6), (9, 6), (10, 6), (11, 6)}


def test_things_are_turned_and_given_paths(builder):
    builder.use("Cannon", (8, 6))
    builder.use("Turn", (8, 6))
    builder.use("Raft", (1, 3))
    builder.use("Draw a path", (1, 3), (1, 9))
    assert builder.sketch.at((8, 6)).facing == "south"
    assert builder.cells(thing="raft", facing="south", travel=6) == {(1, 3)}


def test_a_fault_is_told_and_stops_playing_and_saving(builder, home):
    app = builder.app
    builder.use("Sheer drop", (5, 4))
    builder.go(12, 8)
    (flaw, *_) = builder.editing.flaws
    assert flaw.cause.capitalize() in {words.capitalize() for words in app.words()}
    app.tap("start")
    assert (app.screen, builder.editing.cursor) == ("editor", (5, 4))
    builder.menu("Save")
    assert not (home / "config" / "arenas").exists()


def test_work_that_was_never_saved_is_there_after_a_crash(start_app):
    builder = Builder(start_app(1, RULES))
    builder.use("Sheer drop", (5, 4))
    builder.use("Gong", (9, 9))
    rows = builder.sketch.rows
    with pytest.MonkeyPatch.context() as patch:  # Nothing is written on the way out.
        patch.setattr(builder.app.session.saver, "ask", lambda *_: None)
        again = Builder(start_app(1, RULES), "My arena")
    again.app.tap("a")
    assert again.sketch.rows == rows


def test_a_copy_of_a_shipped_arena_is_saved_beside_it_with_a_new_theme_and_size(start_app, home):
    builder = Builder(start_app(1, RULES), "Open a copy")
    original, (width, height) = builder.sketch.arena, builder.sketch.size
    builder.menu("Theme", "dpright")
    builder.menu("Width", "dpright")
    builder.menu("Save")
    rules = load_rules()
    (name,) = set(rules.arenas) - set(rules_with().arenas)
    assert rules.arenas[name].theme != original.theme
    assert Sketch.of(rules.arenas[name], rules.terrain).size == (width + 2, height)
    assert not list((home / "drafts").iterdir())


def test_every_shipped_arena_comes_through_the_editor_unchanged(home):
    rules = rules_with()
    (folder := home / "config" / "arenas").mkdir(parents=True)
    sketches = {name: Sketch.of(arena, rules.terrain) for name, arena in rules.arenas.items()}
    for name, sketch in sketches.items():
        text = arena_text(sketch.as_arena(rules.terrain))
        (folder / f"copy_{name}.yaml").write_text(text, encoding="utf-8")
    loaded, drawing = load_rules().arenas, {"map", "legend"}
    for name, sketch in sketches.items():
        copy = loaded[f"copy_{name}"]
        assert Sketch.of(copy, rules.terrain).rows == sketch.rows, name
        assert copy.model_dump(exclude=drawing) == sketch.arena.model_dump(exclude=drawing), name


def test_saving_over_a_file_with_comments_keeps_a_copy(start_app, home, brawler):
    path = home / "config" / "arenas" / "mine.yaml"
    brawler("arena", "generate", "--out", path)
    path.write_text(text := "# My notes\n" + path.read_text())
    rules = load_rules()
    Builder(start_app(1, rules), rules.arenas["mine"].name).menu("Save")
    assert path.with_name("mine.yaml.old1").read_text() == text
    assert json.loads(brawler("simulate", "--arena", "mine", "--json")[1])["matches"]


def test_a_rating_shows_deaths_and_win_rates_until_the_next_edit(start_app):
    builder = Builder(app := start_app(1, "modes: {survival: {lives: 1, time: 5}}"))
    builder.menu("Rate")
    for _ in range(1200):
        if builder.editing.rating.outcomes:
            break
        time.sleep(0.05)
        app.frames()
    assert builder.editing.rating.deaths
    assert "0%" in app.words()
    app.tap("a")
    assert "0%" not in app.words()
