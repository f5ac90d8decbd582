"""One moment of a match, as it looks. The view draws from this and from events alone."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.limits import (
    LONGEST_ARENA_SIDE,
    MOST_MAP_THINGS,
    ArenaReach,
    Direction,
    Reach,
    SeatNumber,
    SecondsLeft,
    SecondsOrEndless,
    Share,
    Tint,
    keyed_by,
    only_if,
)
from brawler.protocol.units import MOST_SEATS, Cell, Entity, Vec

SHADOW_SQUASH = 0.7
FACINGS: dict[str, Vec] = {">": 1, "v": 1j, "<": -1, "^": -1j}
VOID_LOOK = "void"
"""The look of a tile that is outside the arena's outline."""
WORN = "icons/"
"""A mark that begins so is the look of a charm."""
DOUBLE = "double"
"""The mark of a thing that passes for its seat's fighter."""
_MOST_TILES = LONGEST_ARENA_SIDE * LONGEST_ARENA_SIDE
_MOST_ENTITIES, _MOST_SHADOWS, _MOST_STARS = MOST_MAP_THINGS + 2000, MOST_MAP_THINGS + 1000, 12


class ArenaLook(NamedTuple):
    """`grounds` holds the look of each tile, row by row."""

    name: str
    theme: str
    grounds: tuple[tuple[str, ...], ...]
    facings: tuple[str, ...] = ()
    """Row by row, the way that each tile faces: one of `FACINGS`, or a dot. Empty if none does."""


class TileView(NamedTuple):
    """One that differs from the map's, or bears a mark. Its ground lasts `until` a tick, or 0."""

    key: Annotated[int, Meta(ge=0, lt=LONGEST_ARENA_SIDE * LONGEST_ARENA_SIDE)]
    look: str
    mark: str = ""
    since: int = 0
    until: int = 0

    @property
    def cell(self) -> Cell:
        return self.key % LONGEST_ARENA_SIDE, self.key // LONGEST_ARENA_SIDE


class EntityView(NamedTuple):
    """Anything in the arena. `phase` runs from 0 to 1 through a pose that has an end."""

    id: Entity
    look: str
    at: Vec
    facing: Direction
    radius: Reach
    pose: str = "idle"
    phase: Share = 0.0
    seat: SeatNumber | None = None
    visibility: Share = 1.0
    stage: int = 0
    marks: tuple[str, ...] = ()
    """The statuses, grounds and charms that show on it."""
    threat: Reach = 0.0
    """How many tiles ahead it is about to strike."""
    danger: Reach = 0.0
    """The radius that it is about to strike."""
    tint: Tint | None = None
    """Its colour, if it is no seat's."""
    health: Share = 1.0
    """Under 1, it shows a bar."""
    tether: Vec | None = None
    """The other end of its rope."""


class Shadow(NamedTuple):
    """An ellipse, `SHADOW_SQUASH` times as tall as it is wide."""

    caster: Entity
    at: Vec
    radius: Reach


class Meter(NamedTuple):
    value: float
    full: float

    @property
    def fraction(self) -> float:
        value, full = self
        return 1.0 if value >= full or not full else value / full if value > 0 else 0.0


class PlayerHud(NamedTuple):
    """A seat's part of the HUD. A cooldown's meter is full when the move is ready."""

    seat: SeatNumber
    entity: Entity | None
    look: str
    meters: dict[str, Meter]
    powerups: tuple[str, ...]
    style: str
    out: bool
    counters: tuple[Counter, ...] = ()
    """The mode's, the one that matters most first."""
    team: int | None = None
    """The same for teammates. A lone fighter's is negative. Old replays have none."""
    leads: bool = False
    """Whether its team is ahead of all the others."""


def _has_its_meters(card: PlayerHud) -> bool:
    fighting = card.entity is not None and not card.out
    needed = {"health", "spirit", *(("dash", "block", "stars") if fighting else ())}
    pouch = card.meters.get("stars", Meter(1, 1)).full
    return needed <= card.meters.keys() and 1 <= pouch <= _MOST_STARS


_DrawableHud = Annotated[PlayerHud, only_if(_has_its_meters)]


class SafeZone(NamedTuple):
    centre: Vec
    radius: ArenaReach


class Frame(NamedTuple):
    """`countdown` and `clock` are seconds. Outside `safe_ring`, the arena has closed in."""

    tick: int
    arena: ArenaLook
    entities: Annotated[tuple[EntityView, ...], keyed_by("id", most=_MOST_ENTITIES)]
    shadows: Annotated[tuple[Shadow, ...], Meta(max_length=_MOST_SHADOWS)]
    cards: Annotated[tuple[_DrawableHud, ...], keyed_by("seat", most=MOST_SEATS)]
    countdown: SecondsLeft
    clock: SecondsOrEndless
    safe_ring: SafeZone | None
    hud: ModeHud = ModeHud()
    tiles: Annotated[tuple[TileView, ...], keyed_by("key", most=_MOST_TILES)] = ()
