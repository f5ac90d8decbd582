"""The leader of a party of bots goes to what its map marks: errands first, and then the story."""

from brawler.bots.context import BotContext, press
from brawler.modes.journey.bots.briefing import Lead, TravellerInfo
from brawler.modes.journey.events import GoBack
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, Vec, cell_of, centre_of, ticks, unit

_HANDICAPS = {"errand": 0, "news": 0, "find": 0, "unlit": 0, "shop": 0, "quest": 10_000}
"""In tiles. A camp that no quest marks is fought only if it is in the way."""
_WORTH_SHOPPING, _WAY_TO_A_SHOP = 120, 30
_PLANS_EVERY, _AHEAD, _ARRIVED, _OFF_COURSE = 6.0, 3, 0.7, 4.0
_GIVES_UP_FOR, _TRIES_EVERY = 12.0, 1.5
_MAROONED_AFTER = 15.0
_PROGRESS, _NEXT_TRY, _HAD_A_WAY = -1, -2, -3
"""Keys of the bot's notes. A lead's number holds the progress at which it was last tried."""
_MONSTER = -1000
"""Less an entity: the tick until which it is out of reach."""


def act(bot: BotContext, info: TravellerInfo) -> Command | None:
    """A press that the way calls for."""
    state, at = bot.state, bot.sees.me.at
    is_stale = bot.sees.tick >= state.chore_until or state.notes.get(_PROGRESS) != info.progress
    _follow(bot)
    if is_stale or (state.route and length(centre_of(state.route[0]) - at) > _OFF_COURSE):
        _plan(bot, info)
    if state.chore is None:
        return None
    site, cell = state.chore
    if info.at_hand == site or length(centre_of(cell) - at) < _ARRIVED:
        number = next((lead.number for lead in info.leads() if lead.site == site), 0)
        state.notes[number], state.chore, state.chore_until = (
            info.progress,
            None,
            bot.sees.tick + 20,
        )
        return press(Action.MELEE, 0j, centre_of(cell) - at) if info.at_hand == site else None
    for ahead in state.route[:2]:
        way = centre_of(ahead) - at
        if _bars_it(bot, info, ahead) and length(way) < bot.blade_of(bot.sees.me).reach + 0.3:
            return press(Action.MELEE, unit(way), way)
    return None


def waypoint(bot: BotContext, info: TravellerInfo) -> Vec:
    """A few tiles along its route, but no farther than a prop that bars it."""
    ahead = bot.state.route[: _AHEAD + 1]
    barred = (cell for cell in ahead if _bars_it(bot, info, cell))
    return centre_of(next(barred, ahead[-1])) if ahead else bot.sees.me.at


def way_to_fight(bot: BotContext, info: TravellerInfo, target: SeenFighter) -> Vec | None:
    """It gives up on a monster that it cannot walk to. None leaves the rest to the duel."""
    notes, tick, at = bot.state.notes, bot.sees.tick, bot.sees.me.at
    is_stuck = tick - bot.state.stuck_since > ticks(_TRIES_EVERY)
    is_far = length(target.at - at) > 3
    if (is_stuck or bot.sees.survey.has_perils) and is_far and tick >= notes.get(_NEXT_TRY, 0):
        notes[_NEXT_TRY] = tick + ticks(_TRIES_EVERY)
        samples = (at + (target.at - at) * step / 12 for step in range(1, 12))
        if is_stuck or any(map(bot.sees.survey.peril, samples)):
            route = info.route({cell_of(target.at): 0})
            if not 0 < len(route) < length(target.at - at) * 3:
                notes[_MONSTER - target.entity] = tick + ticks(_GIVES_UP_FOR)
    return None


def is_given_up(bot: BotContext, monster: Entity) -> bool:
    return bot.sees.tick < bot.state.notes.get(_MONSTER - monster, 0)


def _bars_it(bot: BotContext, info: TravellerInfo, cell: Cell) -> bool:
    """Not its own tile, which a prop that will never break may reach into."""
    return info.is_barred(cell) and cell != cell_of(bot.sees.me.at)


def _follow(bot: BotContext) -> None:
    route, at = bot.state.route, bot.sees.me.at
    gaps = [length(centre_of(cell) - at) for cell in route[: 2 * _AHEAD]]
    if gaps:
        del route[: gaps.index(min(gaps))]


def _plan(bot: BotContext, info: TravellerInfo) -> None:
    state = bot.state
    leads = {
        cell_of(lead.monster) if lead.monster else lead.cell: lead
        for lead in info.leads()
        if _is_worth_going_to(bot, info, lead)
    }
    state.route = info.route({cell: _HANDICAPS[lead.kind] for cell, lead in leads.items()})
    state.chore = (leads[state.route[-1]].site, state.route[-1]) if state.route else None
    if state.route or not leads:
        state.notes[_HAD_A_WAY] = bot.sees.tick
    elif bot.sees.tick - state.notes.get(_HAD_A_WAY, 0) > ticks(_MAROONED_AFTER):
        bot.orders.append(GoBack(bot.seat or 0))
    state.chore_until, state.notes[_PROGRESS] = bot.sees.tick + ticks(_PLANS_EVERY), info.progress


def _is_worth_going_to(bot: BotContext, info: TravellerInfo, lead: Lead) -> bool:
    """What came to nothing is tried again once something else has happened."""
    tried = bot.state.notes.get(lead.number)
    if lead.kind == "shop":
        is_near = length(centre_of(lead.cell) - bot.sees.me.at) < _WAY_TO_A_SHOP
        is_due = tried is None or info.progress > tried + 4
        return is_near and is_due and info.gold >= _WORTH_SHOPPING
    return lead.kind == "quest" or (lead.kind in _HANDICAPS and tried != info.progress)
