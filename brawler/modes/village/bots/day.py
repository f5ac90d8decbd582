"""A bot's day in the village: it reads scrolls, mends, builds and shops, then says it is ready."""

from collections.abc import Iterator
from typing import cast

from brawler.bots.context import BotContext
from brawler.modes.village.rules import VillageRules
from brawler.protocol.command import Buy, Command
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Cell, Vec, cell_of, centre_of, ticks, unit
from brawler.protocol.village import BUILD, MEND, MUSTER, READY, UPGRADE, VillageInfo

_PATIENCE = 5.0
"""The seconds after which it gives up on a place that it cannot reach."""
_WORN = 0.75
_WISHES = 8
_NEAR, _FAR, _ELBOW_ROOM = 3.5, 8.5, 1.8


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
    """Those that it can afford. People know better where walls and homes should go."""
    rng, works, things = bot.state.rng, briefing.works(), bot.rules.things
    plans = [
        BUILD + name
        for name in _rules(bot).building.plans
        if things[name].hunt or things[name].trap
    ]
    worn = [(MEND, at) for at, health in works if health < _WORN]
    rng.shuffle(worn)
    wishes = worn[:_WISHES]
    for _ in range(_WISHES):
        toward = unit(rng.choice(briefing.gates) - briefing.shrine) * heading(rng.bell(30))
        site, old = briefing.shrine + toward * rng.uniform(_NEAR, _FAR), rng.choice(works)[0]
        upgrades = [(UPGRADE + name, bot.sees.me.at) for name in _rules(bot).upgrades]
        choices = list(upgrades)
        if all(length(site - at) > _ELBOW_ROOM for at, _ in works):
            choices += [(plan, site) for plan in (*plans, *plans, MUSTER)]
        wishes.append(rng.choice([*choices, (MEND, old), (MUSTER, old)]))
    for offer_id, at in wishes:
        offer = briefing.offers(cell_of(at)).get(offer_id)
        if offer and not offer.hindrance:
            yield offer_id, cell_of(at)


def _rules(bot: BotContext) -> VillageRules:
    return cast(VillageRules, bot.mode)
