"""A taunt is seen and heard, and changes nothing."""

from unittest.mock import patch

from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.app.sources.taunts import REST, Taunts
from brawler.bench.virtual_pad import BARE
from brawler.protocol.events.match import Taunted
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import ticks
from brawler.storage.replays.reader import Replay
from tests.app_driver import LONG_ENOUGH_TO_REWIND, renderer
from tests.scenario import rules_with

SEATS = tuple(SeatSetup(seat=seat, class_id="samurai") for seat in (0, 1))


def duel():
    return LocalMatch.start(rules_with(), MatchSetup(seats=SEATS, arena="river_crossing"))


def test_a_taunt_is_heard_and_recorded_from_a_pad_a_keyboard_and_a_bare_pad(start_app):
    app = start_app(1, LONG_ENOUGH_TO_REWIND)
    bare = app.plug(without=BARE)
    app.to_select().type("space space")
    app.to_fight()
    with patch.object(app.session.audio, "play") as play:
        app.tap("leftstick")
        app.tap("dpdown dpdown dpup dpdown dpdown", bare)
        assert [each["seat"] for each in app.traced("taunted")] == [0]
        app.tap("dpdown", bare)
        app.type("c")
    assert [each["seat"] for each in app.traced("taunted")] == [0, 1, 2]
    assert any("taunted" in call.args for call in play.call_args_list)
    app.wait(1.1)
    app.live.catch_up()
    replay = Replay(bytes(app.live.recording.recorder.data))
    events = [event for index in range(len(replay)) for event in replay.moment(index).events]
    assert [each.who.seat for each in events if isinstance(each, Taunted)] == [0, 1, 2]


def test_mashing_it_strikes_a_pose_now_and_then_and_leaves_the_world_as_it_was():
    view, quiet, poses, taunts = MatchView(duel(), renderer()), duel(), set(), 0
    for _ in range(ticks(REST) + 30):
        view.taunts.wanted.append(0)
        taunts += sum(isinstance(event, Taunted) for event in view.advance())
        poses.add(view.scene._players[0][0].animation.first.pose)
        quiet.advance({})
    assert (taunts, poses) == (2, {"idle", "taunt"})
    assert view.source.state_hash() == quiet.state_hash()


def test_a_fighter_who_has_begun_to_fade_stays_silent():
    frame, taunts = duel().frame(), Taunts()
    views = (it._replace(visibility=0.9) if it.seat == 0 else it for it in frame.entities)
    taunts.wanted += [0, 1]
    assert [it.who.seat for it in taunts.take(frame._replace(entities=tuple(views)))] == [1]
