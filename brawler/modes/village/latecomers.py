"""A hero who joins a run that has begun."""

from brawler.modes.village import hero_stats
from brawler.modes.village.state import Hero, rules_of, run_of
from brawler.protocol.command import AddSeat
from brawler.protocol.units import MOST_SEATS
from brawler.protocol.village import HeroSave
from brawler.sim.core.components import PARTY
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_player

_BEFORE_THE_SHRINE = 2j
"""Behind it, the newcomer would be hidden."""


def admit(world: World, order: AddSeat) -> None:
    """At the shrine, with what was saved for that seat, or else as much gold as the poorest."""
    run, seat = run_of(world), order.seat
    if seat in world.players or seat not in range(MOST_SEATS):
        return
    others = run.heroes.values()
    gold = max(rules_of(world).starting_gold, int(min(hero.gold for hero in others)))
    new = HeroSave(seat, order.class_id, gold, 0)
    saved = next((hero for hero in run.absent if hero.seat == seat), new)
    run.absent = tuple(hero for hero in run.absent if hero.seat != seat)
    highest = max(hero.experience for hero in others)
    run.heroes[seat] = Hero(
        order.experience is None,
        highest if order.experience is None else order.experience,
        saved.gold,
        dict(saved.upgrades),
        power=saved.power,
    )
    player = Player(seat, PARTY, order.class_id, respawn_at=0, abilities=list(saved.skills))
    world.players[seat] = player
    for number in sorted(world.players):  # Cards and standings go in the order of the seats.
        world.players[number] = world.players.pop(number)
    spawn_player(world, player, run.shrine_at + _BEFORE_THE_SHRINE)
    hero_stats.equip(world, player)
