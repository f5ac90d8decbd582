"""Turns a line of a version 1 replay, which is JSON, into one of version 2.

That format never changes, so neither should this. The limits are checked as for any other line.
"""

from typing import Any

from msgspec import json, msgpack

_SCALE = 256
_LONGEST_LINE = 1_000_000
"""JSON does not say how long a list is, so it would all be built before it could be refused."""
_LARGEST_AMOUNT = 2**40 * _SCALE
_COUNTED = ("lives", "score", "gold", "level", "ready")


def upgrade_line(data: bytes) -> bytes:
    """Raises ValueError."""
    if len(data) > _LONGEST_LINE:
        raise ValueError("the line is too long")
    try:
        return msgpack.encode(_line(*json.decode(data)))
    except (TypeError, LookupError, AttributeError, OverflowError) as error:
        raise ValueError(f"the line has the wrong shape: {error}") from error


def _line(*fields: Any) -> dict[str, object]:
    items, gone, cards, shadows, countdown, clock, ring, events, *cooperation = fields
    line = {
        "entities": ([_placed(row, 2) for row in items], gone),
        "cards": ([_card(*row) for row in cards], ()),
        "countdown": countdown,
        "clock": clock,
        "safe_ring": ring and (ring[:2], ring[2]),
        "hud": _hud(*cooperation or ((), None)),
        "events": [
            (kind, {name: _event_field(name, value) for name, value in values.items()})
            for kind, values in events
        ],
    }
    if shadows is not None:
        line["shadows"] = [(caster, (x, y), radius) for caster, x, y, radius in shadows]
    return line


def _placed(row: list[Any], at: int) -> tuple[object, ...]:
    """A place and a facing were four numbers in the row itself."""
    return *row[:at], row[at : at + 2], row[at + 2 : at + 4], *row[at + 4 :]


def _card(*row: Any) -> tuple[object, ...]:
    seat, entity, look, meters, powerups, style, out = row
    counters = [
        (name, *(part // _SCALE for part in meters[name])) for name in _COUNTED if name in meters
    ]
    return seat, entity, look, list(meters.items()), powerups, style, out, counters


def _hud(bosses: Any, siege: Any) -> tuple[object, ...]:
    bars = [("boss", health, name, fire) for name, health, fire in bosses]
    if siege is None:
        return (), bars, (), (0, ""), bool(bars)
    wave, last_wave, by_day, dark, happening, gates, raiders, shrine = siege
    counters = [("day" if by_day else "night", wave, last_wave if wave <= last_wave else 0)]
    if not by_day:
        counters.append(("raiders", raiders, 0))
    omens = [("omen", gate) for gate in gates]
    return counters, [("shrine", shrine), *bars], omens, (dark, happening), True


def _event_field(name: str, value: Any) -> object:
    if name == "who":
        return _placed(value, 3)
    return min(value, _LARGEST_AMOUNT) if name in ("damage", "amount") else value
