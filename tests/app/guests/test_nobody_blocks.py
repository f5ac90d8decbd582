from random import Random

import pytest

from brawler.app import routes
from brawler.protocol.command import Buy
from brawler.protocol.village import READY

LONG = "match: {arena: river_crossing}"
MASHED = ["a", "b", "x", "y", "start", "back", "dpup", "dpdown", "dpleft", "dpright"]


def paused(start_app):
    app = start_app(2, LONG).to_fight()
    app.tap("start")
    app.wait(0.3)
    return app


def test_the_pause_menu_is_anyones_only_after_ten_idle_seconds(start_app):
    app = paused(start_app)
    app.wait(5)
    app.tap("dpdown dpup")
    for _ in range(9):
        app.tap("a b start", app.pads[1])
        app.wait(0.95)
    assert app.screen == "pause"
    app.wait(0.6)
    app.tap("a", app.pads[1])
    assert app.screen == "match"


def test_one_who_never_stops_pressing_cannot_keep_the_pause_menu(start_app):
    app = paused(start_app)
    app.pads[0].press("dpdown")
    app.frames(30 * 60)
    app.tap("start", app.pads[1])
    assert app.screen == "match"


@pytest.mark.parametrize("label", ["Rematch", "Character select", "Quit"])
def test_in_company_only_a_hold_abandons_a_match(start_app, label):
    app = paused(start_app)
    labels = [item.label for item in app.game.stack.top._menu.items]
    app.tap("dpdown " * labels.index(label) + "a dpdown a a a")
    assert app.screen == "pause"
    app.hold("a", 1.1)
    assert app.screen != "pause"


def test_one_who_keeps_pausing_is_ignored_and_the_others_are_not(start_app):
    app = start_app(2, LONG).to_fight()
    for _ in range(12):
        app.tap("start", app.pads[1])
        app.frames(15)
    assert [line["name"] for line in app.traced("screen")].count("pause") == 3
    app.tap("start")
    assert app.screen == "pause"


@pytest.mark.parametrize("seed", range(3))
def test_holding_start_begins_whatever_another_mashes(start_app, seed):
    app, rng = start_app(2, LONG).to_select(), Random(seed)
    app.pads[0].press("start")
    for _ in range(60):
        if not app.traced("match_started"):
            app.tap(rng.choice(MASHED), app.pads[1])
            app.frames(6)
    assert app.traced("match_started")


def test_the_rules_are_their_openers_until_they_walk_off(start_app):
    app = start_app(2).to_select()
    app.tap("back", app.pads[1])
    app.tap("b")
    assert app.screen == "rules"
    app.wait(3)
    app.tap("b")
    assert app.screen == "select"


def test_the_night_does_not_wait_for_someone_who_has_put_their_pad_down(start_app):
    app = start_app(2, "village: {happening_chance: 0}").to_select()
    app.session.lobby.visit_mode("village")
    app.to_fight().live.source.send(Buy(0, READY))
    app.wait(5)
    assert not app.traced("night_fell")
    app.wait(7)
    assert app.traced("night_fell")


def test_one_who_mashes_through_the_results_keeps_nobody_from_the_rematch(start_app):
    app = start_app(2, mode="survival").to_fight()
    app.wait_for("results")
    for _ in range(8):
        app.tap("b", app.pads[1])
        app.frames(8)
    app.tap("a")
    assert app.screen == "match"


def test_quitting_the_game_asks_first_while_a_series_waits(start_app):
    app = start_app(2, LONG, playlist="brawl").to_fight()
    app.session.navigator.go(routes.MainMenu())
    app.frames()
    app.tap("dpup a a")
    assert not app.session.navigator.quitting
    app.tap("a dpdown a")
    assert app.session.navigator.quitting
