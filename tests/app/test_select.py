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
    assert {"Heir 698", "Heir 699", "Samurai", "Sohei"} <= app.words()
