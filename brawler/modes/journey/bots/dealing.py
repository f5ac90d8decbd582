"""A bot in a talk, in a shop and at a shrine. It reads nothing, so it takes no time over them."""

from typing import cast

from brawler.bots.context import BotContext
from brawler.modes.journey.bots.briefing import TravellerInfo
from brawler.modes.journey.events import Answer, Leave, Listen
from brawler.modes.journey.queries import SKILL
from brawler.protocol.command import Buy
from brawler.protocol.village import UPGRADE, Offer


def deal(bot: BotContext, info: TravellerInfo) -> None:
    seat, bot.state.stuck_since = cast(int, bot.seat), bot.sees.tick
    if info.speech is None:
        if offer := _wanted(bot, info.offers or ()):
            bot.orders.append(Buy(seat, offer.id))
        elif info.chooses:
            bot.orders.append(Leave(seat))
    elif info.chooses and info.speech.choices:
        within_means = [it for it in info.speech.choices if it.costs <= info.gold]
        bot.orders.append(Answer(seat, bot.state.rng.choice(within_means).reply))
    elif info.chooses:
        bot.orders.append(Listen(seat, skip=True))


def _wanted(bot: BotContext, offers: tuple[Offer, ...]) -> Offer | None:
    upgrades = [it for it in offers if it.id.startswith(UPGRADE) and not it.hindrance]
    if upgrades:
        return min(upgrades, key=lambda offer: offer.price)
    skills = [it for it in offers if it.id.startswith(SKILL)]
    best = _best_skills(bot, [it.id.removeprefix(SKILL) for it in skills])
    wrong = [it for it in skills if bool(it.bought) != (it.id.removeprefix(SKILL) in best)]
    return next((offer for offer in wrong if not offer.hindrance), None)


def _best_skills(bot: BotContext, known: list[str]) -> list[str]:
    """The first that mends, and then the latest of those that are for a foe nearby."""
    tactics = {name: bot.rules.abilities[name].tactic for name in known}
    mending = [name for name in known if tactics[name].health < 0.8][:1]
    attacks = [
        name for name in known[::-1] if tactics[name].health == 1 and not tactics[name].nearest
    ]
    return list(dict.fromkeys([*mending, *attacks, *known]))[: bot.rules.combat.most_abilities]
