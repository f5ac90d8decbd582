import pygame
import pytest

from brawler.app.screens.select.seat_card import card_corner


def test_a_lone_player_gets_two_easy_bots(start_app):
    app = start_app(1).to_fight()
    assert [seat.skill for seat in app.match.setup.seats] == [None, "easy", "easy"]


def test_bots_from_the_command_line_take_seats(start_app):
    assert len(start_app(1, bots=5).to_fight().match.setup.seats) == 6


def test_holding_south_begins_the_match(start_app):
    app = start_app(1).to_select()
    app.pads[0].press("a")
    app.wait(1)
    assert app.screen == "match"


def test_bots_get_a_class_a_skill_a_team_and_a_handicap(start_app):
    app = start_app(1).to_select()
    app.tap("y y x rightshoulder dpright dpdown dpright dpdown dpleft dpdown dpright")
    (_, bot) = app.to_fight().match.setup.seats
    assert (bot.class_id, bot.team, bot.health, bot.skill) == ("samurai", 1, 0.75, "hard")
    assert (
        app.match.frame().cards[1].meters["health"].full
        == 0.75 * app.match.rules.classes["samurai"].health
    )


def test_a_match_cannot_start_with_everyone_on_one_team(start_app):
    app = start_app(2).to_select()
    app.tap("dpdown dpright a start", *app.pads)
    assert app.screen == "select"


def test_holding_start_for_two_seconds_readies_the_stragglers(start_app):
    app = start_app(3).to_select()
    app.pads[0].press("start")
    app.wait(1.8)
    assert [seat.ready for seat in app.party] == [True, False, False]
    app.wait(0.3)
    assert all(seat.ready for seat in app.party)


def test_random_picks_classes_that_nobody_has(start_app):
    app = start_app(1, bots=7).to_fight()
    assert len({seat.class_id for seat in app.match.setup.seats}) == 8


def test_a_showdown_waits_for_different_classes_and_bots_fill_the_party(start_app):
    app = start_app(
        2,
        "modes: {showdown: {time: 1}}\nmatch: {closing: {duration: 1, damage: 200}}",
        mode="showdown",
    ).to_select()
    app.tap("dpright")
    app.tap("a", *app.pads)
    app.tap("start")
    assert app.screen == "select"
    app.tap("b dpright")
    app.to_fight().wait_for("results")
    assert len({row.class_id for row in app.match.result.standings}) == 3


def test_of_hundreds_of_classes_each_players_own_is_shown(start_app):
    heirs = "".join(f"  n{n}: {{extends: ninja, name: Heir {n}}}\n" for n in range(700))
    app = start_app(2, f"classes:\n{heirs}").to_select()
    app.tap("dpleft dpleft")
    assert {"Heir 699", "Sohei"} <= app.words()
    assert {"n698", "n699", "samurai", "sohei"} <= set(app.game.stack.top._view.roster)


@pytest.mark.parametrize("extra", [0, 1, 18, 88])
def test_eight_players_each_see_their_class_in_a_roster_that_fits(start_app, extra):
    heirs = ", ".join(f"n{n}: {{extends: ninja, name: Grand Master of Tea}}" for n in range(extra))
    app = start_app(8, f"classes: {{{heirs}}}").to_select()
    classes = list(app.session.rules.classes)
    for place, seat in enumerate(app.party):
        seat.class_id = classes[place * len(classes) // 8]
    app.game.paint()
    roster = app.game.stack.top._view.roster
    assert {seat.class_id for seat in app.party} <= set(roster)
    assert extra > 40 or set(roster) == {*classes, None}
    tiles = [pygame.FRect(box) for box in roster.values()]
    assert all(pygame.FRect(0, 0, 1280, card_corner(0).imag).contains(tile) for tile in tiles)
    assert all(min(tile.size) >= 38 and len(tile.collidelistall(tiles)) == 1 for tile in tiles)


def test_the_mouse_reaches_a_class_that_is_folded_away(start_app):
    heirs = "".join(f"  n{n}: {{extends: ninja}}\n" for n in range(100))
    app = start_app(0, f"classes:\n{heirs}")
    app.type("space space")
    view, order = app.game.stack.top._view, [*app.session.rules.classes, None]
    app.game.paint()
    assert "n40" not in view.roster
    for _ in range(3):
        nearest = min(view.roster, key=lambda it: abs(order.index(it) - order.index("n40")))
        app.click(view.roster[nearest].centre)
        app.game.paint()
    assert app.party.people[0].class_id == "n40"


def test_the_showdown_is_on_the_main_menu_for_four_and_has_a_difficulty(start_app):
    app = start_app(4)
    app.tap("a", *app.pads)
    app.take("showdown").tap("back")
    app.choose("Difficulty", "dpleft b")
    app.to_fight()
    assert (app.match.mode, app.match.rules.match.difficulty) == ("showdown", "easy")
    assert len(app.match.setup.seats) == 4
