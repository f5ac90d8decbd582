import os
import subprocess
import sys

import pygame
import pytest

from tests.virtual_pad import VirtualPad

LONG = "match: {arena: river_crossing}"
RAW = {"mapped": False, "name": "Odd Pad", "vendor": 0x1234, "product": 0x5678}


def dashers(room):
    return [line["seat"] for line in room.traced("dashed")]


def test_unplugging_the_first_pad_pauses_and_the_others_keep_their_fighters(sofa):
    room = sofa(3, LONG).to_fight()
    first, _, third = room.pads
    first.detach()
    room.wait(0.5)
    assert (room.screen, room.traced("seat_lost")) == ("pause", [{"event": "seat_lost", "seat": 0}])
    spare = room.plug()
    room.tap("a a", spare)
    room.tap("a", third)
    room.tap("a", spare)
    assert room.traced("seat_reclaimed")[0]["seat"] == 0
    assert dashers(room) == [2, 0]


def test_play_goes_on_with_a_bot_until_a_pad_reclaims_the_seat(sofa):
    room = sofa(2, LONG).to_fight()
    room.pads[1].detach()
    room.wait(0.5)
    start = room.at(1)
    room.tap("start")
    room.wait(1)
    assert room.at(1) != start
    room.pads[1].attach()
    room.frames()
    room.tap("a", room.pads[1])
    room.wait(0.6)
    start = room.at(1)
    room.wait(0.3)
    assert (room.screen, room.at(1)) == ("match", start)


def test_a_latecomer_takes_a_bots_seat(sofa):
    room = sofa(1, LONG).to_fight()
    late = room.plug()
    room.tap("a", late)
    assert not [seat for seat in dashers(room) if seat == 1]
    room.tap("a", late)
    assert room.traced("seat_joined")[-1]["seat"] == dashers(room)[-1] == 1


def test_a_pad_that_is_added_twice_or_removed_unseen_changes_nothing(sofa):
    room = sofa(1).to_select()
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=40))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=9999))
    assert len(room.to_fight().traced("seat_joined")) == 1


def test_a_button_that_is_held_when_plugged_in_does_not_join(sofa):
    room = sofa(0)
    room.pads.append(stuck := VirtualPad().attach())
    stuck.press("a")
    stuck.stick("left", 0, 1)
    room.wait(1)
    assert (room.screen, len(room.party)) == ("title", 0)


def test_an_unseated_pad_moves_no_menu(sofa):
    room = sofa(2)
    room.tap("a")
    room.tap("dpdown b", room.pads[1])
    room.tap("a")
    assert room.screen == "select"


def test_one_pad_listed_twice_is_noticed_and_can_be_removed(sofa):
    room = sofa(2).to_select()
    room.tap("dpright", *room.pads)
    assert room.party.twins(room.session.controllers.duplicate_pads) is None
    room.tap("dpright dpleft y", *room.pads)
    assert room.party.twins(room.session.controllers.duplicate_pads)
    room.tap("x a", *room.pads)
    assert (len(room.party.people), len(room.party.bots)) == (1, 2)


def test_an_unmapped_pad_joins_through_a_guided_binding_that_is_remembered(sofa):
    room = sofa(0, LONG)
    odd = room.plug(**RAW)
    room.tap("x")
    assert room.screen == "pad_setup"
    room.wait(0.3)
    for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        for tilt in (1, 0):
            odd.stick("left", x * tilt, y * tilt)
            room.wait(0.3)
    for button in ("y", "y", "x", "b", "a", "left", "right", "back", "start"):
        if button in ("left", "right"):
            odd.trigger(button, 1)
            room.wait(0.3)
            odd.trigger(button, 0)
        else:
            room.tap(button)
        room.wait(0.3)
    assert room.screen == "title"

    room = sofa(0, LONG)
    odd = room.plug(**RAW)
    room.tap("y y y start")
    room.wait(3.2)
    assert not [line for line in room.traced("guarded") if line["seat"] == 0]
    odd.trigger("left", 1)
    room.wait(0.1)
    assert room.traced("guarded")[-1]["seat"] == 0


def test_a_gamecontrollerdb_in_the_users_folder_is_loaded(home):
    script = f"""
from tests.app_driver import AppDriver
room = AppDriver(0)
room.plug(**{RAW})
*_, pad = room.session.controllers.devices
print(pad.kind, pad.model.removeprefix("raw_"))
room.leave()
"""

    def plug_in():
        output = subprocess.check_output([sys.executable, "-c", script], env=os.environ, text=True)
        return output.split()[-2:]

    kind, guid = plug_in()
    platform = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
    home.mkdir(exist_ok=True)
    (home / "gamecontrollerdb.txt").write_text(f"{guid},Odd Pad,a:b3,b:b2,platform:{platform},\n")
    assert (kind, plug_in()[0]) == ("unmapped", "pad")


def test_rebinding_swaps_on_conflict_holds_for_the_model_and_can_be_reset(sofa):
    room = sofa(1, LONG).open("controls")
    room.choose("P1")
    room.choose("Dash")
    room.tap("x")
    room.wait(0.3)
    assert "West was Melee, which is now South" in room.toasts

    room = sofa(2, LONG).to_fight()
    room.tap("x", room.pads[1])
    assert dashers(room) == [1]

    room = sofa(1, LONG).open("controls")
    room.choose("P1")
    room.choose("Reset")
    room = sofa(2, LONG).to_fight()
    room.tap("a")
    assert dashers(room) == [0]


def test_one_keyboard_cannot_take_the_others_key(sofa):
    room = sofa(1).open("controls")
    room.choose("Keyboard 1")
    for key in ("j", "z"):
        room.choose("Melee")
        room.type(key)
        room.wait(0.3)
    assert "in use on Keyboard 2" in room.toasts
    assert room.session.controllers.devices.keyboards[0].bindings["melee"] == ("z",)


def test_south_and_east_can_be_swapped(sofa):
    room = sofa(1).open("controls")
    room.choose("P1")
    room.choose("Swap")
    room.tap("a")
    assert room.screen == "controls"
    assert room.session.controllers.last_device.source_of("south") == "east"


@pytest.mark.parametrize(("setting", "strongest"), [(100, 1), (50, 0.5), (0, 0)])
def test_a_death_rumbles_as_hard_as_the_setting_allows(sofa, setting, strongest):
    room = sofa(2)
    room.session.preferences.set_option("rumble", setting)
    room.to_fight().wait_for("results")
    lows = [low for pad in room.pads for low, _ in pad.rumbles]
    assert max(lows, default=0) == pytest.approx(strongest, abs=0.01)


def test_losing_focus_pauses_and_lets_go_of_the_keys(sofa):
    room = sofa(0, LONG)
    room.type("space space space tab")
    room.wait(3.1)
    room.key("d", True)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    room.wait(0.5)
    assert room.screen == "pause"
    start = room.at(0)
    room.type("escape")
    room.wait(0.2)
    assert (room.screen, room.at(0)) == ("match", start)
