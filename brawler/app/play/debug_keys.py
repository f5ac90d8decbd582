"""The tinkerer's keys. It exists only under `--debug`."""

import time
from collections import Counter, deque
from itertools import count

from brawler.app.sources.local_match import LocalMatch
from brawler.protocol.command import Give, SpawnThing
from brawler.view import debug_overlays
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene

_SWITCHES = {
    "f1": "keys",
    "f6": "frozen",
    "f8": "slow",
    "1": "colliders",
    "2": "hitboxes",
    "3": "sight",
    "4": "shadows",
    "5": "paths",
    "6": "stats",
    "7": "graph",
}
_KEYS = (
    "F1  This list",
    "F2, F3  Next class",
    "F4  Next powerup",
    "F5  Next hazard, ahead of you",
    "F6  Freeze",
    "F7  One tick",
    "F8  Slow motion",
    "1  Colliders",
    "2  Hitboxes",
    "3  Lines of sight",
    "4  Shadows",
    "5  Bots' paths",
    "6  Live stats",
    "7  Frame time, by system",
)
_SLOW = 0.2
_FRAMES_GRAPHED = 120


class DebugKeys:
    def __init__(self, match: LocalMatch, seat: int) -> None:
        self.on: set[str] = set()
        self._match, self._seat = match, seat
        self._powerups, self._hazards = count(), count()
        self._steps_owed = 0
        self._frames: deque[Counter[str]] = deque([Counter()], maxlen=_FRAMES_GRAPHED)
        self._lap = 0.0
        match.set_probe(self._note)

    @property
    def speed(self) -> float:
        return _SLOW if "slow" in self.on else 1

    def key(self, source: str) -> None:
        rules, send = self._match.rules, self._match.send
        if source in _SWITCHES:
            self.on ^= {_SWITCHES[source]}
        elif source == "f7":
            self.on.add("frozen")
            self._steps_owed += 1
        elif source == "f4" and (names := list(rules.powerups)):
            send(Give(self._seat, names[next(self._powerups) % len(names)]))
        elif source == "f5" and (names := list(rules.hazards)):
            send(SpawnThing(self._seat, names[next(self._hazards) % len(names)]))

    def may_tick(self) -> bool:
        self._lap = time.perf_counter()
        owed, self._steps_owed = self._steps_owed, max(0, self._steps_owed - 1)
        return owed > 0 or "frozen" not in self.on

    def draw(self, renderer: Renderer, scene: Scene, blend: float) -> None:
        self._lap = time.perf_counter()
        scene.draw(1 if "frozen" in self.on else blend)
        self._note("drawing")
        if self.on:
            debug_overlays.draw_debug_view(renderer, scene, self._match.debug_view(), self.on)
        if "graph" in self.on:
            debug_overlays.draw_graph(renderer, self._frames)
        self._frames.append(Counter())
        status = (
            f"Tick {scene.frame.tick}, frozen"
            if "frozen" in self.on
            else "Debug: F1 lists the keys"
        )
        debug_overlays.draw_list(renderer, _KEYS if "keys" in self.on else (status,))

    def _note(self, part: str) -> None:
        before, self._lap = self._lap, time.perf_counter()
        self._frames[-1][part] += round((self._lap - before) * 1e6)
