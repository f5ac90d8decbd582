"""Switching phones on, and what stays the host's alone."""

import socket
from types import SimpleNamespace

import pygame
import pytest
import zxingcpp
from PIL import Image

from brawler.app import routes
from brawler.app.screens.playlists.plan import Plan
from brawler.net.addresses import local_addresses
from tests.phones.wireless import to_fight
from tests.series.rounds import win_round

SHORT_NIGHTS = """
village:
  nights: {arrival: 0.5, longest: 1}
  waves: [{raiders: {slime: 1}}, {raiders: {slime: 1}}]
"""


def scanned(app):
    app.wait(0.4)
    canvas = app.session.renderer.canvas
    picture = Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))
    return [it.text for it in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)]


def listens(host):
    ip, port = host.split(":")
    with socket.socket() as client:
        return client.connect_ex((ip, int(port))) == 0


def with_interfaces(monkeypatch, **ips):
    monkeypatch.delenv("BRAWLER_LISTEN")
    adapters = [SimpleNamespace(nice_name=it, ips=[SimpleNamespace(ip=ips[it])]) for it in ips]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


def test_nothing_listens_until_the_host_asks_and_a_camera_can_read_the_code(start_app, monkeypatch):
    monkeypatch.setattr("brawler.phones.server.USUAL_PORT", 0)  # Another test may take that one.
    app = start_app()
    phones = app.session.phones
    assert (phones.is_on, scanned(app)) == (False, [])
    app.tap("leftshoulder")
    (ready,), host = app.traced("phones_ready"), phones.host
    assert (listens(host), scanned(app), len(app.party)) == (True, [ready["url"]], 0)
    app.type("escape")
    assert scanned(app) == scanned(app.to_select()) == [ready["url"]]
    app.to_fight().tap("start")
    assert scanned(app) == [ready["url"]]
    app.tap("dpdown " * 4 + "a")
    app.choose("Switch phones off")
    assert (listens(host), scanned(app)) == (False, [])


def test_character_select_switches_them_on(start_app):
    app = start_app().to_select()
    app.tap("leftshoulder")
    assert (app.screen, app.session.phones.is_on) == ("phones", True)


@pytest.mark.parametrize("prompt", ["Use phones as gamepads", "Use a phone"])
def test_a_click_on_the_prompt_switches_them_on(start_app, prompt):
    app = start_app()
    if prompt == "Use a phone":
        app.to_select()
    app.click(app.place_of(prompt) + 10)
    assert (app.screen, app.session.phones.is_on) == ("phones", True)


def test_if_nobody_gets_through_it_says_what_usually_stops_them(start_app):
    app = start_app()
    app.tap("leftshoulder")
    assert "firewall" not in " ".join(app.words())
    app.wait(21)
    assert all(word in " ".join(app.words()) for word in ("firewall", "Wi-Fi", "VPN"))


def test_the_home_network_is_offered_first(monkeypatch):
    ips = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.3", "eth0": "10.0.0.5"}
    with_interfaces(monkeypatch, **ips, wlan0="192.168.1.20", v6=("fe80::1", 0, 2))
    assert [it.interface for it in local_addresses()] == ["wlan0", "eth0", "docker0", "eth1"]


def test_the_host_can_pick_another_interface(start_app, monkeypatch):
    (only,) = local_addresses()
    both = [only, only._replace(interface="second")]
    monkeypatch.setattr("brawler.app.shell.phone_host.local_addresses", lambda: both)
    app = start_app().to_select()
    app.tap("leftshoulder")
    app.choose("Network", "dpright")
    assert app.session.phones.address == both[1]
    assert listens(app.session.phones.host)
    assert scanned(app) == [app.traced("phones_ready")[1]["url"]]


def test_with_no_network_it_says_so_and_the_game_goes_on(start_app, monkeypatch):
    with_interfaces(monkeypatch, lo="127.0.0.1")
    app = start_app(phones=True)
    assert "on no network" in app.toasts
    assert app.to_fight().screen == "match"


