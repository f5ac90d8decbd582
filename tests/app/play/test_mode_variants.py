"""A mode that is one line of YAML needs nothing in the screens."""

from brawler.modes.village.queries import AskRun
from tests.app.village.test_village import SHORT, choose_spoke, pass_the_night, to_village
from tests.app_driver import QUICK

BLITZ = QUICK.replace("modes: {", "modes: {blitz: {extends: first_to, kills: 2, time: 3}, ")
SIEGE = SHORT + "modes: {siege: {extends: village, day: 10}}"


def choose_mode(app, name):
    app.tap("back")
    for _ in app.session.rules.modes:
        if app.game.stack.top.form.row.value != name:
            app.tap("dpright")
    app.wait(0.1)
    assert app.game.stack.top.form.row.value == name


def test_a_variant_is_chosen_adjusted_and_played_to_its_results(start_app):
    app = start_app(2, BLITZ).to_select()
    choose_mode(app, "Blitz")
    app.choose("Kills", "dpright b")
    app.to_results()
    assert app.traced("match_started")[0]["mode"] == "blitz"
    assert app.match.frame().cards[0].counters[0].full == 3
    assert app.session.rules.modes["first_to"].kills != 3


def test_a_village_variant_has_the_villages_screens_and_leaves_its_saved_run_alone(start_app):
    app = to_village(start_app(1, SIEGE)).to_fight()
    pass_the_night(app)
    saved = app.profile_store.run
    app.tap("start")
    app.wait(0.3)
    app.abandon("Character select")
    choose_mode(app, "Siege")
    app.tap("b")
    app.to_fight()
    assert (saved.dawn.wave, app.match.ask(AskRun()).dawn.wave) == (2, 1)
    assert 9 < app.match.frame().clock <= 10
    choose_spoke(app, "shop", *app.pads)
    app.tap("a y")
    assert app.traced("bought")
    app.wait_for("results")
    assert app.profile_store.run == saved
    app.wait(1.5)
    app.tap("b")
    choose_mode(app, "Village")
    app.tap("b")
    assert app.to_fight().match.ask(AskRun()).dawn == saved.dawn
