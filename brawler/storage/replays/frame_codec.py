"""One tick of a replay, to and from a line of JSON. docs/replays.md describes the format.

Version 1 must stay readable for ever, so these layouts are spelt out apart from `Frame`.
"""

import json
import math
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, TypeAdapter

from brawler.protocol.events import Event
from brawler.protocol.frame import (
    ArenaLook,
    Boss,
    EntityView,
    Frame,
    Meter,
    PlayerHud,
    SafeZone,
    Shadow,
    VillageStatus,
)
from brawler.protocol.hud import Bar, Counter, Lighting, Marker, ModeHud
from brawler.storage.replays.event_codec import event_row, events_of
from brawler.storage.replays.fields import (
    SCALE,
    Amount,
    Id,
    Place,
    Reach,
    SeatNumber,
    Share,
    Tint,
    Way,
    Word,
    Words,
    checker,
    pair,
    vec,
    whole,
)


def _padded(length: int, *usual: object) -> BeforeValidator:
    """A row may leave out its last fields, if they have their usual values."""
    return BeforeValidator(
        lambda row: (
            (*row, *usual) if isinstance(row, list) and len(row) == length - len(usual) else row
        )
    )


_ItemFields = tuple[
    Id, Word, Place, Place, Way, Way, Reach, Word, Share,
    SeatNumber | None, Share, Id, Words, Reach, Reach, Tint | None, Share
]  # fmt: skip
_ItemRow = Annotated[_ItemFields, _padded(17, None, SCALE)]
_CardRow = tuple[SeatNumber, Id | None, Word, dict[Word, tuple[Amount, Amount]], Words, Word, bool]
_BossRow = tuple[Word, Share, Share | None]
_SiegeRow = tuple[
    Id, Id, bool, Share, Word, Annotated[list[tuple[Place, Place]], Field(max_length=4)], Id, Share
]
_Line = tuple[
    list[_ItemRow],
    list[Id],
    list[_CardRow],
    list[tuple[Id, Place, Place, Reach]] | None,
    Amount,
    Amount | None,
    tuple[Place, Place, Reach] | None,
    list[tuple[Word, dict[Word, Any]]],
    list[_BossRow],
    _SiegeRow | None,
]
_LINE: TypeAdapter[_Line] = checker(Annotated[_Line, _padded(10, [], None)])
_MOST_ITEMS, _MOST_STARS = 2000, 12
_dump = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class ReplayFrame(NamedTuple):
    frame: Frame
    events: Sequence[Event]


def encode(frame: Frame, happened: Sequence[Event], before: Frame | None) -> bytes:
    """Only what differs from the frame `before`. Without one, it is a keyframe."""
    old = {item.id: item for item in before.entities} if before else {}
    changed = [_item_row(item) for item in frame.entities if old.pop(item.id, None) != item]
    old_cards, ring = before.cards if before else (), frame.safe_ring
    line = (
        changed,
        list(old),
        [_card_row(card) for card in frame.cards if card not in old_cards],
        None
        if before and before.shadows == frame.shadows
        else [(caster, *pair(at), whole(radius)) for caster, at, radius in frame.shadows],
        whole(frame.countdown),
        whole(frame.clock) if math.isfinite(frame.clock) else None,
        ring and (*pair(ring.centre), whole(ring.radius)),
        list(map(event_row, happened)),
        *_cooperation(frame),
    )
    return _dump(line).encode() + b"\n"


def decode(line: bytes, tick: int, arena: ArenaLook, before: Frame | None) -> ReplayFrame:
    """Raises ValueError unless the line is sound, and safe to draw."""
    fields = _LINE.validate_json(line)
    rows, gone, card_rows, shadows, countdown, clock, ring, happened, bosses, siege = fields
    items = {item.id: item for item in before.entities} if before else {}
    for entity in gone:
        items.pop(entity, None)
    items |= {row[0]: _item(row) for row in rows}
    cards = {
        card.seat: card for card in (*(before.cards if before else ()), *map(_card, card_rows))
    }
    if len(items) > _MOST_ITEMS:
        raise ValueError("too many items")
    frame = Frame(
        tick,
        arena,
        tuple(items.values()),
        before.shadows
        if before and shadows is None
        else tuple(
            Shadow(caster, vec(x, y), radius / SCALE) for caster, x, y, radius in shadows or ()
        ),
        tuple(cards.values()),
        countdown / SCALE,
        math.inf if clock is None else clock / SCALE,
        SafeZone(vec(ring[0], ring[1]), ring[2] / SCALE) if ring else None,
        tuple(map(_boss, bosses)),
        _siege(siege) if siege else None,
    )
    return ReplayFrame(frame._replace(hud=_hud(frame)), events_of(happened))


