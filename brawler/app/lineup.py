"""From the party to the next match."""

from brawler.app.bout import Bout
from brawler.app.session import Session
from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup, SeatSetup

LONE_PLAYER_BOTS = 2


def begin_bout(session: Session) -> Bout:
    party, launch = session.party, session.launch
    if len(party) == 1:
        for _ in range(LONE_PLAYER_BOTS):
            party.add_bot(session.skill_or_first("easy"))
    seats = tuple(
        SeatSetup(
            seat=seat.number,
            class_id=seat.class_id or session.dice.choice(list(session.rules.classes)),
            skill=seat.skill,
        )
        for seat in party
    )
    seed = launch.seed + session.matches_begun
    setup = MatchSetup(seats=seats, seed=seed, mode=launch.mode, arena=launch.arena)
    session.matches_begun += 1
    session.trace.write(
        "match_started",
        classes=[seat.class_id for seat in seats],
        seats=[seat.seat for seat in seats],
        seed=seed,
    )
    session.bout = Bout(
        Match(session.rules, setup), session.painter, session.painter.recipes.players
    )
    return session.bout
