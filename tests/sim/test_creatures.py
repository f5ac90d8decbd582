import pytest

from brawler.protocol.command import Command
from brawler.protocol.units import ticks
from tests.scenario import Scenario, press

RIGHT = Command(1)


def test_a_wasp_wanders_until_it_sees_someone():
    scene = Scenario("0#..... 1#..w.. .#.....").run(300)
    assert not scene.seen("signalled")
    assert scene.items("wasp")[0].at != 4.5 + 1.5j


def test_a_wasp_signals_charges_stings_and_then_ignores_everyone():
    scene = Scenario("0..w#1")
    assert scene.until("signalled") > 2 * 60
    assert scene.run(20).items("wasp")[0].threat
    assert scene.until("hurt") > 5
    assert scene.lost(0) > 20
    assert scene.until("signalled") >= ticks(scene.rules.things["wasp"].charge.rest)


def test_a_wasp_charges_straight_so_a_sidestep_beats_it():
    scene = Scenario("......#. ......#. .0..w.#1 ......#. ......#.")
    scene.until("signalled")
    assert scene.run(120, Command(1j)).lost(0) == 0


def test_a_caterpillar_is_slow_and_freezes_whoever_touches_it():
    rules = "hazards: {caterpillar: {charge: {sight: 0}}}"
    scene = Scenario("0..c...1", rules=rules).run(30)
    assert 0 < abs(scene.items("caterpillar")[0].at - (3.5 + 0.5j)) < 0.7
    scene.until("afflicted", RIGHT)
    before = scene.at(0)
    assert scene.run(80, press("melee", -1)).at(0) == before
    assert not scene.seen("swung")
    assert scene.run(20, Command(-1)).at(0) != before


def test_a_caterpillar_rears_up_and_lunges_at_whoever_comes_near():
    scene = Scenario("0..c#1")
    scene.until("signalled")
    assert scene.until("afflicted") > 15
    assert "frozen" in scene.vitals(0).statuses


@pytest.mark.parametrize("picture", ["0w.....1.", "0c.....1.", "....1. ...... 0W.... ......"])
def test_a_struck_creature_or_hive_is_turned_on_the_strikers_enemy(picture):
    scene = Scenario(picture, rules="hazards: {caterpillar: {wander: {speed: 0.1}}}")
    scene.run(1, press("melee", aim=1)).until("hurt")
    assert [(hurt.who.seat, hurt.by_seat) for hurt in scene.seen("hurt")] == [(1, 0)]


def test_a_swatted_wasp_shows_its_line_like_any_other():
    scene = Scenario("0w.....1.", rules="hazards: {wasp: {charge: {sight: 0}}}")
    scene.run(1, press("melee", aim=1)).until("signalled")
    assert scene.run(2).items("wasp")[0].threat


def test_with_wasps_switched_off_a_struck_hive_sends_none():
    scene = Scenario("0W.....1.", rules="hazards: {wasp: {enabled: false}}")
    assert scene.run(1, press("melee", aim=1)).run(60).seen("struck")
    assert not scene.items("wasp")
