"""The whole game, with a pad whose mapping has only a d-pad, South and East."""

from unittest.mock import patch

import pytest

from brawler.app import routes
from brawler.app.registry import SCREENS
from brawler.app.widgets import prompts
from brawler.bench.monkey.coverage import routes_shown
from brawler.bench.virtual_pad import BARE
from brawler.datafile.problem import Place, Problem
from brawler.input.device import HOLD_TO_PAUSE
from tests.app_driver import LONG_ENOUGH_TO_REWIND, QUICK, way_to
from tests.journey import LANE
from tests.scenario import rules_with
from tests.series.rounds import win_round

VILLAGE = """
village:
  starting_gold: 200
  happening_chance: 0
  nights: {arrival: 0.5, longest: 1}
  waves: [{raiders: {slime: 2}, elder: Hello.}, {raiders: {slime: 1}}]
"""
ON_THE_PAD = {"south", "east", "d-pad"} | {
    prefix + way for prefix in ("", "dpad_") for way in ("up", "down", "left", "right")
}


class Walker:
    """It notes every route that it sees, and every button that is pictured there."""

    def __init__(self, app):
        self.app, self.pad = app, app.plug(without=BARE)
        self.routes, self.glyphs = set(), {}

    def look(self):
        app = self.app
        with patch.object(prompts, "draw_glyph", wraps=prompts.draw_glyph) as draw_glyph:
            words = app.words()
        self.routes |= routes_shown(app.game.stack)
        shown = {call.args[1] for call in draw_glyph.call_args_list}
        self.glyphs.setdefault(app.screen, set()).update(shown)
        return words

    def tap(self, buttons, then=None):
        """`then` is the screen that they must lead to."""
        self.app.tap(buttons, self.pad)
        assert self.app.screen == (then or self.app.screen)
        return self.look()

    def choose(self, label, then=None):
        self.app.choose(label)
        return self.tap("", then)

    def hold(self, buttons, seconds, then=None):
        for button in buttons.split():
            self.pad.press(button)
        self.app.wait(seconds)
        for button in buttons.split():
            self.pad.release(button)
        self.app.wait(0.25)
        return self.tap("", then)

    def enter(self, item, then):
        return self.tap(way_to(self.app, item), then)

    def to_menu_afresh(self):
        self.tap("b " * bool(self.app.game.stack.top._group) + "b", "title")
        self.tap("a", "menu")

    def begin(self):
        self.hold("a", 0.7, "match")
        self.app.wait(3.1)

    def pause(self, then="pause"):
        self.hold("a b", HOLD_TO_PAUSE + 0.1, then)

    def to_results(self):
        self.app.wait_for("results")
        self.app.wait(1.5)
        return self.look()


@pytest.fixture
def walker(start_app):
    def start(rules=QUICK, **launch):
        walker = Walker(start_app(0, rules, **launch))
        walker.look()
        walker.tap("a")
        return walker

    return start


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


def test_bots_are_added_edited_and_removed(walker):
    walk = walker()
    assert "Ready, then more" in walk.enter("fight", "select")
    assert {"Bots and rules", "Hold to fight!"} <= walk.tap("a")
    walk.tap("dpup dpdown dpdown a a a dpdown dpdown dpleft a")
    walk.tap("dpup dpleft a dpup dpright b")
    walk.tap("dpup a", "match")
    assert [(seat.seat, seat.skill) for seat in walk.app.match.setup.seats] == [
        (0, None),
        (1, "hard"),
        (3, "normal"),
    ]


def test_holding_south_in_the_list_begins_nothing_but_hurries_a_straggler(walker):
    walk = walker()
    walk.app.tap("a", walk.app.plug())
    walk.enter("fight", "select")
    assert "Hold to hurry the others" in walk.tap("a dpup")
    walk.hold("a", 2.1, "select")
    walk.tap("dpdown dpdown")
    walk.hold("a", 1, "select")
    walk.tap("dpup dpup a", "match")


