from itertools import groupby
from random import Random

import pygame
import pytest

from brawler.app.shell.clock import TickClock
from brawler.protocol.command import Give
from brawler.view.gfx.colours import DANGER


def test_two_pads_go_from_the_title_through_a_match_to_a_rematch(sofa):
    room = sofa(2).to_select()
    first, second = room.pads
    room.tap("dpright", first)
    room.tap("dpright dpright", second)
    room.to_fight()
    start = room.at(0), room.at(1)
    second.stick("left", 0, 1)
    room.wait(0.2)
    assert room.at(0) == start[0]
    assert room.at(1).imag > start[1].imag
    room.tap("a", second)
    assert [line["seat"] for line in room.traced("dashed")] == [1]
    room.wait_for("results")
    room.wait(1.5)
    room.tap("a", second)
    room.wait(1)
    screens = [line["name"] for line in room.traced("screen")]
    assert screens == ["title", "menu", "select", "match", "kill_cam", "results", "match"]
    assert [line["classes"] for line in room.traced("match_started")] == [["sohei", "ashigaru"]] * 2
    assert len(room.traced("match_ended")) == 1


@pytest.mark.parametrize("together", [True, False])
def test_eight_pads_hammering_start_get_one_match_and_one_fighter_each(sofa, together):
    room, rng = sofa(8), Random(1)
    room.tap("start", *room.pads)
    for _ in range(75):
        room.tap("start", *(room.pads if together else rng.sample(room.pads, 5)))
    assert room.screen == "match"
    assert len(room.traced("match_started")) == 1
    assert not [line for line in room.traced("screen") if line["name"] == "pause"]
    assert sorted(line["seat"] for line in room.traced("spawned")) == list(range(8))


def test_a_lone_player_gets_two_easy_bots(sofa):
    room = sofa(1).to_fight()
    assert [seat.skill for seat in room.match.setup.seats] == [None, "easy", "easy"]


def test_bots_from_the_command_line_take_seats(sofa):
    assert len(sofa(1, bots=5).to_fight().match.setup.seats) == 6


def test_holding_south_begins_the_match(sofa):
    room = sofa(1).to_select()
    room.pads[0].press("a")
    room.wait(1)
    assert room.screen == "match"


def test_two_keyboard_players_share_the_keys(sofa):
    room = sofa(0)
    room.type("space space return right return space tab")
    room.wait(3.1)
    room.type("j g")
    room.wait(0.3)
    assert room.traced("match_started")[0]["classes"] == ["samurai", "sohei"]
    assert [room.traced(kind)[0]["seat"] for kind in ("threw", "swung")] == [0, 1]


def test_enter_and_escape_do_what_a_lone_keyboard_player_expects(sofa):
    room = sofa(0)
    room.type("return return escape")
    assert room.screen == "menu"
    room.type("return return return")
    assert room.screen == "match"
    room.type("escape")
    assert room.screen == "pause"


def test_pause_holds_the_match(sofa):
    room = sofa(2).to_fight()
    room.tap("start", *room.pads)
    tick = room.match.tick
    room.wait(1)
    assert (room.screen, room.match.tick) == ("pause", tick)
    room.tap("a")
    assert room.screen == "match"
    assert room.match.tick > tick
    assert not room.traced("dashed")


@pytest.mark.parametrize(("debug", "changes"), [(True, ["sohei"]), (False, [])])
def test_a_button_cycles_your_class_only_with_debug(sofa, debug, changes):
    room = sofa(2, debug=debug).to_fight()
    room.tap("leftstick")
    assert [line["class_id"] for line in room.traced("class_changed")] == changes


def test_mashing_does_not_start_a_rematch(sofa):
    room = sofa(2).to_fight()
    room.wait_for("results")
    for _ in range(20):
        room.tap("a")
        room.frames(8)
    assert room.screen == "results"


@pytest.mark.parametrize("rate", [30, 50, 60, 144])
def test_the_game_runs_at_one_speed_at_any_frame_rate(rate):
    clock = TickClock()
    assert sum(clock.ticks_due(1 / rate) for _ in range(rate * 10)) == 600


def test_a_stall_is_not_caught_up():
    assert TickClock().ticks_due(5) <= 6


def test_a_press_shows_in_the_first_frame_after_its_tick(sofa):
    def picture(button):
        room = sofa(2).to_fight()
        if button:
            room.pads[0].press(button)
        room.game.frame(1 / 60)
        feet = room.live.scene.place_of(0)
        around = room.session.renderer.canvas.subsurface(feet.real - 30, feet.imag - 50, 60, 60)
        return pygame.image.tobytes(around, "RGB")

    still = picture(None)
    assert picture(None) == still
    assert all(picture(button) != still for button in ("x", "leftshoulder"))


def test_the_window_has_a_title(sofa):
    assert sofa(0).game.window._window.title == "Brawler"


def test_hammering_start_begins_one_tune(sofa, monkeypatch):
    room, tunes = sofa(8).to_select(), []
    monkeypatch.setattr(
        "brawler.audio.library.SoundLibrary.tune", lambda _, name: tunes.append(name)
    )
    room.tap("a" + " start" * 20, *room.pads)
    assert [name for name, _ in groupby(tunes)] == ["menu", "battle_one"]


def test_the_very_first_frame_shows_the_logo(sofa):
    room = sofa(0)
    room.game.frame(0)
    sun = pygame.mask.from_threshold(room.session.renderer.canvas, DANGER, (9, 9, 9))
    assert sun.count() > 10_000


def test_random_picks_classes_that_nobody_has(sofa):
    room = sofa(1, bots=7).to_fight()
    assert len({seat.class_id for seat in room.match.setup.seats}) == 8


@pytest.mark.parametrize(("gap", "shown"), [(1, False), (8, True)])
def test_a_tip_waits_until_it_would_cover_nobody(sofa, monkeypatch, gap, shown):
    room = sofa(2).to_fight()
    world, labels = room.match._world, []
    one, two = (world.bodies[world.players[seat].entity] for seat in (0, 1))
    one.at, two.at = 4.5 + 8.5j, 4.5 + gap + 8.5j
    monkeypatch.setattr(
        "brawler.app.play.tips.draw_hint_under", lambda _, hint, at: labels.append(hint)
    )
    room.live.source.send(Give(0, "bear_trap"))
    room.wait(0.2)
    assert bool(labels) == shown
