import pytest

from brawler.app.screens.menus.help_pages import pages_of
from brawler.view.recipes.hud import HudStyles
from tests.pictures import count
from tests.scenario import rules_with


def test_options_take_effect_at_once_and_are_kept(start_app):
    app = start_app(1).open("options")
    app.choose("Canvas size", "dpleft")
    app.choose("Game speed", "dpleft " * 5)
    app.game.paint()
    assert app.session.renderer.canvas.size == (960, 540)
    app = start_app(2).to_fight()
    assert app.session.renderer.canvas.size == (960, 540)
    assert app.match.tick == pytest.approx(3.1 * 60 / 2, abs=3)


def test_how_to_play_is_built_from_the_rules_in_force():
    rules = rules_with(
        "combat: {throw: {pouch: 7}}\nclasses: {daimyo: {extends: samurai, name: Daimyo}}"
    )
    pages = pages_of(rules, (), HudStyles())
    entries = {entry.title: entry.text for page in pages for entry in page.entries}
    assert "7 stars" in entries["Throw"]
    assert {"Daimyo", "Boomerang", "Trip wire", "Log bridge"} <= set(entries)


def test_every_page_of_how_to_play_can_be_drawn_whatever_mode_is_chosen(start_app):
    app = start_app(1, mode="village").open("how_to_play")
    titles = set()
    for _ in app.game.stack.top._pages:
        titles |= {words for words in app.words() if words.startswith("How to play")}
        app.tap("dpright")
    assert {"How to play: Arenas", "How to play: Monsters"} < titles


def test_a_match_is_redrawn_for_options_that_are_changed_while_it_is_paused(start_app):
    app = start_app(2).to_fight()
    before = app.live.scene.player_styles[0].colour
    app.tap("start")
    app.wait(0.3)
    app.tap("dpdown dpdown a")
    app.choose("Canvas size", "dpleft")
    app.choose("Colour-blind", "a b b")
    app.wait(0.5)
    assert app.screen == "match"
    assert count(app.session.renderer.canvas, app.session.renderer.palette[0].colour) > 100
    assert app.session.renderer.palette[0].colour != before


def test_the_main_menu_names_what_a_line_holds_and_east_leaves_only_that_line(start_app):
    app = start_app()
    app.tap("a dpdown")
    assert "Journey  ·  Village  ·  Showdown" in app.words()
    app.tap("a")
    assert {"Journey", "Village", "Showdown"} <= app.words()
    assert "Fight" not in app.words()
    app.tap("b")
    assert (app.screen, "Fight" in app.words()) == ("menu", True)
