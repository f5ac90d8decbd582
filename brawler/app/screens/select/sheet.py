"""Character select, on a phone."""

from brawler.app.lobby.party import Seat
from brawler.app.phones.sheets import Choice, Offer
from brawler.rules.root import Rules

RANDOM = ""


def class_sheet(rules: Rules, seat: Seat) -> Choice | None:
    if seat.ready:
        return None
    offers = [
        Offer(name, kind.name, kind.passive, f"fighters/{kind.look}")
        for name, kind in rules.classes.items()
    ]
    offers.append(Offer(RANDOM, "Random", "A different class in every match.", "ui/mystery"))
    return Choice("Choose a class", offers, seat.class_id or RANDOM, "Ready")
