"""Writes a run and its profiles to the ledger at each dawn, and seats a saved run again."""

from collections.abc import Iterable

from brawler.app.lobby.party import Party
from brawler.app.session import Session
from brawler.match.match import Match
from brawler.modes.village.events import Dawned, SlimeCaught
from brawler.modes.village.queries import AskRun
from brawler.protocol.events import Defeated, Event
from brawler.protocol.village import RunSave
from brawler.storage.profiles import Progress, SavedRun, SavedSeat


class Autosave:
    def __init__(self, session: Session, match: Match) -> None:
        self._session, self._match = session, match
        self._slimes: list[str] = []
        saved = session.profile_store.run if match.setup.dawn else None
        self._absent = _reseated(saved, session.party).sitters if saved else {}

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, SlimeCaught):
                self._slimes.append(event.colour)
            elif isinstance(event, Dawned | Defeated):
                self._save(lost=isinstance(event, Defeated))

    def _save(self, *, lost: bool) -> None:
        session, match = self._session, self._match
        status = match.ask(AskRun())
        assert status
        sitters = {seat.number: SavedSeat(seat.profile, seat.skill) for seat in session.party}
        progress = {
            seat.profile: Progress(
                status.experience[seat.number], status.dawn.wave - 1, self._slimes
            )
            for seat in session.party
            if seat.profile
        }
        run = SavedRun(match.setup.seed, status.dawn, self._absent | sitters)
        session.profile_store.save_run(None if lost else run, progress)
        session.resuming, self._slimes = not lost, []


def seat_saved_run(session: Session, run: SavedRun) -> None:
    """People take up the saved classes and profiles of their seats, and the bots come back."""
    party = session.party
    for bot in party.bots:
        party.leave(bot)
    for hero in run.dawn.heroes:
        profile, skill = run.sitters[hero.seat]
        seat = party.numbered(hero.seat)
        if seat is None and skill:
            seat = party.add_bot(session.skill_or_first(skill), hero.seat)
        if seat and hero.class_id in session.rules.classes:
            seat.class_id = hero.class_id
        if seat and seat.device and seat.profile is None:
            seat.profile = None if any(each.profile == profile for each in party) else profile


def dawn_for(run: SavedRun, party: Party) -> RunSave:
    return _reseated(run, party).dawn


def _reseated(run: SavedRun, party: Party) -> SavedRun:
    """A hero follows its profile, whichever seat that has today."""
    places = {seat: seat for seat in run.sitters}
    for seat in party:
        old = next(
            (old for old, (who, _) in run.sitters.items() if who and who == seat.profile), None
        )
        if old is not None:
            places = {
                hero: seat.number if hero == old else places[old] if place == seat.number else place
                for hero, place in places.items()
            }
    heroes = tuple(hero._replace(seat=places[hero.seat]) for hero in run.dawn.heroes)
    sitters = {places[seat]: sitter for seat, sitter in run.sitters.items()}
    return SavedRun(run.seed, run.dawn._replace(heroes=heroes), sitters)
