"""One tick of a replay, to and from a line of JSON. docs/replays.md describes the format.

Version 1 must stay readable for ever, so these layouts are spelt out apart from `Frame`.
"""

import json
import math
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter

from brawler.protocol import events
from brawler.protocol.events import Event, Subject
from brawler.protocol.frame import ArenaLook, Card, Frame, Item, Meter, Ring, Shadow
from brawler.protocol.units import MOST_SEATS, Vec

SCALE = 256
"""Every real number is stored as a whole number of 256ths."""

Word = Annotated[str, Field(max_length=200)]
SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
_Id = Annotated[int, Field(gt=-(2**40), lt=2**40)]
_Place = Annotated[int, Field(ge=-200 * SCALE, le=200 * SCALE)]
_Way = Annotated[int, Field(ge=-SCALE, le=SCALE)]
_Share = Annotated[int, Field(ge=0, le=SCALE)]
_Reach = Annotated[int, Field(ge=0, le=60 * SCALE)]
_Amount = Annotated[int, Field(ge=0, le=10**12 * SCALE)]
_Words = Annotated[tuple[Word, ...], Field(max_length=200)]
_ItemRow = tuple[
    _Id, Word, _Place, _Place, _Way, _Way, _Reach, Word, _Share,
    SeatNumber | None, _Share, _Id, _Words, _Reach, _Reach
]  # fmt: skip
_CardRow = tuple[
    SeatNumber, _Id | None, Word, dict[Word, tuple[_Amount, _Amount]], _Words, Word, bool
]
_SubjectRow = tuple[_Id, SeatNumber | None, Word, _Place, _Place, _Way, _Way]
_Line = tuple[
    list[_ItemRow],
    list[_Id],
    list[_CardRow],
    list[tuple[_Id, _Place, _Place, _Reach]] | None,
    _Amount,
    _Amount | None,
    tuple[_Place, _Place, _Reach] | None,
    list[tuple[Word, dict[Word, Any]]],
]
_LINE: TypeAdapter[_Line] = TypeAdapter(_Line)
_KINDS = {
    each.kind: each
    for each in vars(events).values()
    if isinstance(each, type) and issubclass(each, Event) and each is not Event
}
_WORD, _SUBJECT, _POINT = (
    TypeAdapter(Word),
    TypeAdapter(_SubjectRow),
    TypeAdapter(tuple[_Place, _Place]),
)
_REAL_FIELDS: dict[str, TypeAdapter[int]] = {
    "damage": TypeAdapter(_Amount),
    "amount": TypeAdapter(_Amount),
    "reach": TypeAdapter(_Reach),
}
_WHOLE_FIELDS: dict[str, TypeAdapter[Any]] = {
    "number": TypeAdapter(_Id),
    "stage": TypeAdapter(_Id),
    "by_seat": TypeAdapter(SeatNumber | None),
    "winners": TypeAdapter(tuple[SeatNumber, ...]),
}
_MOST_ITEMS, _MOST_STARS = 2000, 12
_dump = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Moment(NamedTuple):
    frame: Frame
    events: Sequence[Event]


def encode(frame: Frame, happened: Sequence[Event], before: Frame | None) -> bytes:
    """Only what differs from the frame `before`. Without one, it is a keyframe."""
    old = {item.id: item for item in before.items} if before else {}
    changed = [_item_row(item) for item in frame.items if old.pop(item.id, None) != item]
    old_cards, ring = before.cards if before else (), frame.safe_ring
    line = (
        changed,
        list(old),
        [_card_row(card) for card in frame.cards if card not in old_cards],
        None
        if before and before.shadows == frame.shadows
        else [(caster, *_pair(at), _whole(radius)) for caster, at, radius in frame.shadows],
        _whole(frame.countdown),
        _whole(frame.clock) if math.isfinite(frame.clock) else None,
        ring and (*_pair(ring.centre), _whole(ring.radius)),
        [
            (event.kind, {key: _stored(key, value) for key, value in vars(event).items()})
            for event in happened
        ],
    )
    return _dump(line).encode() + b"\n"


