"""The matches by which an arena is rated."""

from brawler.match.rating.trial import Trial
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.root import Rules

SCRIPTS = ("keep_away", "only_throw", "wait_at_edge")
SCRIPT_PLAYERS = 4


def usual_players(rules: Rules, arena: str) -> int:
    heads = rules.arenas[arena].players
    return (heads.least + heads.most) // 2


def trial(
    rules: Rules, arena: str, players: int, skill: str, seed: int, trick: str | None = None
) -> Trial:
    """The seed deals the classes, and picks the seat of the script."""
    classes = list(rules.classes)
    Rng.seeded(f"cast {arena} {seed}").shuffle(classes)
    tricks = {seed % players: trick} if trick else {}
    seats = tuple(
        SeatSetup(
            seat=seat,
            class_id=classes[seat % len(classes)],
            skill=None if seat in tricks else skill,
        )
        for seat in range(players)
    )
    return Trial(MatchSetup(seats=seats, seed=seed, mode="survival", arena=arena), tricks)