def test_it_will_not_listen_on_every_address_at_once(start_app, monkeypatch):
    monkeypatch.setenv("BRAWLER_LISTEN", "0.0.0.0")
    monkeypatch.delattr("brawler.phones.server.listen")
    app = start_app(phones=True)
    assert ("must be one address" in app.toasts, app.session.phones.is_on) == (True, False)


def test_a_series_goes_on_when_every_phone_is_removed_in_a_pause(start_room):
    room = start_room()
    app = room.app
    to_fight(app, room.join(), room.join())
    app.type("escape")
    app.wait(0.3)
    app.type("s s s s space")
    for _ in range(2):
        app.type("s s s s space")
    app.type("escape escape")
    assert ([it.goodbye for it in room.phones], len(app.party.bots)) == (["removed"] * 2, 2)
    win_round(app, 0)
    app.wait_for("draft", 20)
    app.wait_for("match", 20)


def test_seats_wait_while_phones_are_off(start_room):
    room = start_room()
    phone = room.join("Ana")
    room.host.switch_off()
    room.app.frames()
    assert (phone.goodbye, len(room.app.party.lost)) == ("off", 1)
    room.host.switch_on()
    assert phone.connect().view.player.name == "Ana"


def go_to(phone, label):
    for _ in range(40):
        if phone.room.app.game.stack.top.form.row.label.startswith(label):
            return phone.tap("south")
        phone.tap("down")
    raise AssertionError(label)


@pytest.fixture
def guest(start_room):
    """Alone on the main menu of a host who has things to lose."""
    room = start_room()
    session = room.app.session
    session.preferences.set_option("mutator_sets", {"Mine": ("one_hit_kills",)})
    session.preferences.set_rule("match.countdown", 2)
    rules, shelf = session.rules, session.playlists
    playlist = rules.playlists["brawl"].model_copy(update={"name": "Ours"})
    Plan(rules, playlist, shelf.lasts).save_as_new(shelf, "brawl")
    return room.join("Ana")


def stored(app):
    session = app.session
    settings, profiles = session.preferences.settings, list(app.profile_store.profiles)
    kept = dict(settings.mutator_sets), dict(settings.rules), dict(settings.layouts)
    return session.navigator.quitting, profiles, kept, list(session.rules.playlists)


@pytest.mark.parametrize(
    ("route", "row", "presses"),
    [
        (None, "", "up south"),
        (routes.Profiles(), "", "west north"),
        (routes.MatchRules(), "Reset all", ""),
        (routes.MutatorSets(), "Mine", "down south down south"),
        (routes.Playlists(), "Ours", "up south down south"),
        (routes.Controls(), "Keyboard 1", ""),
        (routes.Phones(), "", "down"),
    ],
)
def test_a_phone_cannot_quit_or_delete(guest, route, row, presses):
    app = guest.room.app
    before = stored(app)
    if route:
        app.session.navigator.open(route)
        app.frames()
    if row:
        go_to(guest, row)
    guest.tap(presses)
    if route == routes.Phones() and app.screen == "phones":
        guest.tap("down south")
    assert "A phone cannot" in app.toasts
    assert (stored(app), len(app.traced("phones_ready"))) == (before, 1)


def test_a_phone_cannot_replace_the_saved_village(start_room):
    room = start_room(0, SHORT_NIGHTS)
    app, phone = room.app, room.join()
    phone.tap("down south down south south start")
    app.wait_for("match", 1)
    for _ in range(120):
        if not app.profile_store.run:
            app.frames(60)
    app.session.navigator.go(routes.MainMenu())
    app.frames()
    phone.tap("down south down south down south south start")
    assert "cannot replace the saved run" in app.toasts
    phone.hold("start")
    app.wait(4)
    assert app.screen == "select"


def test_a_phone_can_keep_a_replay_but_not_let_one_go(start_room):
    room = start_room(0, "modes: {survival: {lives: 1, time: 1}}", mode="survival")
    app, phone = room.app, room.join()
    to_fight(app, phone, room.join())
    app.wait_for("results")
    app.wait(1.5)
    phone.tap("right_shoulder right_shoulder")
    assert (app.live.replay_file.is_kept, "cannot stop keeping" in app.toasts) == (True, True)
