"""Every screen can be reached and left with the barest pad."""

from unittest.mock import patch

import pytest

from brawler.app import routes
from brawler.app.registry import SCREENS
from brawler.bench.monkey.coverage import routes_shown
from brawler.bench.virtual_pad import BARE
from brawler.datafile.problem import Place, Problem
from tests.app.bare_pad.walker import VILLAGE, Walker
from tests.app_driver import QUICK
from tests.journey import LANE
from tests.scenario import rules_with
from tests.series.rounds import win_round

ON_THE_PAD = {"south", "east", "d-pad"} | {
    prefix + way for prefix in ("", "dpad_") for way in ("up", "down", "left", "right")
}


def walk_the_menus(walker):
    walker.enter("how_to_play", "how_to_play")
    walker.tap("b", "menu")
    walker.enter("options", "options")
    walker.tap("b dpdown a", "controls")
    walker.choose("P1", "rebind")
    walker.tap("b", "controls")
    walker.choose("Phones", "phones")
    walker.tap("a", "controls")
    stranger = walker.app.plug(name="Stranger", mapped=False)
    walker.choose("Stranger", "pad_setup")
    walker.tap("b b", "menu")
    stranger.detach()
    walker.enter("profiles", "profiles")
    walker.tap("a", "naming")
    walker.tap("b b", "menu")
    walker.tap("dpdown a", "hats")
    walker.tap("dpright b dpup", "menu")


def walk_back_to_a_lost_seat(walker):
    """Two pads of its model drop out, so the game must ask which seat is its own."""
    app = walker.app
    app.tap("a", other := app.plug(without=BARE))
    for pad in (other, walker.pad):
        pad.detach()
    walker.pad.attach()
    app.frames()
    walker.tap("a", "choose_seat")
    walker.tap("a", "menu")
    app.party.leave(app.party.lost[0])


def walk_the_dojo(walker):
    assert any(words.startswith("Hold both") for words in walker.enter("dojo", "dojo"))
    walker.pause("dojo_menu")
    walker.choose("Leave", "menu")


def walk_a_match(walker):
    walker.enter("fight", "select")
    walker.tap("a dpup dpdown a", "rules")
    walker.choose("Choose powerups", "items")
    walker.tap("b", "rules")
    walker.choose("Mutators", "mutators")
    walker.tap("dpup")
    for _ in range(8):
        if walker.app.game.stack.top.form.row.label != "Your sets…":
            walker.tap("dpright")
    walker.tap("a", "mutator_sets")
    walker.tap("b b b dpup a", "match")
    walker.app.wait_for("kill_cam")
    walker.look()
    walker.hold("a", 0.6, "results")
    walker.to_results()
    walker.tap("dpup a", "retry")
    walker.to_results()
    walker.tap("b b", "menu")
    walker.enter("replays", "replays")
    walker.tap("a", "replay")
    walker.tap("b b", "menu")


def walk_a_series(walker):
    app = walker.app
    app.session.preferences.set_rules({"match.rounds": 2})
    walker.enter("fight", "select")
    with patch("brawler.app.screens.series.round.DESERVING", 0):
        walker.begin()
        for screen in ("kill_cam", "results", "match", "reel", "finale"):
            if screen in ("kill_cam", "reel"):
                win_round(app, 0)
            app.wait_for(screen, 10)
            walker.look()
    walker.hold("a", 0.6, "break")
    walker.tap("dpup a", "menu")
    app.session.preferences.reset_rules()


def walk_a_playlist_to_its_draft(walker):
    app = walker.app
    walker.enter("fight", "select")
    walker.tap("a dpup dpdown a", "rules")
    walker.choose("Playlists", "playlists")
    walker.choose("New playlist", "playlist_editor")
    walker.choose("Name", "naming")
    walker.tap("a dpup dpleft a", "playlist_editor")
    walker.choose("Modes")
    walker.tap("b")
    app.choose("Charms", "dpleft")
    walker.choose("Save", "playlists")
    app.wait(1)  # The rules are read again from the files.
    app.session.preferences.set_rule("modes.survival.lives", 1)
    walker.tap("b b dpup a", "match")
    win_round(app, max(app.match._world.players))
    app.wait_for("draft", 10)
    app.wait(0.6)
    walker.tap("dpright")
    walker.hold("a", 0.6, "break")
    walker.tap("dpup a dpdown a", "menu")
    app.session.preferences.reset_rules()


