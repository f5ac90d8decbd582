"""What is being tried in the dojo, and the match that it makes."""

from collections.abc import Mapping
from typing import NamedTuple

from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import MOST_SEATS
from brawler.rules.match import RANDOM
from brawler.rules.modes import ModeRules
from brawler.rules.names import validate_name
from brawler.rules.root import Rules


class Drill(NamedTuple):
    """With no `mode` it is free practice. An `arena` or `mutators` of None follow the rules."""

    mode: str | None = None
    arena: str | None = None
    mutators: tuple[str, ...] | None = None

    def setup(self, rules: Rules, classes: Mapping[int, str], seed: int = 0) -> MatchSetup:
        """Raises SetupError if the rules have lost its mode."""
        validate_name("mode", self.mode, rules.modes)
        seats = [SeatSetup(seat=seat, class_id=name) for seat, name in classes.items()]
        if self.mode:
            seats += _stand_ins(rules, rules.modes[self.mode], classes)
        return MatchSetup(
            seats=tuple(seats),
            seed=seed,
            mode=self.mode,
            arena=self.arena or (RANDOM if self.mode else rules.match.dojo.arena),
            practice=self.mode is None,
            mutators=self.mutators,
        )


def _stand_ins(rules: Rules, mode: ModeRules, taken: Mapping[int, str]) -> list[SeatSetup]:
    """Bots, to make up the mode's fewest fighters and to even its teams."""
    count = max(mode.seats[0], len(taken))
    count += count % 2 * mode.two_teams
    free = [seat for seat in range(MOST_SEATS) if seat not in taken][: count - len(taken)]
    classes = list(rules.classes)
    skill = "normal" if "normal" in rules.bots else next(iter(rules.bots))
    return [
        SeatSetup(seat=seat, class_id=classes[seat % len(classes)], skill=skill) for seat in free
    ]
