"""Phones that send anything at any time, on whatever screen that leads to."""

from random import Random
from typing import get_args

import pytest

from brawler.phones.messages import Choose, Join, Name, PadButton
from tests.app_driver import QUICK

NAMES = ("", "Ana", "ana", "Bo", " ", "\x00", "千代", "x" * 64)
BUTTONS = (*get_args(PadButton), "south", "south", "start", "up", "down", "down", "left", "right")


def mash(room, rng, steps):
    phones, screens = [room.join() for _ in range(3)], set()
    for _ in range(steps):
        phone, luck = rng.choice(phones), rng.random()
        if not phone.link.is_open:
            phone.connect(room.host.code).say(Join(rng.choice(NAMES)))
        elif luck < 0.02:
            phone.lock()
        elif luck < 0.15:
            seat, name = rng.choice((None, 0, 1, 7)), rng.choice(NAMES)
            card = rng.choice(("", "yumi", "nothing", *room.app.session.rules.charms))
            phone.say(rng.choice((Join(name, seat), Name(name), Choose(card))))
        else:
            phone.tap(rng.choice(BUTTONS))
        screens.add(room.app.screen)
        devices = [seat.device for seat in room.app.party.people]
        assert len(devices) == len(set(devices))
        assert not room.app.session.navigator.quitting
    return screens


@pytest.mark.parametrize("seed", range(2))
def test_they_never_crash_quit_or_hold_two_seats(start_room, seed):
    assert len(mash(start_room(0, QUICK), Random(seed), 250)) > 2
