from textwrap import dedent

import pytest

from brawler import Match, MatchSetup, SeatSetup
from brawler.rules.maps.arenas import Arena
from tests.scenario import PLAIN, rules_with

ACID = """
statuses: {corroding: {name: Corroding, damage: 300}}
terrain:
  grounds:
    acid: {look: water, statuses: {corroding: 1}}
    race: {look: rapids, speed: 0.7, current: 3.9}
"""
LEGEND = {
    "x": {"ground": "sheer_drop"},
    "a": {"ground": "acid"},
    "r": {"ground": "sheer_drop", "thing": "raft", "travel": 5},
    "]": {"ground": "race", "facing": "south"},
    "s": {"ground": "race", "facing": "south", "spot": "spawn"},
    "t": {"ground": "tide_flat"},
    "g": {"thing": "gong", "link": "a"},
    "h": {"thing": "hammer", "link": "a", "spot": "spawn"},
}


def hunt(picture, seconds=20, seed=1):
    """The events, as a hard bot goes after someone who stands still."""
    arena = Arena(
        name="Test", theme="dusk", floor="grass", legend=LEGEND, map=dedent(picture).strip()
    )
    rules = rules_with(PLAIN, ACID).changed(arenas={"test": arena})
    seats = SeatSetup(seat=0, class_id="plain", skill="hard"), SeatSetup(seat=1, class_id="plain")
    match = Match(rules, MatchSetup(seats=seats, arena="test", seed=seed))
    return [event for _ in range(seconds * 60) for event in match.step()]


def cuts(events):
    return [it for it in events if it.kind == "hurt" and it.cause == "katana"]


def first_place(events):
    return next(it.who.at for it in events if it.kind == "spawned" and it.who.seat == 0)


def own_deaths(events):
    return [it for it in events if it.kind == "died" and it.who.seat == 0]


@pytest.mark.parametrize("deadly", "xa")
def test_it_goes_round_deadly_ground_even_a_modders(deadly):
    rows = ["......???.......", "S.....???......S", "......???.......", "................"]
    events = hunt("\n".join(rows).replace("?", deadly), 12)
    assert cuts(events) and not own_deaths(events)


@pytest.mark.parametrize(
    "between", ["x", "xrxxxxxx", "tttttt"], ids=["a gap", "a ferry", "tidal flats"]
)
def test_it_crosses(between):
    bank = between.replace("r", "x")
    events = hunt(f"......{bank}......\nS.....{between}.....S\n......{bank}......", 18)
    assert cuts(events) and not own_deaths(events)


def test_it_dashes_out_of_a_current_that_it_can_barely_stem():
    picture = "..]]]..\n..]]]..\n..]s]..\n..xxx..\n..xxx..\n...S..."
    hunts = [hunt(picture, 7, seed) for seed in range(1, 7)]
    began_in_it = [it for it in hunts if first_place(it).imag < 3]
    assert began_in_it and all(cuts(it) and not own_deaths(it) for it in began_in_it)


def test_it_rings_a_gong_on_whoever_stands_under_the_hammer():
    picture = "....g....\n.........\nh.......S"
    events = [event for seed in (1, 2, 3, 4) for event in hunt(picture, 3, seed)]
    hammered = [it for it in events if it.kind == "hurt" and it.cause == "hammer_raised"]
    assert hammered and {it.who.seat for it in hammered} == {1}