def test_a_pad_that_is_listed_twice_loses_its_copy_and_no_bot(walker):
    walk = walker(bots=1)
    app, copy = walk.app, walk.app.plug(without=BARE)
    app.tap("a", copy)
    walk.enter("fight", "select")
    app.tap("dpright dpright dpright a dpup dpup dpup a", walk.pad, copy)
    assert [(seat.name, seat.skill) for seat in app.party] == [("P1", None), ("P3", "normal")]


def test_a_replay_is_kept_searched_and_made_a_gif(walker):
    walk = walker(LONG_ENOUGH_TO_REWIND)
    app, replays = walk.app, walk.app.session.replays
    walk.enter("fight", "select")
    walk.begin()
    assert "More" in walk.to_results()
    with patch.object(replays, "save_gif") as save_gif:
        walk.tap("dpup dpdown a", "results")
        walk.tap("dpup dpup a", "results")
        assert replays.library.is_kept(replays.library.all()[0])
        walk.tap("b b", "menu")
        walk.enter("replays", "replays")
        walk.tap("dpright")
        assert not replays.library.is_kept(replays.library.all()[0])
        assert "Pause, and more" in walk.tap("a", "replay")
        walk.tap("a dpup dpdown a dpup dpup a")
    playback = app.game.stack.top._playback
    assert playback.index == playback.replay.kills()[0] - 90
    assert [call.args[1] for call in save_gif.call_args_list][1:] == [playback.index]


def test_a_stick_that_is_held_from_the_fight_does_not_come_between_south_and_a_rematch(start_app):
    app = start_app(2).to_fight()
    app.pads[1].stick("left", 0, 1)
    app.wait_for("results")
    app.wait(2)
    assert "More" not in app.words()
    app.tap("a")
    assert app.screen == "match"


def test_a_profile_is_deleted_only_by_choosing_yes(walker):
    walk = walker()
    walk.app.profile_store.add_profile("Ann")
    assert "More" in walk.enter("profiles", "profiles")
    assert "Delete Ann for good?" in walk.tap("dpup a")
    walk.tap("a dpup a dpdown b", "profiles")
    assert walk.app.profile_store.profiles
    walk.tap("dpup a dpdown a")
    assert not walk.app.profile_store.profiles


def test_a_wall_is_built_and_sold_and_south_still_dashes_on_the_run(walker):
    walk = walker(VILLAGE)
    app = walk.app
    walk.enter("village", "select")
    walk.begin()
    assert {"Build, standing still", "Skip"} <= walk.look()
    walk.tap("b")
    walk.pad.press("dpleft")
    app.frames(2)
    walk.hold("a dpleft", 0.3)
    app.put(0, 9.5 + 10.5j, facing=-1)
    assert "To remove it, sell it in the shop." in walk.tap("a a a dpup dpdown")
    gold = app.live.source.frame().cards[0].counters[0].value
    walk.tap("b")
    walk.hold("dpleft", 0.1)
    assert "Remove Wall" in walk.tap("a dpup a")
    assert "Point at a building" in walk.hold("a", 0.1)
    assert app.live.source.frame().cards[0].counters[0].value > gold
    walk.tap("b b")
    walk.hold("dpdown", 0.1)
    walk.hold("a", 3.5)
    assert (len(app.traced("dashed")), len(app.traced("night_fell"))) == (1, 1)


def test_a_whole_pad_opens_the_wheel_by_holding_south_too(start_app):
    app = start_app(1, VILLAGE).open("village").to_fight()
    app.tap("a")
    app.wait(1)
    assert not app.game.stack.top.menus
    app.pads[0].press("a")
    app.wait(0.7)
    assert app.game.stack.top.menus


def test_the_lesson_leaves_out_what_the_pad_cannot_do(walker):
    walk = walker()
    walk.enter("dojo", "dojo")
    walk.pause("dojo_menu")
    walk.choose("Take the", "dojo")
    walk.app.wait(8.1)
    assert "Throw your stars  (0/3)" in walk.look()


def test_prompts_name_a_keyboards_own_keys_for_directions(start_app):
    keyboard = start_app(0).session.controllers.devices.keyboards[0]
    steps = [(prompts.Button.LEFT, "Seek"), (prompts.Button.RIGHT, "Seek")]
    assert prompts.menu_hints(keyboard, steps) == [(["a", "d"], "Seek")]
