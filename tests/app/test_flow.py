from dataclasses import fields
from inspect import signature
from itertools import groupby
from random import Random

import pytest

from brawler.app.registry import SCREENS
from brawler.bench.virtual_pad import BUTTONS
from brawler.storage.replays.reader import Replay


def test_two_pads_go_from_the_title_through_a_match_to_a_rematch(start_app):
    app = start_app(2).to_select()
    first, second = app.pads
    app.tap("dpright", first)
    app.tap("dpright dpright", second)
    app.to_fight()
    start = app.at(0), app.at(1)
    second.stick("left", 0, 1)
    app.wait(0.2)
    assert app.at(0) == start[0]
    assert app.at(1).imag > start[1].imag
    app.tap("a", second)
    assert [line["seat"] for line in app.traced("dashed")] == [1]
    app.wait_for("results")
    app.wait(1.5)
    app.tap("a", second)
    app.wait(1)
    screens = [line["name"] for line in app.traced("screen")]
    assert screens == ["title", "menu", "select", "match", "kill_cam", "results", "match"]
    assert [line["classes"] for line in app.traced("match_started")] == [["sohei", "ninja"]] * 2
    assert len(app.traced("match_ended")) == 1


def test_eight_pads_play_team_matches_in_two_modes_while_pads_come_and_go(start_app):
    app = start_app(8).to_select()
    for seat, pad in enumerate(app.pads):
        app.tap("dpdown dpright" + " dpright" * (seat % 2), pad)
    seats = dict(enumerate(app.pads))
    for mode, steps, pulled in (("deathmatch", 2, (0, 3, 6)), ("shrine", 1, (1, 2, 7))):
        app.tap("back", seats[0])
        app.tap("dpright " * steps + "b", seats[0])
        app.to_fight()
        assert app.match.rules.match.mode == mode
        for seat in pulled:
            seats[seat].detach()
        app.wait(0.5)
        for seat, pad in zip(pulled, [seats[seat] for seat in reversed(pulled)], strict=True):
            seats[seat] = pad.attach()
            app.frames()
            app.tap("a" if seat == pulled[-1] else "a a", pad)  # Of several seats, the first.
        app.tap("start", seats[4])
        for pad in seats.values():
            app.tap("a", pad)
        assert [line["seat"] for line in app.traced("dashed")[-8:]] == list(range(8))
        app.wait_for("results")
        assert app.match.result.winners in ((0, 2, 4, 6), (1, 3, 5, 7))
        app.wait(1.5)
        app.tap("b", seats[5])
    assert len(app.traced("seat_reclaimed")) == 6
    assert sum(seat.wins for seat in app.party) == 8


@pytest.mark.usefixtures("backdrop")
def test_a_monkey_never_crashes_or_doubles_a_fighter_and_can_get_back_to_the_title(start_app):
    app, rng = start_app(4), Random(0)
    app.plug(mapped=False)
    buttons = [*BUTTONS, *["a", "start", "dpdown"] * 3]
    keys = ["space", "return", "escape", "tab", "s", "d", "g", "q", "e", "f11"]
    for turn in range(700):
        pad, roll = rng.choice(app.pads), rng.random()
        if pad.instance_id is None:
            pad.attach()
        elif roll < 0.03:
            pad.detach()
        elif roll < 0.2:
            app.type(rng.choice(keys))
        elif roll < 0.3:
            pad.stick("left", rng.choice((-1, 0, 0, 1)), rng.choice((-1, 0, 0, 1)))
        else:
            app.tap(rng.choice(buttons), pad)
        app.frames(rng.choice((0, 1, 12)))
        if turn % 20 == 0:
            app.game.paint()
        devices = [seat.device for seat in app.party.people]
        assert len(set(devices)) == len(devices)
        if app.live:
            views = app.match.frame().entities
            alive = [
                view.seat
                for view in views
                if view.look in app.match.rules.classes and view.pose != "die"
            ]
            assert len(set(alive)) == len(alive)
    find_the_title(app)
    assert app.screen == "title"


def find_the_title(app):
    for pad in app.pads:
        pad.detach()
    app.session.preferences.set_option("layouts", {})
    for _ in range(30):
        app.wait(0.5)
        if app.screen == "pause":
            app.type(
                "escape escape" if "No" in app.game.stack.top._menu.items[0].label else "escape"
            )
            app.type("escape")
            app.wait(0.3)
            app.type("w space s")
            app.key("space", True)
            app.wait(1.1)
            app.key("space", False)
        elif app.screen == "dojo":
            app.type("escape w space")
        elif app.screen != "title":
            app.type("escape")


@pytest.mark.parametrize("together", [True, False])
def test_eight_pads_hammering_start_get_one_match_and_one_fighter_each(start_app, together):
    app, rng = start_app(8), Random(1)
    app.tap("start", *app.pads)
    for _ in range(75):
        app.tap("start", *(app.pads if together else rng.sample(app.pads, 5)))
    assert app.screen == "match"
    assert len(app.traced("match_started")) == 1
    assert not [line for line in app.traced("screen") if line["name"] == "pause"]
    assert sorted(line["seat"] for line in app.traced("spawned")) == list(range(8))


def test_hammering_start_begins_one_tune(start_app, monkeypatch):
    app, tunes = start_app(8).to_select(), []
    monkeypatch.setattr(
        "brawler.audio.library.SoundLibrary.tune", lambda _, name: tunes.append(name)
    )
    app.tap("a" + " start" * 20, *app.pads)
    assert [name.partition("_")[0] for name, _ in groupby(tunes)] == ["menu", "battle"]


def test_two_keyboard_players_share_the_keys(start_app):
    app = start_app(0)
    app.type("space space return right return space tab")
    app.wait(3.1)
    app.type("j g")
    app.wait(0.3)
    assert app.traced("match_started")[0]["classes"] == ["samurai", "ashigaru"]
    assert [app.traced(kind)[0]["seat"] for kind in ("threw", "swung")] == [0, 1]


def test_enter_and_escape_do_what_a_lone_keyboard_player_expects(start_app):
    app = start_app(0)
    app.type("return return escape")
    assert app.screen == "menu"
    app.type("return return return")
    assert app.screen == "match"
    app.type("escape")
    assert app.screen == "pause"


def test_the_trace_gives_a_matchs_mode_arena_and_the_hash_that_its_replay_ends_on(start_app):
    app = start_app(2, mode="deathmatch", arena="random").to_results()
    (started,), (ended,) = app.traced("match_started"), app.traced("match_ended")
    replay = Replay.load(app.session.replays.library.all()[0])
    assert started["mode"] == "deathmatch"
    assert app.session.rules.arenas[started["arena"]].name == replay.header.arena
    assert ended["state_hash"] == replay.ending.state_hash


@pytest.mark.parametrize("route", SCREENS, ids=lambda route: route.__name__)
def test_every_route_carries_just_what_its_screen_takes(route):
    """The registry passes them by name, which mypy cannot check."""
    taken = list(signature(SCREENS[route]).parameters)
    assert taken == ["session", *(field.name for field in fields(route))]
