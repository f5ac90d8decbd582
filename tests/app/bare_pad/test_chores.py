"""What has a button of its own on a whole pad can be done with the barest."""

from unittest.mock import patch

import pytest

from brawler.app.widgets import prompts
from brawler.bench.virtual_pad import BARE
from tests.app.bare_pad.walker import VILLAGE, Walker
from tests.app_driver import LONG_ENOUGH_TO_REWIND, QUICK


@pytest.fixture
def walker(start_app):
    def start(rules=QUICK, **launch):
        walker = Walker(start_app(0, rules, **launch))
        walker.look()
        walker.tap("a")
        return walker

    return start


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
