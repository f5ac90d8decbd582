"""One player's bindings are that player's alone, and are remembered."""

import json

from brawler.bench.virtual_pad import BARE

LONG = "match: {arena: river_crossing}"


def dash_buttons(app):
    """As each seat's prompts show it."""
    app.frames()
    return [seat.device.glyph_of("dash") for seat in app.party.people]


def bind_dash(app, who, pad):
    """From the main menu's first line, and back to it."""
    app.take("controls")
    app.choose(who)
    app.choose("Dash")
    app.tap("x", pad)
    app.wait(0.3)
    app.tap("b b b dpdown dpdown")


def join_all(app):
    for pad in app.pads:
        app.tap("a", pad)
    return app


def test_a_guest_changes_only_their_own_pad_and_has_it_back_after_a_drop_out(start_app):
    app = join_all(start_app(2))
    bind_dash(app, "P2", app.pads[1])
    assert dash_buttons(app) == ["south", "west"]
    for pad in app.pads:
        pad.detach()
    for pad, buttons in ((app.pads[1], "a dpdown a"), (app.pads[0], "a")):
        pad.attach()
        app.frames()
        app.tap(buttons, pad)
    assert dash_buttons(app) == ["south", "west"]


def test_a_profile_takes_its_bindings_to_another_pad_on_another_day(start_app):
    app = join_all(start_app(2))
    app.party.people[0].profile = app.profile_store.add_profile("Ann").id
    bind_dash(app, "P1", app.pads[0])
    app = start_app(2).to_select()
    assert dash_buttons(app) == ["south", "south"]
    app.party.people[1].profile = next(iter(app.profile_store.profiles))
    assert dash_buttons(app) == ["south", "west"]


def test_a_profile_that_is_chosen_after_rebinding_remembers_it_too(start_app):
    app = join_all(start_app(1))
    bind_dash(app, "P1", app.pads[0])
    app.party.people[0].profile = app.profile_store.add_profile("Ann").id
    app.tap("a a start")
    app = start_app(2).to_select()
    app.party.people[1].profile = next(iter(app.profile_store.profiles))
    assert dash_buttons(app)[1] == "west"


def test_bindings_that_were_stored_by_model_hold_until_a_player_resets_their_own(start_app, home):
    *_, pad = start_app(1).session.controllers.devices
    start_app(0)
    layout = {"bindings": {"dash": ["west"], "melee": ["south"]}, "swapped": False}
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, "layouts": {pad.model: layout}}))
    app = join_all(start_app(2))
    assert dash_buttons(app) == ["west", "west"]
    app.take("controls")
    app.choose("P1")
    app.choose("Reset")
    assert dash_buttons(app) == ["south", "west"]


def test_missing_buttons_are_named_and_can_be_bound_one_after_another(start_app):
    app = start_app(0, LONG)
    app.plug(without="y back start")
    app.open("controls")
    assert "P1 has no button for Use powerup, Throw style or Start" in app.toasts
    app.choose("P1")
    app.choose("Bind the missing")
    for button in ("x", "leftstick", "a", "rightstick"):
        app.tap(button)
        app.wait(0.3)
    assert "West is in use" in app.toasts
    assert app.party.people[0].device.missing == ["style"]
    app.tap("b b b b b")
    app.to_select().tap("a rightstick")
    assert app.screen == "match"


def test_a_direction_south_and_east_change_options_and_type_a_name(start_app):
    app = start_app(0)
    app.plug(without=BARE)
    app.open("controls").choose("P1")
    app.choose("Melee")
    app.tap("dpup")
    app.wait(0.3)
    assert "the only way to move up" in app.toasts
    app.tap("b b dpup a")
    app.choose("Kill-cam")
    assert not app.session.preferences.settings.kill_cam
    app.tap("b")
    app.take("profiles").tap("a a dpup dpleft a")
    assert [profile.name for profile in app.profile_store.profiles.values()] == ["A"]


def test_an_unmapped_pad_with_two_buttons_is_set_up_for_its_whole_model(start_app):
    app = start_app(0)
    for _ in range(2):
        app.plug(name="Old Stick", mapped=False, without=BARE)
    for button in ("a", "dpup", "dpdown", "dpleft", "dpright", "a", "b", *"aaaaaa"):
        app.tap(button)
        app.wait(0.2)
    app.tap("a a a", app.pads[1])
    app.pads[1].press("a")
    app.wait_for("match", 2)
    app.frames()
    assert "To pause with no Start button" in app.toasts
