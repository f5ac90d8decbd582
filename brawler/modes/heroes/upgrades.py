"""The upgrades that a shop offers a hero."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from brawler.modes.heroes.events import Bought
from brawler.modes.heroes.state import hero_rules, party_of
from brawler.modes.heroes.stats import equip, level_of
from brawler.protocol.village import UPGRADE, Offer
from brawler.rules.composing.stats import in_words
from brawler.sim.core.world import World

Deal = tuple[Offer, Callable[[], object]]
"""An offer, with what fulfils it."""


def upgrade_deals(world: World, seat: int, discount: float = 0) -> Iterator[Deal]:
    hero = party_of(world).heroes[seat]
    level = level_of(world, hero)
    for name, upgrade in hero_rules(world).upgrades.items():
        rank = hero.upgrades.get(name, 0)
        step = min(rank, upgrade.most - 1)
        unlocks = upgrade.level + upgrade.levels_apart * step
        locked = f"Needs level {unlocks}" if level < unlocks else ""
        offer = Offer(
            UPGRADE + name,
            upgrade.name,
            f"icons/{upgrade.icon}",
            in_words(upgrade.modifiers),
            math.ceil((upgrade.price + upgrade.dearer * step) * (1 - discount)),
            "You have them all" if rank >= upgrade.most else locked,
            level=unlocks,
            bought=f"{rank} of {upgrade.most}: {in_words(upgrade.modifiers, rank)}" if rank else "",
        )
        yield offer, partial(_take_rank, world, seat, name)


def within_means(gold: float, deals: Iterable[Deal]) -> Iterator[Deal]:
    """Those that cost too much are hindered."""
    for offer, fulfil in deals:
        if not offer.hindrance and (short := offer.price - int(gold)) > 0:
            offer = offer._replace(hindrance=f"{short} gold short")
        yield offer, fulfil


def _take_rank(world: World, seat: int, name: str) -> None:
    upgrades, player = party_of(world).heroes[seat].upgrades, world.players[seat]
    upgrades[name] = upgrades.get(name, 0) + 1
    equip(world, player)
    if player.entity:
        gives = in_words(hero_rules(world).upgrades[name].modifiers)
        world.emit(Bought(world.ref(player.entity), gives))
