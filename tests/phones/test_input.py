"""From a phone's messages to a fighter's commands."""

from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawler.app.shell.phone import Phone
from brawler.phones.link import Link
from brawler.phones.messages import Buzz, Hello, Pad
from brawler.protocol.command import Action
from tests.phones.wireless import to_fight
from tests.series.rounds import strike_down

ACTIONS = {"south": Action.DASH, "west": Action.MELEE, "east": Action.THROW}


@pytest.fixture
def duel(start_room):
    room = start_room()
    one, other = room.join("Ana"), room.join("Bo")
    to_fight(room.app, one, other)
    return room.app, one


def commands(app, frames):
    source = app.live.source
    with patch.object(source, "advance", wraps=source.advance) as advance:
        app.frames(frames)
    return [call.args[0][0] for call in advance.call_args_list]


@given(
    st.lists(st.lists(st.sampled_from(sorted(ACTIONS)), max_size=5), max_size=6),
    st.sampled_from([1, 2, 4]),
)
def test_every_tap_is_one_press_however_the_network_heaps_them(heaps, frames_a_tick):
    phone, link, pressed = Phone(1), Link(Hello("", "0" * 32), lambda _: None), []
    phone.connect(link)
    for heap in [*heaps, *[[]] * 40]:
        for button in heap:
            link.inbox += [Pad(down=frozenset([button])), Pad()]
        for _ in range(frames_a_tick):
            phone.pass_time(1 / 60 / frames_a_tick, 0)
            list(phone.read())
        pressed += phone.device.take_command().pressed
    assert sorted(pressed) == sorted(ACTIONS[button] for heap in heaps for button in heap)


def test_it_moves_and_strikes_in_the_very_next_tick(duel):
    app, phone = duel
    phone.hold("west", move=(1, 0))
    (command,) = commands(app, 1)
    assert (command.move, command.pressed) == (1, {Action.MELEE})


def test_a_slung_star_keeps_its_aim_when_the_whole_gesture_arrives_at_once(duel):
    app, phone = duel
    phone.say(Pad(aim=(0, -1), down=frozenset(["east"])), Pad(aim=(0, -1)), Pad())
    first, second = commands(app, 2)
    assert (first.aim, first.pressed, second.aim) == (-1j, {Action.THROW}, 0)


def test_a_silent_phone_lets_go_within_300_ms_and_is_then_a_lost_pad(duel):
    app, phone = duel
    phone.hold("left_shoulder", move=(0, 1))
    app.frames()
    phone.awake = False
    during = commands(app, 18)
    assert (during[10].move, during[10].held) == (1j, {Action.BLOCK})
    assert (during[-1].move, during[-1].held) == (0, set())
    app.wait(1)
    assert (app.screen, [it["seat"] for it in app.traced("seat_lost")]) == ("pause", [0])
    assert "Wake the phone" in " ".join(app.words())
    phone.awake = True
    app.frames(2)
    assert [it["seat"] for it in app.traced("seat_reclaimed")] == [0]


def test_a_button_that_is_held_through_a_hiccup_is_not_pressed_twice(duel):
    app, phone = duel
    phone.hold("west", move=(1, 0))
    app.frames()
    phone.awake = False
    app.frames(30)
    phone.awake = True
    after = commands(app, 10)
    assert (app.screen, after[-1].move) == ("match", 1)
    assert not any(command.pressed for command in after)


def test_a_death_buzzes_its_phone_alone(duel):
    app, phone = duel
    strike_down(app, 0)
    app.frames(2)
    assert [bool(it.told(Buzz)) for it in phone.room.phones] == [True, False]


def test_a_diagonal_flick_is_one_step_in_a_menu(start_room):
    room = start_room()
    phone = room.join()
    phone.say(Pad(move=(0.6, 0.8)), Pad())
    room.app.frames()
    phone.tap("down south")
    assert room.app.screen == "online"
