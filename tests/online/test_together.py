"""The village, the journey and every other mode, on two sofas."""

import json

import pytest

from brawler.modes.journey.queries import AskSave
from brawler.modes.village.queries import AskRun
from tests.journey import LANE
from tests.online.sofas import LONG
from tests.scenario import rules_with

VILLAGE = """
village:
  starting_gold: 200
  happening_chance: 0
  nights: {arrival: 0.5, longest: 1}
  waves: [{raiders: {slime: 2}}, {raiders: {slime: 1}}]
match: {countdown: 1}
"""


def choose_spoke(sofa, way):
    sofa.tap("north")
    sofa.push(way)
    sofa.frames(8)
    sofa.push(0)
    sofa.tap("south")


def jump_to(night, at):
    """On the host alone, so that the guests are mended too."""
    for seat in night.awake[0].match.seats:
        night.awake[0].put(seat, at - seat * 1j)
    night.frames(100)


def say(sofa, sources):
    for source in sources.split():
        sofa.wait(0.75)
        sofa.tap(source)
    sofa.wait(0.3)


def test_every_mode_stays_in_step(night):
    host, guest = night.gather(
        LONG.replace("arena: river_crossing, countdown: 1", "countdown: 0"), 1, 1
    )
    for _ in range(2):
        host.tap("north")
    night.begin()
    modes = [name for name, it in rules_with().modes.items() if name not in ("village", "journey")]
    for number, mode in enumerate(modes, 2):
        assert not host.session.preferences.overrides.change({"match.mode": mode})
        host.session.navigator.go(host.session.starter.rematch_route())
        night.until(lambda sofa, at=number: len(sofa.traced("fight_began")) == at, 5)
        for _ in range(65):
            host.brawl()
            guest.brawl()
            night.frames()
        assert (guest.live.source.mode, guest.live.source.tick >= 65 - 8) == (mode, True)
    assert not guest.traced("resynced")


def test_a_guest_builds_and_earns_and_its_own_saved_run_is_left_alone(night):
    host, guest = night.gather(VILLAGE, 1, 1, item="village")
    guest.party.people[0].profile = guest.profile_store.add_profile("Aki").id
    night.begin()
    host.put(1, 8.5 + 9.5j)
    night.frames(90)
    choose_spoke(guest, (1 - 1j) * 0.7)
    guest.tap("south")
    guest.wait(0.5)
    guest.tap("north")
    late = night.sofa()
    late.wait(1)
    late.tap("south")
    late.wait(1)
    assert [card.seat for card in guest.live.scene.frame.cards] == [0, 1, 2]
    for sofa in night.sofas:
        choose_spoke(sofa, 1j)
    night.until(lambda sofa: sofa.match.ask(AskRun()).dawn.wave == 2, 20)
    assert any("tower" in work.thing for work in host.profile_store.run.dawn.works)
    assert guest.profile_store.run is None
    assert guest.profile_store.named("Aki").best_wave == 1


def test_a_latecomer_may_press_build_before_its_hero_has_come(night):
    night.fight(VILLAGE, 1, 1, item="village")
    late = night.sofa()
    late.wait(1)
    late.tap("south north")
    late.wait(1)
    assert [card.seat for card in late.live.scene.frame.cards] == [0, 1, 2]


def test_guests_talk_shop_and_travel_and_the_save_is_the_hosts(night):
    host, guest = night.fight(LANE, 1, 1, item="journey")
    jump_to(night, 5.5 + 3.5j)
    say(guest, "west east")
    say(host, "south")
    assert host.game.stack.top.moment.speech.choices, "the talk is its opener's"
    say(guest, "down south west south")
    guest.wait(0.4)
    guest.tap("right south")
    say(host, "south east")
    assert host.game.stack.top.moment.stall
    say(guest, "east")
    assert host.game.stack.top.moment.stall is guest.game.stack.top.moment.stall is None
    heroes = guest.match.ask(AskSave()).heroes
    assert [hero.upgrades for hero in heroes] == [(("attack", 1),), (("health", 1),)]
    jump_to(night, 65.5 + 7j)
    say(guest, "west south")
    night.until(lambda sofa: sofa.live.scene.frame.arena.name == "Cedar Hamlet", 2)
    night.until(lambda sofa: sofa.live.scene.frame.arena.name == "The Lane", 20)
    assert guest.hashes == host.hashes
    host.session.saver.wait()
    assert (
        "cedar_hamlet"
        in json.loads((host.home / "journeys/slot1.json").read_text())["journey"]["flags"]
    )
    assert not (guest.home / "journeys").exists()


@pytest.mark.parametrize("has_its_own", [False, True])
def test_a_guest_who_becomes_the_host_saves_the_journey_in_a_free_slot(night, has_its_own):
    host, guest = night.fight(LANE, 1, 1, item="journey")
    if has_its_own:
        (guest.home / "journeys").mkdir(parents=True)
        (guest.home / "journeys/slot1.json").write_text("mine")
    jump_to(night, 10.5 + 2.5j)
    night.kill(host)
    guest.wait(1)
    jump_to(night, 63 + 3j)
    guest.session.saver.wait()
    saved = json.loads((guest.home / f"journeys/slot{1 + has_its_own}.json").read_text())["journey"]
    assert (saved["shrine"], saved["skills"]) == ("east_shrine", ["fire"])
