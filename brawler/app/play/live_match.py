"""A match that people are playing: its view, its recording, and a count of what happened."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence

from brawler.app.replays.recording import Recording
from brawler.app.shell.gc_tuning import tidy_memory
from brawler.app.sources.match_view import MatchView
from brawler.match.source import RunningMatch
from brawler.protocol.command import Command
from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.events.match import Taunted
from brawler.protocol.frame import Frame
from brawler.protocol.persona import Persona
from brawler.protocol.units import Entity
from brawler.storage.replays.replay_file import ReplayFile
from brawler.view.renderer import Renderer


class LiveMatch(MatchView[RunningMatch]):
    def __init__(
        self,
        source: RunningMatch,
        renderer: Renderer,
        replay_file: ReplayFile | None = None,
        personas: Mapping[int, Persona] | None = None,
        mods: Mapping[str, str] | None = None,
    ) -> None:
        self.unseen: Collection[Entity] = ()
        """The signs that phones show in the screen's place. A replay has them."""
        super().__init__(source, renderer, personas=personas)
        self.replay_file, self.settled_frame = replay_file, source.frame()
        self._taunts: list[Event] = []
        self.recording = Recording(source, replay_file, personas, mods) if replay_file else None
        self.event_counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
        """For each kind of event, how often it was about each seat."""

    def hide(self, signs: Collection[Entity]) -> None:
        is_first = signs and not self.unseen
        self.unseen = signs
        if is_first:  # Or the frame that the scene holds would give them away.
            self.rebuild_scene()

    def shown(self, frame: Frame) -> Frame:
        if not self.unseen:
            return frame
        seen = [entity for entity in frame.entities if entity.id not in self.unseen]
        return frame._replace(entities=tuple(seen))

    def advance(
        self,
        commands: Mapping[int, Command] | None = None,
        settled: Callable[[Sequence[Event]], object] = lambda _: None,
    ) -> Sequence[Event]:
        """Returns what to show. `settled` is given the events of each tick that is now certain."""
        shown = super().advance(commands)
        self._taunts += [event for event in shown if isinstance(event, Taunted)]
        for frame, own in self.source.settle():
            self.settled_frame, events, self._taunts = frame, [*own, *self._taunts], []
            if self.recording and not self.recording.add(self.settled_frame, events):
                self.end_recording()
                self.recording = None
            for event in events:
                if isinstance(event, EntityEvent) and event.who.seat is not None:
                    self.event_counts[event.kind][event.who.seat] += 1
            settled(events)
        return shown

    def end_recording(self) -> None:
        if self.recording and self.replay_file:
            self.recording.end()
            self.replay_file.close()

    def catch_up(self) -> None:
        if self.recording:
            self.recording.catch_up()
        super().catch_up()
        tidy_memory()