def decode(line: bytes, tick: int, arena: ArenaLook, before: Frame | None) -> Moment:
    """Raises ValueError unless the line is sound, and safe to draw."""
    rows, gone, card_rows, shadows, countdown, clock, ring, happened = _LINE.validate_json(line)
    items = {item.id: item for item in before.items} if before else {}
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
            Shadow(caster, _vec(x, y), radius / SCALE) for caster, x, y, radius in shadows or ()
        ),
        tuple(cards.values()),
        countdown / SCALE,
        math.inf if clock is None else clock / SCALE,
        Ring(_vec(ring[0], ring[1]), ring[2] / SCALE) if ring else None,
    )
    return Moment(frame, [_event(kind, fields) for kind, fields in happened if kind in _KINDS])


def _whole(number: float) -> int:
    return round(number * SCALE)


def _pair(at: Vec) -> tuple[int, int]:
    return round(at.real * SCALE), round(at.imag * SCALE)


def _vec(x: int, y: int) -> Vec:
    return complex(x, y) / SCALE


def _item_row(item: Item) -> _ItemRow:
    entity, look, at, facing, radius, pose, phase, seat, seen, stage, marks, threat, danger = item
    phase = _whole(min(1, max(0, phase)))
    return (
        entity, look, *_pair(at), *_pair(facing), _whole(radius), pose, phase,
        seat, _whole(seen), stage, marks, _whole(min(60, threat)), _whole(danger),
    )  # fmt: skip


def _item(row: _ItemRow) -> Item:
    (
        entity,
        look,
        x,
        y,
        across,
        down,
        radius,
        pose,
        phase,
        seat,
        seen,
        stage,
        marks,
        threat,
        danger,
    ) = row
    return Item(
        entity, look, _vec(x, y), _vec(across, down), radius / SCALE, pose, phase / SCALE,
        seat, seen / SCALE, stage, marks, threat / SCALE, danger / SCALE,
    )  # fmt: skip


def _card_row(card: Card) -> _CardRow:
    meters = {
        name: (max(0, _whole(value)), _whole(full)) for name, (value, full) in card.meters.items()
    }
    return card.seat, card.entity, card.look, meters, card.powerups, card.style, card.out


def _card(row: _CardRow) -> Card:
    seat, entity, look, stored, powerups, style, out = row
    meters = {name: Meter(value / SCALE, full / SCALE) for name, (value, full) in stored.items()}
    needed = {
        "health",
        "spirit",
        *(("dash", "block", "stars") if entity is not None and not out else ()),
    }
    pouch = meters.get("stars", Meter(1, 1)).full
    if not (
        needed <= meters.keys() and meters.keys() & {"lives", "score"} and 1 <= pouch <= _MOST_STARS
    ):
        raise ValueError("a card lacks a meter")
    return Card(seat, entity, look, meters, powerups, style, out)


def _stored(key: str, value: Any) -> object:
    if isinstance(value, Subject):
        return value.entity, value.seat, value.look, *_pair(value.at), *_pair(value.facing)
    if key in ("push", "to"):
        return _pair(value)
    return _whole(value) if key in _REAL_FIELDS else value


def _event(kind: str, stored: dict[str, Any]) -> Event:
    try:
        return _KINDS[kind](**{key: _restored(key, value) for key, value in stored.items()})
    except TypeError:
        raise ValueError(f"a '{kind}' event has the wrong fields") from None


def _restored(key: str, value: object) -> object:
    if key == "who":
        entity, seat, look, x, y, across, down = _SUBJECT.validate_python(value)
        return Subject(entity, seat, look, _vec(x, y), _vec(across, down))
    if key in ("push", "to"):
        return _vec(*_POINT.validate_python(value))
    if key in _REAL_FIELDS:
        return _REAL_FIELDS[key].validate_python(value) / SCALE
    return _WHOLE_FIELDS.get(key, _WORD).validate_python(value)
