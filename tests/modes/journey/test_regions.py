"""The shipped journey."""

from itertools import combinations

import pytest

from brawler.lint.journey.check import journey_problems
from brawler.lint.journey.survey import survey
from brawler.protocol.command import Command
from brawler.protocol.journey import JourneySave
from tests.journey import JourneyScenario
from tests.scenario import hold, press, rules_with

RULES = rules_with()
NORTH, SOUTH, WEST = -1j, 1j, -1


def test_nothing_that_players_choose_or_break_makes_it_unfinishable():
    assert list(journey_problems(RULES)) == []


@pytest.mark.parametrize("name", RULES.regions)
def test_a_region_is_large_and_nowhere_empty_and_its_secrets_take_more_than_a_walk(name):
    region = RULES.regions[name]
    rows, found = region.arena.map.split(), survey(RULES, region)
    assert (len(rows[0]) >= 96, len(rows) >= 64, found.seconds < 15) == (True, True, True)
    assert (found.open_secrets, found.out_of_reach) == ([], [])
    assert {"shadow", "fire"} <= {it.secret for it in region.finds.values()}


def test_every_skill_is_taught_somewhere_and_there_are_monsters_and_errands_enough():
    regions = RULES.regions.values()
    camps = [camp for it in regions for camp in it.camps.values()]
    talks = [talk for it in regions for who in it.people.values() for talk in who.talks.values()]
    sources = [*camps, *talks, *(find for it in regions for find in it.finds.values())]
    sources += [reply for talk in talks for reply in talk.replies]
    assert {it.then.teaches for it in sources} >= set(RULES.abilities)
    assert len({kind for camp in camps for kind in camp.monsters}) >= 12
    assert sum(not quest.main for it in regions for quest in it.quests.values()) >= 6


def dash(way):
    return [(1, press("dash", way)), (22, Command(way))]


def shadow_step(way):
    begin = hold("dash", way)._replace(pressed=press("dash").pressed)
    return [(70, None), (1, begin), (45, hold("dash", way))]


def cast(way, wait):
    return [(1, press("use", way, way)), (wait, None)]


def leap(way):
    return [(1, press("use", way)), (45, Command(way))]


def cut(way, times):
    return [(1, press("melee", aim=way)), (35, None)] * times + [(70, None)]


def walk(way, ticks):
    return [(ticks, Command(way))]


def freeze(way, times):
    return [(1, press("dash", way)), (13, Command(way)), (80, None)] * times


FIRE, LEAP = {"skills": ("fire",)}, {"skills": ("leap",)}
MIGHT, WINGS, PEARL = ({"powers": (it,)} for it in ("boars_might", "crow_wings", "tide_pearl"))
SECRETS = {
    "vale_ledge_chest": ({}, 7.4 + 54.5j, dash(WEST)),
    "vale_giants_chest": (FIRE, 14.5 + 34.5j, cast(WEST, 600) + walk(WEST, 90)),
    "vale_island_chest": ({}, 36.8 + 41.3j, shadow_step(SOUTH)),
    "vale_stack_scroll": ({}, 79.5 + 28.4j, cut(NORTH, 6) + walk(NORTH, 70)),
    "vale_lake_chest": (LEAP, 77.5 + 62.7j, leap(SOUTH)),
    "vale_quarry_chest": (MIGHT, 34.5 + 64.6j, cut(SOUTH, 3) + walk(SOUTH, 45)),
    "willow_glade": ({}, 56.6 + 53.8j, shadow_step(1)),
    "hermits_book": (LEAP, 87.5 + 37.4j, leap(NORTH)),
    "weavers_recipe": (FIRE, 26.5 + 10.6j, cast(NORTH, 300) + walk(NORTH, 70)),
    "crows_hoard": (MIGHT, 37.9 + 8.5j, cut(NORTH, 3) + walk(NORTH, 50)),
    "fledgling_rock": (WINGS, 66.5 + 4.5j, walk(1, 100)),
    "sunken_roofs": ({}, 73.2 + 23.5j, dash(WEST)),
    "fox_treasury": ({}, 86.5 + 15.4j, shadow_step(NORTH)),
    "lone_willow": (PEARL, 19 + 63j, freeze(WEST, 4)),
    "peak_stack_chest": ({}, 22.5 + 65.6j, dash(SOUTH)),
    "peak_winter_savings": (FIRE, 52.5 + 62.5j, cast(SOUTH, 400) + walk(SOUTH, 50)),
    "peak_spring_source": (MIGHT, 103.5 + 36.5j, cut(1, 3) + walk(1, 40)),
    "peak_lake_islet": (PEARL, 62.5 + 39.5j, freeze(NORTH, 1)),
    "peak_hermits_rock": (WINGS, 45.5 + 14.5j, walk(NORTH, 60)),
    "peak_fox_hollow": ({}, 58.5 + 17.4j, shadow_step(NORTH) + walk(1, 30)),
}


@pytest.mark.parametrize(
    ("region", "secret"),
    [
        (name, secret)
        for name, region in RULES.regions.items()
        for secret, find in region.finds.items()
        if find.secret not in (None, "hidden")
    ],
)
def test_a_secret_is_reached_the_way_that_it_asks(region, secret):
    known, start, moves = SECRETS[secret]
    own = RULES.regions[region]
    talks = [name for it in own.people.values() for name, talk in it.talks.items() if talk.once]
    save = JourneySave(region=region, flags=(*own.camps, *talks, *own.finds[secret].needs), **known)
    scene = JourneyScenario(save=save, world="").put(0, start)
    for ticks, command in moves:
        scene.run(ticks, command)
    for _ in range(30):
        way = complex(*own.finds[secret].cell) + 0.5 + 0.5j - scene.at(0)
        scene.run(1, Command(way / max(1, abs(way))))
    assert (secret in scene.state.flags, scene.seen("fell")) == (True, []), scene.at(0)


@pytest.mark.parametrize("region", RULES.regions)
def test_eight_heroes_set_out_with_room_to_be_told_apart(region):
    scene = JourneyScenario(heroes=8, save=JourneySave(region=region), world=None)
    places = [scene.at(seat) for seat in range(8)]
    gaps = [one - other for one, other in combinations(places, 2)]
    assert all(abs(gap.real) > 1.3 or abs(gap.imag) > 1.9 for gap in gaps)
