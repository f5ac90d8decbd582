"""The page, in Chromium with touch emulation, against the real application."""

import json
import os
import subprocess
import sys
import time
from itertools import combinations

import pytest

from brawler.app import routes
from brawler.protocol.command import Action
from tests.phones.browser import LANDSCAPE, PORTRAIT, TABLET, until
from tests.phones.wireless import CALM

STICK = 150 + 250j


@pytest.fixture(autouse=True)
def patient_with_a_busy_machine(monkeypatch):
    monkeypatch.setattr("brawler.phones.limits.LET_GO_AFTER", 8)
    monkeypatch.setattr("brawler.phones.limits.LOST_AFTER", 8)


@pytest.fixture
def in_the_dojo(run_app, open_phone):
    """A phone whose fighter is there, and every command that it has been given."""

    def start(size=LANDSCAPE):
        game, given = run_app(0, CALM), []
        phone = open_phone(game.app.session.phones.url, size).join()
        with game.held() as app:
            app.session.navigator.go(routes.Training())
            app.frames()
            top, command_of = app.game.stack.top, app.game.stack.top.command_of
            top.command_of = lambda *who: given.append(command_of(*who)) or given[-1]
        phone.page.wait_for_selector("body.fighting", state="attached")
        phone.game = game
        return phone, given

    return start


def test_a_guest_joins_is_named_chooses_fights_reloads_and_has_the_seat_back(open_phone, tmp_path):
    """As a user would: `brawler --phones`, in a process of its own."""
    (trace := tmp_path / "trace.jsonl").touch()

    def traced(event, **details):
        lines = map(json.loads, trace.read_text().split("\n")[:-1])
        return [it for it in lines if it["event"] == event and details.items() <= it.items()]

    flags = ["--phones", "--trace", trace, "--arena", "tea_room", "--seed", "1"]
    with subprocess.Popen([sys.executable, "-m", "brawler", *flags], env=os.environ) as game:
        try:
            url = until(lambda: traced("phones_ready"))[0]["url"]
            phone, rival = open_phone(url).join("<i>Zoë</i>"), open_phone(url, PORTRAIT).join()
            assert phone.page.inner_text("#name") == "<i>Zoë</i>"
            phone.tap("south")
            phone.page.tap("#cards button[value=rikishi]")
            phone.page.wait_for_selector("#class-name:text('Rikishi')")
            for each in (phone, rival):
                each.page.tap("#confirm")
                each.shows("")
            phone.tap("start")
            until(lambda: traced("fight_began"))
            phone.tap("south")
            until(lambda: traced("dashed", seat=0))
            phone.page.reload()
            until(lambda: traced("seat_reclaimed", seat=0))
            phone.page.wait_for_selector("#class-name:text('Rikishi')")
            assert (len(traced("seat_joined")), len(traced("dashed"))) == (2, 1)
            assert all(it.startswith(url.partition("#")[0]) for it in phone.fetched)
        finally:
            game.kill()


def test_one_thumb_moves_while_the_other_strikes(in_the_dojo):
    phone, given = in_the_dojo()
    phone.touch(1, STICK)
    phone.touch(1, STICK + 200)
    until(lambda: given[-1].move == pytest.approx(1))
    for _ in range(3):
        phone.tap("west")
    phone.touch(1, STICK + 60)  # The stick has followed the thumb, so this is a full turn.
    until(
        lambda: given[-1].move == pytest.approx(-1) and sum(bool(it.pressed) for it in given) == 3
    )
    phone.lift(1)
    until(lambda: not given[-1].move)
    strikes = [it for it in given if it.pressed]
    assert [it.pressed for it in strikes] == [{Action.MELEE}] * 3
    assert all(it.move for it in strikes)


