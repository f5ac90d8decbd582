"""Scrolls and champions' powers. A hero takes one by standing still on it, so never by mistake."""

from collections.abc import Iterator
from random import Random

from brawler.modes.heroes.stats import equip
from brawler.modes.village.state import Loot, rules_of, run_of
from brawler.protocol.events.powers import Learned
from brawler.protocol.frame import EntityView
from brawler.protocol.portable_math import length
from brawler.protocol.units import Vec, ticks
from brawler.protocol.village import SeenLoot
from brawler.rules.composing.stats import in_words
from brawler.sim.combat.abilities import learn
from brawler.sim.core.world import World
from brawler.sim.physics.motion import nearest_free_spot

_REACH = 1.1
_ONLY_ONE = "A hero takes only one power in a run."
_FRESH = 12.0
"""The seconds for which bots leave a power to people."""


def strew_scrolls(world: World, rng: Random) -> None:
    """Yesterday's are gone. Each teaches every hero who reads it. A journey has its own."""
    run, rules, spots = run_of(world), rules_of(world), world.arena.layout.powerup_spots
    run.finds = [find for find in run.finds if find.is_power]
    count = 0 if run.journey else min(rules.scrolls_a_day, len(spots), len(rules.scrolls))
    names = rng.sample(list(rules.scrolls), count)
    for name, at in zip(names, rng.sample(spots, count), strict=True):
        drop(world, name, at, is_power=False)


def drop(world: World, what: str, near: Vec, *, is_power: bool) -> None:
    run, at = run_of(world), nearest_free_spot(world, near, 0.45) or near
    run.finds = [find for find in run.finds if (find.what, find.is_power) != (what, is_power)]
    run.finds.append(Loot(world.new_id(), what, is_power, at, world.tick))


def read_finds(world: World) -> None:
    run = run_of(world)
    for find in list(run.finds):
        find.reading = {
            seat: find.reading.get(seat, 0) + 1
            for seat, player in world.players.items()
            if player.entity
            and length((body := world.bodies[player.entity]).at - find.at) < _REACH
            and not body.velocity
            and not _hindrance(world, seat, find)
        }
        for seat, stood in find.reading.items():
            if stood >= ticks(rules_of(world).reading) and find in run.finds:
                _take(world, seat, find)


def as_seen(world: World, seat: int, find: Loot) -> SeenLoot:
    rules, hindrance = world.rules, _hindrance(world, seat, find)
    if find.is_power:
        power = rules.all_patches[find.what]
        gives = in_words(power.modifiers)
        about = " ".join(filter(None, (gives and f"{gives}.", power.about, _ONLY_ONE)))
        fresh = world.tick < find.since + ticks(_FRESH)
        return SeenLoot(find.at, power.name, about, hindrance, fresh, "")
    ability, known = rules.abilities[find.what], world.players[seat].abilities
    replaces = rules.abilities[known[0]].name if len(known) >= rules.combat.most_abilities else ""
    return SeenLoot(find.at, ability.name, ability.about, hindrance, False, replaces)


def entity_views(world: World) -> Iterator[EntityView]:
    rules = world.rules
    for find in run_of(world).finds:
        read = max(find.reading.values(), default=0) / ticks(rules_of(world).reading)
        icon = (rules.all_patches[find.what] if find.is_power else rules.abilities[find.what]).icon
        yield EntityView(
            find.id, "relic" if find.is_power else "scroll", find.at, 1, 0.3, "vigil", read
        )
        yield EntityView(-find.id, icon, find.at - 0.45j, 1, 0.3, "pickup", 1)


def _hindrance(world: World, seat: int, find: Loot) -> str:
    if find.is_power:
        return "You have your power." if run_of(world).heroes[seat].power else ""
    return "You know it." if find.what in world.players[seat].abilities else ""


def _take(world: World, seat: int, find: Loot) -> None:
    run, player = run_of(world), world.players[seat]
    assert player.entity
    if not find.is_power:
        learn(world, player, find.what)
        return
    run.heroes[seat].power = find.what
    run.finds.remove(find)
    equip(world, player)
    world.emit(Learned(world.ref(player.entity), world.rules.all_patches[find.what].name))
