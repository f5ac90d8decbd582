"""What a hero can do at a shrine, or in a shop."""

from collections.abc import Iterator
from functools import partial

from brawler.modes.heroes.upgrades import Deal, upgrade_deals, within_means
from brawler.modes.journey.queries import SKILL, TRAVEL
from brawler.modes.journey.state import journey_of, region_of
from brawler.protocol.village import Offer
from brawler.sim.core.players import Player
from brawler.sim.core.world import World

_CARRIED = "You carry it."


def offers(world: World, seat: int) -> tuple[Offer, ...]:
    """The same ones for every seat, in the same order."""
    return tuple(offer for offer, _ in _deals(world, seat))


def buy(world: World, seat: int, offer_id: str) -> None:
    for offer, fulfil in _deals(world, seat):
        if offer.id == offer_id and not offer.hindrance:
            journey_of(world).heroes[seat].gold -= offer.price
            fulfil()
            return


def _deals(world: World, seat: int) -> list[Deal]:
    journey = journey_of(world)
    if (counter := journey.counter) is None or seat not in world.players:
        return []
    if counter.site in region_of(world).shrines:
        return [*_skills(world, world.players[seat]), *_roads(world, counter.site)]
    return list(within_means(journey.heroes[seat].gold, upgrade_deals(world, seat)))


def _skills(world: World, player: Player) -> Iterator[Deal]:
    most = world.rules.combat.most_abilities
    for name in journey_of(world).skills:
        skill, carried = world.rules.abilities[name], name in player.abilities
        offer = Offer(SKILL + name, skill.name, f"icons/{skill.icon}", skill.about)
        if carried:
            yield offer._replace(bought=_CARRIED), partial(player.abilities.remove, name)
        else:
            full = f"You carry {most}. Put one down." * (len(player.abilities) >= most)
            yield offer._replace(hindrance=full), partial(player.abilities.insert, 0, name)


def _roads(world: World, here: str) -> Iterator[Deal]:
    journey = journey_of(world)
    for region in world.rules.regions.values():
        for name, shrine in region.shrines.items():
            if name in journey.flags and name != here:
                about = f"Everyone travels there, in {region.arena.name}."
                offer = Offer(TRAVEL + name, shrine.name, "icons/wayside_shrine", about)
                yield offer, partial(setattr, journey, "bound_for", name)
