"""How a fight feels over a bad line."""

from itertools import pairwise
from unittest.mock import patch

import pytest

from brawler.protocol.events.combat import Swung
from brawler.protocol.events.match import Died
from brawler.storage.replays.reader import Replay
from tests.online.sofas import LONG

FRAIL = LONG.replace("time: 300", "time: 12") + "classes: {samurai: {health: 25}}\n"
FRAIL = FRAIL.replace("rounds: 1", "rounds: 1, closing: {duration: 1, damage: 100}")


def brawl(night, frames):
    for _ in range(frames):
        for sofa in night.awake:
            if sofa.screen == "match":
                sofa.brawl()
        night.frames()


@pytest.mark.parametrize("trip", [0, 0.16])
def test_your_own_fighter_answers_within_three_ticks(start_night, trip):
    night = start_night(trip)
    for sofa in night.fight(LONG, 1, 1):
        night.frames(30)
        (seat,), start = sofa.numbers, sofa.live.source.frame().tick
        before = sofa.shown(seat).at
        sofa.push(1j if before.imag < 8 else -1j)
        while sofa.shown(seat).at == before and sofa.live.source.frame().tick < start + 9:
            night.frames()
        assert sofa.live.source.frame().tick - start == 3
        sofa.push(0)


def test_no_death_is_undone_no_cut_is_heard_twice_and_the_replays_are_whole(start_night):
    night = start_night(0.16, 0.05)
    host, guest = night.gather(FRAIL, 2, 2)
    for seat in (*host.party.people, *guest.party.people):
        seat.class_id = "samurai"
    night.begin()
    live, heard = guest.live, []

    def look():
        fighters = (it for it in live.scene.frame.entities if it.look.startswith("fighters/"))
        now = {view.id for view in fighters if view.pose == "die"}
        confirmed = {it.id for it in live.settled_frame.entities if it.pose == "die"}
        assert now <= confirmed | dead_lately
        dead_lately.intersection_update(now)
        dead_lately.update(now)

    dead_lately = set()
    with patch.object(guest.session.audio, "hear", lambda events, _: heard.extend(events)):
        for _ in range(1200):
            if guest.screen == "match":
                brawl(night, 1)
                look()
    true_deaths = [line for line in host.traced("died") if line["tick"] <= live.source.result.ticks]
    assert len(true_deaths) >= 4
    assert [line for line in guest.traced("died") if line in true_deaths] == true_deaths
    assert sum(isinstance(it, Died) for it in heard) == len(guest.traced("died"))
    assert sum(live.source.rollbacks.values()) > 100
    cuts = sum(isinstance(it, Swung) for it in heard)
    assert 0.95 <= cuts / len(guest.traced("swung")) <= 1.25
    assert guest.hashes == host.hashes != []
    night.reach("results")
    ticks = live.source.result.ticks
    theirs, ours = (Replay(bytes(it.live.recording.recorder.data)) for it in (host, guest))
    assert all(theirs.moment(at) == ours.moment(at) for at in range(0, ticks, 7))


def test_a_correction_is_spread_over_several_ticks(start_night):
    night = start_night(0.2, 0)
    host, guest = night.fight(LONG, 1, 1)
    night.frames(30)
    way, paths = 1j if host.shown(0).at.imag < 8 else -1j, ([], [], [])
    host.push(way)
    for _ in range(30):
        night.frames()
        guessed = guest.live.source.prediction.match.perceive(0).me.at
        for path, at in zip(paths, (host.shown(0).at, guessed, guest.shown(0).at), strict=True):
            path.append(at)
    true, guessed, shown = (max(abs(b - a) for a, b in pairwise(path)) for path in paths)
    assert guessed > 2.5 * true
    assert shown < 0.6 * guessed
    assert abs(paths[2][-1] - paths[1][-1]) < 0.02


def test_a_guest_whose_clock_is_fast_keeps_in_step(night):
    host, guest = night.fight(LONG, 1, 1)
    for _ in range(300):
        guest.game.update(0.03 / 60)
        night.frames()
    assert abs(guest.live.source.frame().tick - host.live.source.frame().tick) <= 2
    assert guest.live.source.waits == 0


def test_a_sofa_that_freezes_holds_nobody_up_and_a_bot_plays_until_it_thaws(night):
    host, slow, other = night.fight(LONG, 1, 1, 1)
    slow.is_frozen, start = True, other.live.source.frame().tick
    night.frames(240)
    assert other.live.source.frame().tick - start >= 238
    assert other.live.source.skill_of(1)
    slow.is_frozen = False
    night.frames(90)
    assert other.live.source.skill_of(1) is None
    assert abs(slow.live.source.frame().tick - host.live.source.frame().tick) <= 4


def test_a_press_that_comes_too_late_still_counts(night):
    host, guest = night.fight(LONG, 1, 1)
    guest.line.trip = 1.2
    night.frames(30)
    guest.tap("west")
    night.frames(60)
    assert [line["seat"] for line in host.traced("swung")] == [1]


def test_a_spoilt_state_is_mended_in_play(night):
    host, guest = night.fight(FRAIL, 1, 1)
    guest.put(0, guest.at(0) + 0.5)
    night.frames(90)
    assert len(guest.traced("resynced")) == 1
    night.reach("results")
    assert guest.hashes == host.hashes != []
    assert len(Replay(bytes(guest.live.recording.recorder.data))) > guest.live.source.result.ticks


def test_a_death_that_only_one_sofa_sees_is_never_told(night):
    host, guest = night.fight(LONG, 1, 1)
    world = guest.match._world
    world.vitals[world.players[0].entity].health = 0.01
    guest.put(1, guest.at(0) - 1)
    guest.tap("west")
    night.frames(70)
    assert guest.traced("resynced")
    assert guest.traced("died") == host.traced("died") == []


def test_one_sofas_menu_pauses_nobody(night):
    host, guest = night.fight(LONG, 1, 1)
    for sofa in (host, guest):
        sofa.tap("start")
    start = guest.live.source.tick
    night.frames(60)
    assert (host.screen, guest.screen) == ("pause", "pause")
    assert guest.live.source.tick - start >= 55
    assert {"The fight goes on", "Leave the room"} <= guest.words()
    assert "Character select" in host.words() - guest.words()


def test_a_taunt_is_seen_on_the_other_sofa(start_night):
    host, guest = start_night(0.08, 0).fight(LONG, 1, 1)
    guest.tap("right_stick_click left_stick_click")
    guest.wait(0.5)
    assert [line["seat"] for line in host.traced("taunted")] == [1]
