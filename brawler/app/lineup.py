"""From the party to the next round, and from its result to the tally."""

from datetime import datetime

from brawler.app.bout import Bout
from brawler.app.session import Session
from brawler.app.taping import Tape
from brawler.match.history import History
from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup, Result, SeatSetup

LONE_PLAYER_BOTS = 2


def begin_bout(session: Session) -> Bout:
    party = session.party
    if len(party) == 1:
        for _ in range(LONE_PLAYER_BOTS):
            party.add_bot(session.skill_or_first("easy"))
    if is_decided(session):
        forget_rounds(session)
    seats = tuple(
        SeatSetup(
            seat=seat.number,
            class_id=seat.class_id or session.dice.choice(list(session.rules.classes)),
            skill=seat.skill,
            team=seat.team,
            health=seat.health / 100,
        )
        for seat in party
    )
    seed = session.launch.seed + session.matches_begun
    session.matches_begun += 1
    session.trace.write(
        "match_started",
        classes=[seat.class_id for seat in seats],
        seats=[seat.seat for seat in seats],
        seed=seed,
    )
    session.bout = Bout(Match(session.rules, MatchSetup(seats=seats, seed=seed)), session.painter)
    session.bout.tape = Tape(session.bout.match, session.shelf.make_room(datetime.now()))
    session.bout.history = History(session.bout.match)
    return session.bout


def count_round(session: Session, result: Result) -> None:
    for seat in session.party:
        if seat.number in result.winners:
            seat.rounds += 1
            seat.wins += seat.rounds >= session.rules.match.rounds


def is_decided(session: Session) -> bool:
    return any(seat.rounds >= session.rules.match.rounds for seat in session.party)


def forget_rounds(session: Session) -> None:
    for seat in session.party:
        seat.rounds = 0