def _hud(frame: Frame) -> ModeHud:
    bars = tuple(Bar("boss", boss.health, boss.name, boss.fire) for boss in frame.bosses)
    if (status := frame.siege) is None:
        return ModeHud(bars=bars, cooperative=bool(bars))
    last = status.last_wave if status.wave <= status.last_wave else 0
    counters = [Counter("day" if status.by_day else "night", status.wave, last)]
    if not status.by_day:
        counters.append(Counter("raiders", status.raiders))
    return ModeHud(
        tuple(counters),
        (Bar("shrine", status.shrine), *bars),
        tuple(Marker("omen", gate) for gate in status.gates),
        Lighting(status.dark, status.happening),
        cooperative=True,
    )


def _item_row(item: EntityView) -> tuple[object, ...]:
    row = (
        item.id, item.look, *pair(item.at), *pair(item.facing), whole(item.radius), item.pose,
        whole(min(1, max(0, item.phase))), item.seat, whole(item.visibility), item.stage,
        item.marks, whole(min(60, item.threat)), whole(item.danger),
    )  # fmt: skip
    return (*row, item.tint, whole(item.health)) if item.tint or item.health < 1 else row


def _item(row: _ItemFields) -> EntityView:
    entity, look, x, y, across, down, radius, pose, phase = row[:9]
    seat, seen, stage, marks, threat, danger, tint, health = row[9:]
    return EntityView(
        entity, look, vec(x, y), vec(across, down), radius / SCALE, pose, phase / SCALE,
        seat, seen / SCALE, stage, marks, threat / SCALE, danger / SCALE, tint, health / SCALE,
    )  # fmt: skip


def _cooperation(frame: Frame) -> tuple[object, ...]:
    """Nothing, in a versus mode."""
    bosses = [
        (name, whole(health), None if fire is None else whole(fire))
        for name, health, fire in frame.bosses
    ]
    if (siege := frame.siege) is None:
        return (bosses, None) if bosses else ()
    wave, last, by_day, dark, happening, gates, raiders, shrine = siege
    ways_in = list(map(pair, gates))
    return bosses, (wave, last, by_day, whole(dark), happening, ways_in, raiders, whole(shrine))


def _boss(row: _BossRow) -> Boss:
    name, health, fire = row
    return Boss(name, health / SCALE, None if fire is None else fire / SCALE)


def _siege(row: _SiegeRow) -> VillageStatus:
    wave, last, by_day, dark, happening, gates, raiders, shrine = row
    ways_in = tuple(vec(*gate) for gate in gates)
    return VillageStatus(
        wave, last, by_day, dark / SCALE, happening, ways_in, raiders, shrine / SCALE
    )


def _card_row(card: PlayerHud) -> _CardRow:
    meters = {
        name: (max(0, whole(value)), whole(full)) for name, (value, full) in card.meters.items()
    }
    return card.seat, card.entity, card.look, meters, card.powerups, card.style, card.out


def _card(row: _CardRow) -> PlayerHud:
    seat, entity, look, stored, powerups, style, out = row
    meters = {name: Meter(value / SCALE, full / SCALE) for name, (value, full) in stored.items()}
    needed = {
        "health",
        "spirit",
        *(("dash", "block", "stars") if entity is not None and not out else ()),
    }
    pouch = meters.get("stars", Meter(1, 1)).full
    standing = meters.keys() & {"lives", "score"} or {"gold", "level"} <= meters.keys()
    if not (needed <= meters.keys() and standing and 1 <= pouch <= _MOST_STARS):
        raise ValueError("a card lacks a meter")
    shown = [name for name in ("lives", "score", "gold", "level", "ready") if name in meters]
    counters = tuple(Counter(name, *map(int, meters[name])) for name in shown)
    return PlayerHud(seat, entity, look, meters, powerups, style, out, counters)
