"""A player is told a mode's goal, and is offered only what it can be played with."""

import pytest

from tests.scenario import rules_with


def test_the_countdown_shows_the_goal_and_the_target_for_this_head_count(start_app):
    app = start_app(2, "match: {mode: sumo, playlist: none}").to_select()
    app.tap("a", *app.pads)
    app.tap("start")
    app.wait(1)
    sumo = rules_with().modes["sumo"]
    assert sumo.about in app.words()
    assert any(f"Points to win {sumo.target_for(2)} " in line for line in app.words())
    app.wait(3)
    assert sumo.about in app.words()
    app.wait(4)
    assert sumo.about not in app.words()


def test_a_saved_arena_gives_way_to_a_mode_that_cannot_use_it(start_app):
    app = start_app(2, "match: {mode: kemari, arena: tea_room}").to_fight()
    assert app.match.arena == "kemari_court"
    assert {card.team for card in app.match.frame().cards} == {1, 2}


@pytest.mark.parametrize(("mode", "needs"), [("oni", 3), ("scroll_heist", 4)])
def test_a_party_that_is_too_small_is_told_what_the_mode_needs(start_app, mode, needs):
    app = start_app(2, f"match: {{mode: {mode}}}").to_select()
    app.tap("a", *app.pads)
    app.tap("start")
    assert app.screen == "select"
    assert any(f"needs {needs} to 8" in line for line in (*app.words(), app.toasts))
