"""Whatever a player binds works on every screen, and no pad is left without a pause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawler.bench.virtual_pad import BARE
from brawler.input.bindings import PAD, STEPS, Button, Control, rebound
from brawler.input.device import Device

LONG = "match: {arena: river_crossing}"


def rebind(app, row, button):
    """From the title, and back to it."""
    app.open("controls").choose("P1")
    app.choose(row)
    app.tap(button)
    app.wait(0.3)
    app.tap("b b b b")
    return app


def test_pause_follows_its_binding_into_a_match_and_out_of_the_pause(start_app):
    app = rebind(start_app(1, LONG), "Start", "rightstick")
    app.to_select().tap("a rightstick")
    app.wait(3.1)
    app.tap("start")
    assert app.screen == "match"
    app.tap("rightstick")
    app.wait(0.3)
    assert app.screen == "pause"
    app.tap("rightstick")
    assert app.screen == "match"


@pytest.mark.parametrize("button", ["rightstick", "a", "x"])
def test_the_build_menu_opens_with_whatever_use_is_bound_to(start_app, button):
    app = rebind(start_app(1, ""), "Use", button).open("village")
    app.tap("a start")
    app.wait(3.2)
    app.tap("y")
    assert not app.game.stack.top.menus
    app.tap(button)
    assert app.game.stack.top.menus


def test_a_pad_with_no_start_pauses_by_a_still_hold_that_fighting_never_makes(start_app):
    app = start_app(0, LONG)
    pad = app.plug(without=BARE)
    app.to_select().tap("a")
    pad.press("a")
    app.wait_for("match", 2)
    app.wait(3.1)
    pad.press("b")
    for _ in range(3):
        app.wait(1)
        app.tap("dpleft")
    assert app.screen == "match"
    app.wait(1.6)
    assert app.screen == "pause"
    app.wait(2)
    assert app.screen == "pause"


@given(st.lists(st.tuples(st.sampled_from(Control), st.sampled_from(sum(PAD.values(), ())))))
def test_no_rebinding_takes_a_direction_or_south_or_east_from_the_menus(changes):
    pad = Device("pad", "Pad", "model", PAD)
    for control, source in changes:
        pad.bind(rebound(pad.bindings, control, source))
    assert (pad.button_of("south"), pad.button_of("east")) == (Button.SOUTH, Button.EAST)
    assert len({pad.source_of(step) for step in STEPS} - {"", "south", "east"}) == 4


def test_another_pads_east_calls_off_a_question_that_nobody_answers(start_app):
    app = start_app(2).open("controls")
    app.tap("a", app.pads[1])
    app.choose("P2")
    app.choose("Up")
    assert "Press and let go: Up" in app.words()
    app.tap("b b")
    assert app.screen == "controls"
