"""Pads come and go, and everyone keeps their own fighter."""

import pygame
import pytest

from brawler.bench.virtual_pad import VirtualPad

LONG = "match: {arena: river_crossing}"


def drop_both(start_app, *names):
    app = start_app(0, LONG)
    for name in names:
        app.plug(name=name)
    app.to_select().tap("a", *app.pads)
    app.tap("start")
    for pad in app.pads:
        pad.detach()
    app.wait(0.3)
    return app


def come_back(app, pad, buttons):
    pad.attach()
    app.frames()
    app.tap(buttons, pad)
    return [line["seat"] for line in app.traced("seat_reclaimed")]


def test_the_model_picks_the_seat_whoever_returns_first(start_app):
    app = drop_both(start_app, "Red Pad", "Blue Pad")
    assert come_back(app, app.pads[1], "a") == [1]
    assert come_back(app, app.pads[0], "a") == [1, 0]


def test_where_the_model_cannot_tell_the_player_chooses(start_app):
    app = drop_both(start_app, "Red Pad", "Red Pad")
    first, second = app.pads
    assert come_back(app, second, "a") == []
    assert {"P1: Guest, Samurai", "P2: Guest, Sohei"} <= app.words()
    assert come_back(app, first, "a") == []
    app.tap("dpdown a", second)
    app.tap("a", first)
    assert [line["seat"] for line in app.traced("seat_reclaimed")] == [1, 0]
    assert app.screen == "pause"


def test_the_choice_ends_if_its_pad_goes_again(start_app):
    app = drop_both(start_app, "Red Pad", "Red Pad")
    come_back(app, app.pads[0], "a")
    app.pads[0].detach()
    app.wait(0.1)
    assert (app.screen, len(app.party.lost)) == ("pause", 2)


def test_a_pad_joins_that_arrives_as_one_leaves_and_another_is_announced_again(start_app):
    app = start_app(2)
    app.tap("a", app.pads[1])
    app.pads[0].detach()
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    app.tap("a", app.plug())
    assert len(app.party.people) == 2


@pytest.mark.parametrize("mapped", [True, False])
def test_nothing_that_a_device_reports_ends_a_match(start_app, mapped):
    app = start_app(1, LONG).to_select()
    app.tap("a start")
    for name in (b"Pedals\xae", b"\xff", b"a,b:c\n\x1b" + b"W" * 999):
        pad = app.plug(name=name, mapped=mapped)
        app.tap("a", pad)
        pygame.event.post(
            pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad.instance_id, axis=9, value=1)
        )
    VirtualPad().attach().detach()
    app.wait(0.2)
    assert app.screen == "match"
    app.type("escape")
    app.wait(0.3)
    app.tap("dpdown a")
    assert any(words.endswith("Pedals") for words in app.words())
