"""The journey, as its screens are allowed to know it."""

from collections.abc import Iterator
from typing import Any

from brawler.modes.journey import counters, exploring, save_game, talks
from brawler.modes.journey.alarms import roused_monsters
from brawler.modes.journey.queries import (
    AskChart,
    AskJournal,
    AskMoment,
    AskSave,
    Chart,
    Choice,
    Entry,
    Journal,
    Moment,
    Pin,
    Speech,
    Stall,
)
from brawler.modes.journey.situation import situation_of
from brawler.modes.journey.state import (
    is_at_peace,
    journey_of,
    region_of,
    rules_of,
    square_at,
    square_key,
    standing,
)
from brawler.protocol.command import Query
from brawler.protocol.journey import SEEN_SQUARE
from brawler.protocol.portable_math import length, total
from brawler.protocol.units import Vec
from brawler.rules.journey.regions import Site
from brawler.sim.core.players import Player
from brawler.sim.core.world import World


def answer(world: World, query: Query[Any]) -> object:
    match query:
        case AskMoment():
            return _moment(world)
        case AskChart(with_props):
            blockers = world.arena.pathfinder.blockers.values() if with_props else ()
            return Chart(
                tuple(map(square_at, journey_of(world).seen)),
                tuple(pins(world).values()),
                {player.seat: at for player, at in standing(world)},
                tuple(cell for cells in blockers for cell in cells),
            )
        case AskJournal():
            return _journal(world)
        case AskSave():
            return save_game.record(world)
    return None


def speech(world: World) -> Speech | None:
    if (state := journey_of(world).talk) is None:
        return None
    person, replies = region_of(world).people[state.person], talks.replies_of(world, state)
    choices = tuple(Choice(place, it.text, it.costs) for place, it in replies.items())
    line = talks.lines_of(world, state)[state.line]
    return Speech(person.name, person.look, line, choices, state.seat)


def pins(world: World) -> dict[str, Pin]:
    """By site: what has been seen, and wherever a quest leads."""
    region, now = region_of(world), situation_of(world)
    found = {
        name: Pin(kind, site.place, label)
        for name, kind, site, label in _landmarks(world)
        if square_key((site.at[0] // SEEN_SQUARE, site.at[1] // SEEN_SQUARE))
        in journey_of(world).seen
    }
    for name, step in sorted(now.steps.items(), key=lambda each: region.quests[each[0]].main):
        kind = "quest" if region.quests[name].main else "errand"
        found[step.at] = Pin(kind, region.sites[step.at].place, step.text)
    return found


def _landmarks(world: World) -> Iterator[tuple[str, str, Site, str]]:
    region, now = region_of(world), situation_of(world)
    for name, district in region.districts.items():
        yield f"district:{name}", "district", district, district.name
    for name, shrine in region.shrines.items():
        yield name, "shrine" if name in now.flags else "unlit", shrine, shrine.name
    for name, key in now.talks.items():
        person = now.people[name]
        talk = person.talks[key]
        if person.look and now.has_news(name):
            yield name, "news", person, person.name
        elif talk.then.shop or any(reply.then.shop for reply in talk.replies):
            yield name, "shop", person, person.name
    yield from ((name, "camp", it, "") for name, it in now.camps.items() if not it.ambush)
    yield from ((name, "find", it, "") for name, it in now.finds.items() if not it.secret)


def _moment(world: World) -> Moment:
    journey, region, stall = journey_of(world), region_of(world), None
    if counter := journey.counter:
        site = region.shrines.get(counter.site) or region.people.get(counter.site)
        offers = {seat: counters.offers(world, seat) for seat in world.players}
        stall = Stall(site.name if site else "Shop", offers, counter.seat)
    is_held = journey.talk or stall
    people = [each for each in standing(world) if each[0].seat in journey.people and not is_held]
    steps, kinds = situation_of(world).steps, world.rules.enemies
    is_a_boss_fight = any(kinds[world.enemies[it]].power for it in roused_monsters(world))
    return Moment(
        speech(world),
        stall,
        {player.seat: hint for player, at in people if (hint := _hint(world, player, at))},
        next((step.text for name, step in steps.items() if region.quests[name].main), ""),
        rules_of(world).boss_tune if is_a_boss_fight else region.tune,
        is_at_peace(world),
        {seat: int(hero.gold) for seat, hero in journey.heroes.items()},
    )


def _hint(world: World, player: Player, at: Vec) -> tuple[str, str] | None:
    if site := exploring.at_hand(world, player):
        person = region_of(world).people.get(site)
        return "melee", person.verb if person else "Skills and travel"
    near = (it for it in situation_of(world).lessons if length(it.place - at) < it.radius)
    return next(((it.button, it.text) for it in near), None)


def _journal(world: World) -> Journal:
    region, now = region_of(world), situation_of(world)
    steps = {name: step.text for name, step in now.steps.items()} | dict.fromkeys(now.done, "")
    entries = [Entry(region.quests[it].name, region.quests[it].main, steps[it]) for it in steps]
    entries.sort(key=lambda entry: (not entry.step, not entry.main))
    secrets = [name in now.flags for name, find in region.finds.items() if find.secret]
    return Journal(tuple(entries), (int(total(secrets)), len(secrets)))