def test_a_drag_from_throw_aims_and_letting_go_throws_that_way(in_the_dojo):
    phone, given = in_the_dojo()
    start = phone.middle_of("east")
    with phone.game.held():  # Or it would take the paused page for a lost pad.
        phone.page.clock.pause_at(time.time() + 0.5)  # Or a busy machine would make a hold of it.
        phone.touch(1, start)
        phone.touch(1, start - 70j)
        phone.page.clock.resume()
        time.sleep(0.3)
    until(lambda: given[-1].aim == pytest.approx(-1j))
    assert not any(it.pressed for it in given)
    phone.lift(1)
    until(lambda: not given[-1].aim)
    assert [(it.pressed, it.aim) for it in given if it.pressed] == [({Action.THROW}, -1j)]


def test_left_handed_swaps_the_sides_and_is_remembered(in_the_dojo):
    phone, given = in_the_dojo()
    for button in ("#open-settings", "#left-handed", "#close-settings"):
        phone.page.tap(button)
    phone.touch(1, 700 + 250j)
    phone.touch(1, 700 + 100j)
    until(lambda: given[-1].move == pytest.approx(-1j))
    phone.lift(1)
    phone.page.reload()
    phone.shows("")
    assert phone.middle_of("south").real < LANDSCAPE[0] / 2


def test_every_button_fits_a_thumb_and_nothing_scrolls_zooms_or_is_selected(in_the_dojo):
    phone, _ = in_the_dojo()
    page = phone.page
    for width, height in (PORTRAIT, LANDSCAPE, TABLET, (640, 300), TABLET[::-1]):
        page.set_viewport_size({"width": width, "height": height})
        boxes = [it.bounding_box() for it in page.locator("[data-button], #open-settings").all()]
        for box in boxes:
            assert min(box["width"], box["height"]) >= 42
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
        middles = [complex(it["x"] + it["width"] / 2, it["y"] + it["height"] / 2) for it in boxes]
        assert min(abs(one - other) for one, other in combinations(middles, 2)) > 55
    for finger, at in ((1, 300 + 500j), (2, 500 + 500j), (1, 50 + 100j), (2, 750 + 900j)):
        phone.touch(finger, at)
    phone.lift(1), phone.lift(2)
    page.dblclick("#name", force=True)
    still = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"
    assert page.evaluate(still) == [0, 0, 1, ""]
    menu = "new MouseEvent('contextmenu', {bubbles: true, cancelable: true})"
    assert page.evaluate(f"document.getElementById('pad').dispatchEvent({menu})") is False


def test_a_locked_phone_gives_up_its_seat_at_once_and_wakes_to_it(run_app, open_phone):
    game = run_app(0, CALM)
    phone = open_phone(game.app.session.phones.url).join("Ana")
    lock = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.page.evaluate(lock, True)
    game.until(lambda app: app.party.lost)
    phone.page.evaluate(lock, False)
    phone.shows("")
    assert [it["seat"] for it in game.app.traced("seat_reclaimed")] == [0]


def test_when_its_network_drops_it_finds_the_game_again(run_app, open_phone):
    game = run_app(0, CALM)
    phone = open_phone(game.app.session.phones.url).join("Ana")
    with game.held() as app:  # The old socket stays open, and nothing more comes down it.
        (known,) = app.session.phones
        old = known.link
        old.send = lambda _: None
    game.until(lambda _: known.link not in (old, None) and known.shown)
    phone.shows("")
    assert [seat.device for seat in game.app.party] == [known.device]


def test_the_code_can_be_typed(run_app, open_phone):
    phones = run_app(0, CALM).app.session.phones
    phone = open_phone(f"http://{phones.host}/", PORTRAIT)
    phone.page.fill("#code input", "nope")
    phone.page.tap("#code .main")
    phone.page.wait_for_selector("#code p:text('not the code')")
    phone.page.fill("#code input", f"{phones.code[:4]} {phones.code[4:]}".lower())
    phone.page.tap("#code .main")
    assert phone.join("Ana").page.inner_text("#name") == "Ana"