def walk_the_village(walker):
    walker.enter("village", "select")
    walker.begin()
    walker.pause()
    walker.tap("dpup a dpdown a", "menu")
    walker.enter("village", "village")
    walker.tap("b", "menu")


def walk_a_journey(walker):
    app = walker.app
    walker.enter("journey", "journey")
    walker.tap("a", "select")
    walker.begin()
    walker.pause()
    walker.tap("dpdown a", "journal")
    walker.tap("b", "pause")
    app.wait(0.3)
    walker.tap("b", "match")
    app.tap("a", friend := app.plug())  # A talk begins with the melee button.
    app.frames(3)
    for beside, seconds in (65.5 + 6j, 11), (65.5 + 6j, 0), (7.5 + 2.5j, 0):
        for seat in app.match._world.players:
            app.put(seat, beside - (seat != app.party.people[1].number))
        for button in "xa":
            app.wait(0.6)
            app.tap(button, friend)
        app.frames(3)
        walker.routes |= routes_shown(app.game.stack)  # The friend's buttons are pictured too.
        app.wait(seconds)
    for screen in "ending", "menu":
        app.wait(0.9)
        walker.tap("a", screen)
    app.party.leave(app.party.people[1])
    friend.detach()


def walk_a_tournament(walker):
    app = walker.app
    app.tap("a", other := app.plug(without=BARE))
    walker.enter("tournament", "tournament")
    for letter in ("a", "dpright a"):
        walker.choose("Type a name", "naming")
        walker.tap(f"{letter} dpup dpleft a", "tournament")
    walker.choose("Begin", "tournament_board")
    app.wait(1.1)
    app.tap("a", other)
    walker.tap("a", "match")
    app.wait(3.1)
    walker.pause()
    walker.tap("dpup a dpdown")
    walker.hold("a", 1.1, "tournament_board")
    app.wait(1)
    walker.hold("b", 0.6, "tournament")
    walker.tap("b", "menu")


def walk_to_a_room(walker):
    walker.enter("online", "online")
    walker.choose("Join a room", "room_code")
    walker.tap("a b b", "online")
    walker.choose("Server", "server_address")
    walker.app.game.stack.top.type_text("192.0.2.1")  # It is refused before anything is sent.
    walker.tap("dpup dpleft a", "online")
    walker.app.profile_store.add_profile("Aki")
    walker.tap("b", "menu")
    walker.enter("profiles", "profiles")
    walker.tap("dpup dpdown a", "attach")
    walker.tap("b b", "menu")


def walk_the_workshop(walker):
    walker.enter("workshop", "workshop")
    walker.choose("Mods", "mods")
    walker.tap("b", "workshop")
    walker.choose("New arena", "editor")
    walker.tap("b", "editor_menu")
    walker.tap("a", "palette")
    walker.tap("dpup a", "editor")
    walker.tap("b")
    walker.choose("Play", "try_out")
    walker.pause("editor")
    walker.tap("b dpup a", "workshop")
    walker.tap("b", "menu")


WALKS = (
    walk_the_menus,
    walk_back_to_a_lost_seat,
    walk_the_dojo,
    walk_a_match,
    walk_a_series,
    walk_the_village,
    walk_a_journey,
    walk_a_playlist_to_its_draft,
    walk_a_tournament,
    walk_to_a_room,
    walk_the_workshop,
)


@pytest.mark.usefixtures("backdrop")
def test_it_walks_to_every_route_and_back_and_is_shown_only_its_own_buttons(start_app):
    """A new screen fails here until one of the walks visits it."""
    problem = Problem(Place("classes.yaml", 1), "is wrong.")
    walker = Walker(start_app(0, rules_with(QUICK, LANE, VILLAGE), problems=(problem,)))
    walker.look()
    walker.tap("a", "title")
    walker.tap("a", "menu")
    for walk in WALKS:
        walk(walker)
        walker.to_menu_afresh()
    assert walker.routes == set(SCREENS) - {routes.HostsMatch}  # No button leads to that.
    keys_that_join = {"space", "return", "lshift", "l"}
    del walker.glyphs["problems"]  # It was drawn before the pad had been touched.
    strange = {
        screen: glyphs - ON_THE_PAD - keys_that_join for screen, glyphs in walker.glyphs.items()
    }
    assert {screen: glyphs for screen, glyphs in strange.items() if glyphs} == {}
