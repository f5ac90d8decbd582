"""Records a match, from its first tick to a little after its last."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from brawler.match.match import Match
from brawler.match.source import RunningMatch
from brawler.protocol.events.base import Event
from brawler.protocol.events.match import MatchEnded
from brawler.protocol.frame import Frame
from brawler.protocol.persona import Persona
from brawler.storage.replays.container import Ending, Header, ReplayMutator, ReplayPlayerInfo, Score
from brawler.storage.replays.writer import ReplayWriter, Sink

AFTERMATH = 1.9
"""The seconds that a match is watched, and recorded, after it is decided."""
_MOST_UNWRITTEN, _MOST_SKIPPED = 30, 600


class Recording:
    def __init__(
        self,
        match: Match | RunningMatch,
        sink: Sink | None,
        personas: Mapping[int, Persona] | None = None,
        mods: Mapping[str, str] | None = None,
    ) -> None:
        setup, arena, personas = match.setup, match.frame().arena, personas or {}
        on = match.mutators if isinstance(match, Match) else setup.mutators or ()
        mutators = [match.rules.mutators[name] for name in dict.fromkeys(on)]
        header = Header(
            played=f"{datetime.now():%Y-%m-%d %H:%M}",
            mode=match.mode_rules.name,
            seed=setup.seed,
            arena=arena.name,
            mode_id=match.mode,
            arena_id=match.arena,
            theme=arena.theme,
            grounds=arena.grounds,
            facings=arena.facings,
            mutators=tuple(ReplayMutator(name=it.name, icon=it.icon) for it in mutators),
            mods=dict(mods or {}),
            entrants=tuple(
                ReplayPlayerInfo(
                    seat=seat.seat,
                    class_id=seat.class_id,
                    team=seat.team,
                    **personas.get(seat.seat, Persona())._asdict(),
                )
                for seat in setup.seats
            ),
        )
        self.recorder = ReplayWriter(header, sink)
        self._match, self._tick = match, match.tick
        self._ending: Ending | None = None
        self._unwritten: list[tuple[Frame, Sequence[Event]]] = []

    def add(self, frame: Frame, events: Sequence[Event]) -> bool:
        """It is written in spare time, or else before it is half a second old.

        Ticks that a guest has skipped are filled in. False if there are too many.
        """
        skipped, self._tick = range(self._tick + 1, frame.tick), max(self._tick, frame.tick)
        if len(skipped) > _MOST_SKIPPED:
            return False
        self._unwritten += [(frame._replace(tick=tick), ()) for tick in skipped]
        self._unwritten.append((frame, events))
        if len(self._unwritten) >= _MOST_UNWRITTEN:
            self.catch_up()
        if any(isinstance(event, MatchEnded) for event in events) and (
            result := self._match.result
        ):
            fighters = tuple(
                Score(seat=row.seat, class_id=row.class_id, kills=row.kills, deaths=row.deaths)
                for row in result.standings
            )
            state_hash = self._match.state_hash()
            self._ending = Ending(
                ticks=result.ticks, winners=result.winners, state_hash=state_hash, fighters=fighters
            )
        return True

    def catch_up(self) -> None:
        for frame, events in self._unwritten:
            self.recorder.add(frame, events)
        self._unwritten.clear()

    def end(self) -> None:
        self.catch_up()
        self.recorder.end(
            self._ending or Ending(ticks=self._match.tick, winners=None, state_hash="", fighters=())
        )
