"""From the party to the next round, and from its result to the tally."""

from collections.abc import Callable, Sequence
from datetime import datetime

from brawler.app.play.live_match import LiveMatch
from brawler.app.replays.recording import Recording
from brawler.app.session import Route, Session
from brawler.app.village.autosave import dawn_for
from brawler.match.match import Match
from brawler.match.rewind import RewindBuffer
from brawler.match.validation import validate_setup
from brawler.modes.village.rules import VILLAGE
from brawler.protocol.setup import MatchSetup, Result, SeatSetup, SetupError
from brawler.storage.profiles import SavedRun

LONE_PLAYER_BOTS = 2


def is_lonely(session: Session) -> bool:
    """Whether bots must be found for a lone player to fight."""
    present = len(session.party) - len(session.party.lost)
    return present == 1 and not session.rules.mode.cooperative


def resumed_run(session: Session) -> SavedRun | None:
    return (
        session.profile_store.run
        if session.resuming and session.rules.match.mode == VILLAGE
        else None
    )


def objection(session: Session, *, with_lost: bool = False) -> str | None:
    """Why this party cannot begin."""
    try:
        if not is_lonely(session):
            validate_setup(
                session.rules, _setup(session, lambda names: names[0], with_lost=with_lost)
            )
    except SetupError as error:
        return str(error).removesuffix(".")
    return None


def play_again(session: Session) -> None:
    """The rules may have been edited since, into some that this party cannot play."""
    session.go(Route.SELECT if objection(session, with_lost=True) else Route.MATCH)


def begin_match(session: Session) -> LiveMatch:
    if is_lonely(session) and not session.party.lost:
        for _ in range(LONE_PLAYER_BOTS):
            session.party.add_bot(session.skill_or_first("easy"))
    if is_decided(session):
        forget_rounds(session)
    match = Match(session.rules, _setup(session, session.rng.choice, with_lost=True))
    session.matches_begun += 1
    session.trace.write(
        "match_started",
        classes=[seat.class_id for seat in match.setup.seats],
        seats=[seat.seat for seat in match.setup.seats],
        seed=match.setup.seed,
    )
    session.live = LiveMatch(match, session.renderer)
    session.live.recording = Recording(match, session.replays.make_room(datetime.now()))
    session.live.rewind = RewindBuffer(match)
    return session.live


def _setup(
    session: Session, pick: Callable[[Sequence[str]], str], *, with_lost: bool
) -> MatchSetup:
    """Random picks a class that nobody has, if there is one. A co-op mode has no teams."""
    classes, together = list(session.rules.classes), session.rules.mode.cooperative
    taken, profiles = {seat.class_id for seat in session.party}, session.profile_store.profiles
    seats = []
    for seat in session.party if with_lost else (seat for seat in session.party if not seat.lost):
        fresh = [name for name in classes if name not in taken]
        taken.add(class_id := seat.class_id or pick(fresh or classes))
        seats.append(
            SeatSetup(
                seat=seat.number,
                class_id=class_id,
                skill=seat.skill,
                team=None if together else seat.team,
                health=seat.health / 100,
                experience=profiles[seat.profile].experience if seat.profile in profiles else None,
            )
        )
    if run := resumed_run(session):
        return MatchSetup(seats=tuple(seats), seed=run.seed, dawn=dawn_for(run, session.party))
    return MatchSetup(seats=tuple(seats), seed=session.launch.seed + session.matches_begun)


def count_round(session: Session, match: Match, result: Result) -> None:
    if match.mode_rules.cooperative:
        return
    for standing in result.standings:
        seat, won = session.party.numbered(standing.seat), standing.seat in result.winners
        if seat and won:
            seat.rounds += 1
            seat.wins += seat.rounds >= session.rules.match.rounds
        if seat and seat.profile:
            session.profile_store.add_match(
                seat.profile, won=won, kills=standing.kills, deaths=standing.deaths
            )


def is_decided(session: Session) -> bool:
    return any(seat.rounds >= session.rules.match.rounds for seat in session.party)


def forget_rounds(session: Session) -> None:
    for seat in session.party:
        seat.rounds = 0
