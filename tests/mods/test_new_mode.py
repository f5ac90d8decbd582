"""A mode with its own state, event and counter is one package and one registry line."""

import pygame
import pytest

from brawler import Match
from brawler.app.replays.playback import ReplayPlayer
from brawler.app.replays.recording import Recording
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.modes.registry import BRAINS, register
from brawler.rules.modes import MODE_SCHEMAS
from brawler.sim.mode import MODES
from brawler.storage.replays.reader import Replay
from tests.app_driver import renderer
from tests.mods.flags import Flags, FlagTaken
from tests.pictures import PAPER, WAVE, pixels
from tests.scenario import bot_setup, press

RULES = "flags: {name: Flags, about: Dash for flags., flags: 3, time: 60}"


@pytest.fixture(autouse=True)
def registered():
    register("flags", Flags())
    yield
    for registry in (MODES, MODE_SCHEMAS, BRAINS):
        del registry["flags"]


def strip_of(view):
    view.scene.draw()
    return pixels(renderer().canvas, WAVE)


def is_paper(strip):
    return (strip == pygame.Color(PAPER)[:3]).all(axis=2)


def test_it_is_played_drawn_and_replayed(mod):
    setup = bot_setup(["plain"] * 2, None, (4, 7), mode="flags", arena="castle_yard")
    match = Match(mod(modes=RULES), setup)
    view, recording, strips = MatchView(LocalMatch(match), renderer()), Recording(match, None), []
    for tick in range(150):
        events = view.advance({1: press("dash")} if tick % 70 == 5 else {})
        recording.add(match.frame(), events)
        strips += [strip_of(view)] if tick in (4, 100) else []
    recording.end()
    assert (match.result.winners, [each.score for each in match.result.standings]) == ((1,), [0, 3])
    words = [is_paper(strip) for strip in strips]
    assert min(each.sum() for each in words) > 200
    assert (words[0] != words[1]).sum() > 10, "The counter's figure should have changed."

    replay = Replay(bytes(recording.recorder.data))
    moments = [replay.moment(index) for index in range(len(replay))]
    assert [it.team for _, events in moments for it in events if isinstance(it, FlagTaken)] == [
        7
    ] * 3
    assert moments[100].frame.hud.counters == (("flags_taken", 2, 0),)
    assert (is_paper(strip_of(ReplayPlayer(replay, renderer(), 100))) == words[1]).all()


def test_its_state_is_in_snapshots_and_the_hash(mod):
    match = Match(mod(modes=RULES), bot_setup(["plain"] * 2, None, mode="flags"))
    saved, before = match.save(), match.state_hash()
    match.step({0: press("dash")})
    sent = match.state_bytes()
    match.restore(saved)
    assert (match.frame().hud.counters[0].value, match.state_hash()) == (0, before)
    match.take_state(sent)
    assert match.frame().hud.counters[0].value == 1


def test_it_is_reached_by_pad_and_ends_in_results(start_app):
    app = start_app(2, f"modes: {{{RULES}}}\nmatch: {{mode: flags, countdown: 0}}").to_fight()
    for _ in range(3):
        app.tap("a")
        app.wait(1.3)
    app.wait_for("results")
    assert len(app.traced("flag_taken")) == 3
