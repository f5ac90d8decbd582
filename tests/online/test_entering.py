"""The ways into a room, with real sockets."""

import time

import pytest
from typer.testing import CliRunner

from brawler.bench.online.series import THREE_ROUNDS, Trial, play_series
from brawler.cli.main import app as cli
from brawler.cli.options import BadInputError
from brawler.relay.codes import LETTERS, Endpoint, RoomCode
from brawler.relay.socket_link import SocketLink
from brawler.storage.sofa_key import SofaKey


def until(app, holds):
    for _ in range(2000):
        app.frames()
        if holds():
            return
        time.sleep(0.01)
    raise AssertionError(app.session.online.problem)


def type_by_pad(app, letters):
    at = 0
    for place in map(LETTERS.index, letters):
        app.tap("dpdown " * (place // 8 - at // 8) + "dpup " * (at // 8 - place // 8))
        app.tap("dpright " * ((place - at) % 8) + "a")
        at = place


def test_a_room_is_hosted_from_the_menu_and_its_code_is_shown(start_app):
    app = start_app().open("online")
    app.choose("Host a room")
    until(app, lambda: app.traced("room_opened"))
    code = app.traced("room_opened")[0]["code"]
    until(app, lambda: "This sofa" in app.words())
    assert code in app.words()
    app.choose("Choose fighters")
    assert (app.screen, code in app.words()) == ("select", True)


def test_a_code_is_entered_by_pad_and_a_slip_costs_one_letter(start_app, wires):
    host = wires.link(1, RoomCode("ABCDEF"), "0.0.1", ip="127.0.0.1")
    letters = str(wires.code(host)).replace("-", "")
    app = start_app().open("online")
    app.choose("Join a room")
    type_by_pad(app, letters[:-1] + LETTERS.replace(letters[-1], "")[0])
    app.tap("start")
    assert any("letters is wrong" in line for line in app.words())
    app.tap("b")
    app.game.stack.top.type_text(letters[-1].lower())
    app.tap("start")
    until(app, lambda: app.session.online.problem)
    assert any("The room plays Brawler 0.0.1" in line for line in app.words())


@pytest.mark.parametrize("pad", [0, 1])
def test_holding_east_clears_a_long_line_and_one_more_press_cancels(start_app, pad):
    app = start_app(2)
    app.tap("a", app.pads[1])
    app.open("online").choose("Server")
    app.game.stack.top.type_text("a" * 90)
    app.wait(10.1)  # From then on the screen is anyone's.
    app.hold("b", 0.8, app.pads[pad])
    assert (app.screen, app.game.stack.top.text) == ("server_address", "")
    app.tap("b")
    assert app.screen == "online"


def test_a_server_is_contacted_only_once_it_is_named(start_app, wires):
    app = start_app(join=RoomCode("ABCDEFG"))
    assert (app.session.online.room, "Set Server" in app.toasts) == (None, True)
    app.open("online").choose("Server")
    app.game.stack.top.type_text(wires.server().removeprefix("http://"))
    app.tap("start")
    app = start_app(host=True)
    until(app, lambda: app.traced("room_opened"))
    assert (app.screen, len(app.traced("room_opened")[0]["code"])) == ("title", 9)


def test_a_game_that_is_kept_to_this_machine_calls_no_other(start_app, monkeypatch):
    monkeypatch.setattr(SocketLink, "__init__", lambda *_, **__: pytest.fail("it called"))
    app = start_app(join=RoomCode("ABCDEF", Endpoint("192.0.2.1", 8430)))
    assert "192.0.2.1 is out of reach" in app.toasts


def test_a_sofa_has_its_key_again_after_a_restart_and_a_second_copy_has_another(home):
    first, second = SofaKey(home), SofaKey(home)
    key = first.for_place("a")
    assert len({key, first.for_place("b"), second.for_place("a")}) == 3
    first.close()
    again = SofaKey(home)
    assert again.for_place("a") == key
    for each in (second, again):
        each.close()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--host --join ABCD-EFGN", "not both"),
        ("--join ABC", "has 8, 11, 13 or 17 letters, not 3"),
        ("--host --server ftp://a", "not a server's address"),
        ("server --listen 0.0.0.0", "BRAWLER_LISTEN allows only 127.0.0.1"),
    ],
)
def test_bad_flags_are_refused(flags, cause):
    error = CliRunner().invoke(cli, flags.split()).exception
    assert (type(error), cause in str(error)) == (BadInputError, True)


def test_real_processes_finish_a_series_over_a_bad_line():
    """It runs in real time. `tools/online_trials.py` plays longer ones, and kills the host."""
    quick = {"most_rounds": 1, "longest": 2, "roulette": 0}
    rules = THREE_ROUNDS | {f"playlists.party.{key}": it for key, it in quick.items()}
    rules |= {"match.countdown": 1, "match.closing.duration": 1, "match.closing.damage": 100}
    outcome = play_series(Trial(2, 0.08, 0.05, direct=True), rules)
    assert (outcome.faults, len(outcome.hashes)) == ([], 1)
