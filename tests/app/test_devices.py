import pygame
import pytest

from brawler.bench.virtual_pad import VirtualPad

LONG = "match: {arena: river_crossing}"
RAW = {"mapped": False, "name": "Odd Pad", "vendor": 0x1234, "product": 0x5678}


def dashers(app):
    return [line["seat"] for line in app.traced("dashed")]


def test_unplugging_the_first_pad_pauses_and_the_others_keep_their_fighters(start_app):
    app = start_app(3, LONG).to_fight()
    first, _, third = app.pads
    first.detach()
    app.wait(0.5)
    assert (app.screen, app.traced("seat_lost")) == ("pause", [{"event": "seat_lost", "seat": 0}])
    spare = app.plug()
    app.tap("a a", spare)
    app.tap("a", third)
    app.tap("a", spare)
    assert app.traced("seat_reclaimed")[0]["seat"] == 0
    assert dashers(app) == [2, 0]


def test_play_goes_on_with_a_bot_until_a_pad_reclaims_the_seat(start_app):
    app = start_app(2, LONG).to_fight()
    app.pads[1].detach()
    app.wait(0.5)
    start = app.at(1)
    app.tap("start")
    app.wait(1)
    assert app.at(1) != start
    app.pads[1].attach()
    app.frames()
    app.tap("a", app.pads[1])
    app.wait(0.6)
    start = app.at(1)
    app.wait(0.3)
    assert (app.screen, app.at(1)) == ("match", start)


def test_a_latecomer_takes_a_bots_seat(start_app):
    app = start_app(1, LONG).to_fight()
    late = app.plug()
    app.tap("a", late)
    assert not [seat for seat in dashers(app) if seat == 1]
    app.tap("a", late)
    assert app.traced("seat_joined")[-1]["seat"] == dashers(app)[-1] == 1


def test_a_pad_that_is_added_twice_or_removed_unseen_changes_nothing(start_app):
    app = start_app(1).to_select()
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=40))
    pygame.event.post(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=9999))
    assert len(app.to_fight().traced("seat_joined")) == 1


def test_a_button_that_is_held_when_plugged_in_does_not_join(start_app):
    app = start_app(0)
    app.pads.append(stuck := VirtualPad().attach())
    stuck.press("a")
    stuck.stick("left", 0, 1)
    app.wait(1)
    assert (app.screen, len(app.party)) == ("title", 0)


def test_an_unseated_pad_moves_no_menu(start_app):
    app = start_app(2)
    app.tap("a")
    app.tap("dpdown b", app.pads[1])
    app.tap("a")
    assert app.screen == "select"


def test_one_pad_listed_twice_is_noticed_and_can_be_removed(start_app):
    app = start_app(2).to_select()
    app.tap("dpright", *app.pads)
    assert app.party.twins(app.session.controllers.duplicate_pads) is None
    app.tap("dpright dpleft y", *app.pads)
    assert app.party.twins(app.session.controllers.duplicate_pads)
    app.tap("x a", *app.pads)
    assert (len(app.party.people), len(app.party.bots)) == (1, 2)


def test_an_unmapped_pad_joins_through_a_guided_binding_that_is_remembered(start_app):
    app = start_app(0, LONG)
    odd = app.plug(**RAW)
    app.tap("x")
    assert app.screen == "pad_setup"
    app.wait(0.3)
    for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        for tilt in (1, 0):
            odd.stick("left", x * tilt, y * tilt)
            app.wait(0.3)
    for button in ("y", "y", "x", "b", "a", "left", "right", "back", "start"):
        if button in ("left", "right"):
            odd.trigger(button, 1)
            app.wait(0.3)
            odd.trigger(button, 0)
        else:
            app.tap(button)
        app.wait(0.3)
    assert app.screen == "title"

    app = start_app(0, LONG)
    odd = app.plug(**RAW)
    app.tap("y y y start")
    app.wait(3.2)
    assert not [line for line in app.traced("guarded") if line["seat"] == 0]
    odd.trigger("left", 1)
    app.wait(0.1)
    assert app.traced("guarded")[-1]["seat"] == 0


def test_rebinding_swaps_on_conflict_is_remembered_and_can_be_reset(start_app):
    app = start_app(1, LONG).open("controls")
    app.choose("P1")
    app.choose("Dash")
    app.tap("x")
    app.wait(0.3)
    assert "West was Melee, which is now South" in app.toasts

    app = start_app(2, LONG).to_fight()
    app.tap("x", *app.pads)
    assert dashers(app) == [0]

    app = start_app(1, LONG).open("controls")
    app.choose("P1")
    app.choose("Reset")
    app = start_app(2, LONG).to_fight()
    app.tap("a")
    assert dashers(app) == [0]


def test_one_keyboard_cannot_take_the_others_key(start_app):
    app = start_app(1).open("controls")
    app.choose("Keyboard 1")
    for key in ("j", "z"):
        app.choose("Melee")
        app.type(key)
        app.wait(0.3)
    assert "in use on Keyboard 2" in app.toasts
    assert app.session.controllers.devices.keyboards[0].bindings["melee"] == ("z",)


def test_south_and_east_can_be_swapped(start_app):
    app = start_app(1).open("controls")
    app.choose("P1")
    app.choose("Swap")
    app.tap("a")
    assert app.screen == "controls"
    assert app.session.controllers.last_device.source_of("south") == "east"


@pytest.mark.parametrize(("setting", "strongest"), [(100, 1), (50, 0.5), (0, 0)])
def test_a_death_rumbles_as_hard_as_the_setting_allows(start_app, setting, strongest):
    app = start_app(2)
    app.session.preferences.set_option("rumble", setting)
    app.to_fight().wait_for("results")
    lows = [low for pad in app.pads for low, _ in pad.rumbles]
    assert max(lows, default=0) == pytest.approx(strongest, abs=0.01)
