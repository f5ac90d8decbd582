"""A bot's day in the village: it reads scrolls, mends, builds and shops, then says it is ready."""

from collections.abc import Iterator
from typing import cast

from brawler.bots.context import BotContext
from brawler.modes.village.bots import sites
from brawler.modes.village.rules import VillageRules
from brawler.protocol.command import Buy, Command
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Vec, cell_of, centre_of, ticks, unit
from brawler.protocol.village import MEND, MUSTER, READY, UPGRADE, VillageInfo

_PATIENCE = 5.0
"""The seconds after which it gives up on a place that it cannot reach."""
_WORN = 0.75
_WISHES = 8


def keep_house(bot: BotContext, briefing: VillageInfo) -> Command:
    state, at, tick = bot.state, bot.sees.me.at, bot.sees.tick
    for find in briefing.finds():
        if not (find.hindrance or find.contested or find.replaces):
            return _walk(bot, find.at, 0.9)
    if briefing.is_ready:
        return Command()
    if state.chore is None or tick > state.chore_until:
        state.chore = next(_chores(bot, briefing), (READY, cell_of(at)))
        state.chore_until = tick + ticks(_PATIENCE)
    site = centre_of(state.chore[1])
    if length(site - at) > _rules(bot).building.reach:
        return _walk(bot, site, 0)
    (offer, cell), state.chore = state.chore, None
    bot.orders.append(Buy(cast(int, bot.seat), offer, *cell))
    return Command()


def _walk(bot: BotContext, goal: Vec, within: float) -> Command:
    at = bot.sees.me.at
    bot.state.goal = goal
    return Command(
        unit(bot.sees.survey.next_step(at, goal) - at) if length(goal - at) > within else 0j
    )


def _chores(bot: BotContext, briefing: VillageInfo) -> Iterator[tuple[str, Cell]]:
    """Those that it can afford. Mending comes first, and then a wall for each tower."""
    rng, works = bot.state.rng, briefing.works()
    worn = [(MEND, at) for at, health in works if health < _WORN]
    walls = [
        it
        for it in sites.walls(bot, briefing)
        if all(cell_of(it[1]) != cell_of(at) for at, _ in works)
    ]
    rng.shuffle(worn)
    rng.shuffle(walls)
    wishes = [*worn[:_WISHES], *walls[:_WISHES]]
    for _ in range(_WISHES):
        old = rng.choice(works)[0]
        upgrades = [(UPGRADE + name, bot.sees.me.at) for name in _rules(bot).upgrades]
        new = [*sites.defences(bot, briefing), *sites.homes(bot, briefing)]
        wishes.append(rng.choice([*upgrades, *new, (MEND, old), (MUSTER, old)]))
    for offer_id, at in wishes:
        offer = briefing.offers(cell_of(at)).get(offer_id)
        if offer and not offer.hindrance:
            yield offer_id, cell_of(at)


def _rules(bot: BotContext) -> VillageRules:
    return cast(VillageRules, bot.mode)
