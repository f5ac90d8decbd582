"""An event, to and from its kind and its fields."""

from typing import Any

from pydantic import TypeAdapter

from brawler.protocol import events
from brawler.protocol.events import EntityRef, Event
from brawler.storage.replays.fields import (
    SCALE,
    Amount,
    Id,
    Place,
    Reach,
    SeatNumber,
    Tint,
    Way,
    Word,
    checker,
    pair,
    vec,
    whole,
)

_SubjectRow = tuple[Id, SeatNumber | None, Word, Place, Place, Way, Way]
_KINDS = {
    each.kind: each
    for each in vars(events).values()
    if isinstance(each, type) and issubclass(each, Event) and each is not Event
}
_WORD, _SUBJECT, _POINT = (
    checker(Word),
    checker(_SubjectRow),
    checker(tuple[Place, Place]),
)
_REAL_FIELDS: dict[str, TypeAdapter[int]] = {
    "damage": checker(Amount),
    "amount": checker(Amount),
    "reach": checker(Reach),
}
_WHOLE_FIELDS: dict[str, TypeAdapter[Any]] = {
    "number": checker(Id),
    "colour": checker(Tint),
    "stage": checker(Id),
    "by_seat": checker(SeatNumber | None),
    "winners": checker(tuple[SeatNumber, ...]),
}


def event_row(event: Event) -> tuple[str, dict[str, object]]:
    return event.kind, {key: _stored(key, value) for key, value in vars(event).items()}


def events_of(rows: list[tuple[str, dict[str, Any]]]) -> list[Event]:
    """Kinds from a later version are passed over. Raises ValueError."""
    return [_event(kind, fields) for kind, fields in rows if kind in _KINDS]


def _stored(key: str, value: Any) -> object:
    if isinstance(value, EntityRef):
        return value.entity, value.seat, value.look, *pair(value.at), *pair(value.facing)
    if key in ("push", "to"):
        return pair(value)
    return whole(value) if key in _REAL_FIELDS else value


def _event(kind: str, stored: dict[str, Any]) -> Event:
    try:
        return _KINDS[kind](**{key: _restored(key, value) for key, value in stored.items()})
    except TypeError:
        raise ValueError(f"a '{kind}' event has the wrong fields") from None


def _restored(key: str, value: object) -> object:
    if key == "who":
        entity, seat, look, x, y, across, down = _SUBJECT.validate_python(value)
        return EntityRef(entity, seat, look, vec(x, y), vec(across, down))
    if key in ("push", "to"):
        return vec(*_POINT.validate_python(value))
    if key in _REAL_FIELDS:
        return _REAL_FIELDS[key].validate_python(value) / SCALE
    return _WHOLE_FIELDS.get(key, _WORD).validate_python(value)
