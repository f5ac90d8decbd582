"""Signing in on a real running game."""

import time

import pygame
import pytest
import zxingcpp
from PIL import Image

from brawler.app.screens.select.seat_card import CARD
from brawler.storage.profiles.records import Earnings
from tests.accounts.visitors import PASSWORD
from tests.phones.browser import PORTRAIT, Running


def until(app, holds):
    for _ in range(1500):
        app.frames(6)
        if found := holds():
            return found
        time.sleep(0.01)
    raise AssertionError(f"it never happened: {app.toasts} {app.session.accounts.troubles}")


def pick_sign_in(app):
    """Returns the address in the card's QR code."""
    app.to_select().tap("dpup dpleft")
    assert "Sign in…" in app.words()
    app.tap("a")
    until(app, lambda: "Scan it with" in app.words())
    app.wait(0.5)
    canvas = app.session.renderer.canvas
    picture = Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))
    return zxingcpp.read_barcode(picture.crop((0, 100, CARD.width + 20, 360))).text


def sign_in(app, member, answer):
    member.post("/link", code=pick_sign_in(app).partition("=")[2], answer=answer)


def seated(app):
    return app.profile_store.profiles.get(app.party.numbered(0).profile)


@pytest.fixture
def server(start_server):
    return start_server()


def test_a_phone_registers_and_approves_a_game_whose_progress_a_second_game_shows(
    start_app, server, open_phone, tmp_path, monkeypatch
):
    app = start_app(server=server.url)
    url, running = pick_sign_in(app), Running(app)
    try:
        phone = open_phone(url, PORTRAIT)
        page = phone.page
        page.tap("main >> text=Register")
        page.fill("[name=name]", "Zoë")
        page.fill("[name=password]", PASSWORD)
        page.tap("button.main")
        page.tap("text=I have kept it")
        page.tap("text=Just tonight")
        running.until(lambda app: seated(app))
    finally:
        running.stop()
    app.to_results()
    earned = seated(app)
    assert (earned.name, earned.matches) == ("Zoë", 1)
    app.session.accounts.close()
    assert not app.profile_store.profiles, "someone who came for tonight leaves nothing behind"

    monkeypatch.setenv("BRAWLER_HOME", str(tmp_path / "a friend's"))
    app = start_app(server=server.url)
    page.goto(pick_sign_in(app))
    page.tap("text=Remember me")
    until(app, lambda: seated(app) and seated(app).matches)
    assert seated(app)._replace(id=0) == earned._replace(id=0)
    app.tap("b")
    app.take("profiles")
    assert {"Zoë", "Signed in as Zoë"} <= app.words()
    for path in ("", "me", "settings", "link"):
        page.goto(f"{server.url}/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") <= PORTRAIT[0]
    page.goto(f"{server.url}/me")
    assert page.inner_text("dl").split()[:2] == ["Matches", "1"]
    assert all(address.startswith(server.url) for address in phone.fetched)


@pytest.mark.parametrize(("button", "name", "matches"), [("a", "Aki", 1), ("b", "Aki 2", 0)])
def test_a_profile_of_the_same_name_is_attached_only_if_its_player_says_so(
    start_app, server, button, name, matches
):
    app, aki = start_app(server=server.url), server.member("Aki")
    app.profile_store.add_match(
        app.profile_store.add_profile("Aki").id, won=True, kills=2, deaths=0
    )
    sign_in(app, aki, "tonight")
    until(app, lambda: "Yes, add it" in app.words())
    app.wait(0.7)
    app.tap(button)
    assert seated(app).name == name
    app = start_app()
    assert [(it.name, it.matches, it.account) for it in app.profile_store.profiles.values()] == [
        ("Aki", 1, "")
    ]
    assert ('"wins"' in aki.get("/export").text) == bool(matches)
    assert server.sql("SELECT kind FROM tokens") == [("browser",)]


def test_a_profile_is_attached_from_its_screen_and_stays_when_it_is_revoked(start_app, server):
    app, aki = start_app(server=server.url), server.member("Aki")
    old = app.profile_store.add_profile("Old me")
    app.profile_store.add_progress(old.id, Earnings(900, 7, ["#123456"]))
    app.open("profiles").tap("rightshoulder")
    code = until(app, lambda: app.game.stack.top.panel.sign_in.user_code)
    assert "Old me (matches: 0)" in aki.get(f"/link?code={code}").text
    aki.post("/link", code=code, answer="remember")
    until(app, lambda: "#123456" in aki.get("/me").text)
    aki.post("/revoke", machine=server.sql("SELECT id FROM tokens WHERE kind <> 'browser'")[0][0])
    until(app, lambda: "was signed out" in app.toasts)
    assert app.profile_store.named("Old me")[2:4] == (900, 7)


def test_tonights_progress_waits_out_a_server_that_is_away(start_app, server):
    app, aki = start_app(server=server.url), server.member("Aki")
    sign_in(app, aki, "tonight")
    profile = until(app, lambda: seated(app))
    server.sql("ALTER TABLE accounts RENAME TO away")
    app.profile_store.add_match(profile.id, won=True, kills=0, deaths=0)
    app = start_app()
    assert app.profile_store.named("Aki").wins == 1
    server.sql("ALTER TABLE away RENAME TO accounts")
    until(app, lambda: not app.profile_store.profiles)
    assert '"wins": 1' in aki.get("/export").text


def test_nothing_syncs_during_a_fight(start_app, server, monkeypatch):
    app = start_app(rules="match: {mode: deathmatch}", server=server.url)
    sign_in(app, server.member("Aki"), "remember")
    profile = until(app, lambda: seated(app))
    app.to_fight()
    woken = []
    monkeypatch.setattr(app.session.accounts, "_wake", lambda: woken.append(app.screen))
    app.profile_store.add_match(profile.id, won=True, kills=0, deaths=0)
    app.wait(2.5)
    app.tap("start")
    app.wait(2.5)
    assert woken == ["pause"]


def test_without_a_server_sign_in_asks_for_one_and_a_refusal_is_told(start_app, server):
    app = start_app().to_select()
    app.tap("dpup dpleft a")
    assert app.screen == "server_address"
    app.game.stack.top.type_text(server.url)
    app.tap("start a")
    (panel,) = app.game.stack.top.sign_ins.panels.values()
    server.member("Aki").post(
        "/link", code=until(app, lambda: panel.sign_in.user_code), answer="no"
    )
    until(app, lambda: "It was refused on the phone." in app.words())
    app.tap("b")
    assert (app.screen, seated(app), "Guest" in app.words()) == ("select", None, True)
