"""The numbers that a class starts from, and the modifiers that anything may lay on them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from brawler.datafile.problem import suggest
from brawler.datafile.schema import Id, Range, Record
from brawler.protocol.portable_math import power
from brawler.rules.field_types import Factor, Fraction, Health, Points, Seconds

MOST_BULK = 4


class Stats(Record):
    health: Health
    armor: Annotated[float, Range(0, 80, "percent of damage removed")]
    move_speed: Annotated[float, Range(0.5, 15, "tiles per second")]
    throw_speed: Annotated[float, Range(0.1, 20, "throws per second")]
    melee_damage: Points
    dash_cooldown: Seconds
    block_cooldown: Seconds
    damage: Annotated[float, Range(0, 1000, "times")] = 1
    """Of every attack. The spirit that a hit earns, and its recoil, do not grow with it."""
    damage_spread: Fraction = 0
    """Each hit is rolled from so much under its damage to so much over."""
    critical_chance: Annotated[float, Range(0, 100, "percent")] = 0
    critical_power: Factor = 2
    fury: Factor = 0
    """The damage that blades and stars gain at no health, in times the usual."""
    armor_bane: Annotated[float, Range(1, 3, "times, for each 10 of the target's armor")] = 1
    """Multiplies the damage of blades and stars."""
    knockback: Factor = 1
    """Of every attack."""
    blade_reach: Annotated[float, Range(0.25, 4, "times")] = 1
    missile_speed: Annotated[float, Range(0.1, 5, "times")] = 1
    homing: Annotated[float, Range(0, 720, "degrees per second")] = 0
    """How fast its missiles bend toward an enemy in sight ahead of them."""
    attack_rate: Annotated[float, Range(0.01, 100, "times")] = 1
    """Of throws. Under 1, it slows the blade too."""
    quick_blade: bool = False
    """An `attack_rate` over 1 quickens the blade too."""
    cuts: bool = True
    """Without it, the melee button does nothing."""
    throws: bool = True
    star_damage: Factor = 1
    extra_stars: Annotated[int, Range(0, 12, "stars")] = 0
    """Fanned out with each throw, at no cost."""
    bounces: Annotated[int, Range(0, 8, "times")] = 0
    """Its stars come off walls and props so often, and then hit anyone."""
    refill_rate: Annotated[float, Range(0, 10, "times as fast to regain stars")] = 1
    toughness: Annotated[float, Range(0.01, 10_000, "times less damage from attacks")] = 1
    frail: bool = False
    """Any hit that can kill does."""
    unflinching: bool = False
    """No blow moves it, or stops it for a moment."""
    own_blasts: Fraction = 1
    """The part of its own blasts that it feels."""
    knockback_taken: Factor = 1
    reeling: Factor = 1
    """How much farther it is knocked as its health runs out, in times what combat.yaml says."""
    slam_damage: Factor = 1
    """Of what it takes when it is knocked into something."""
    grip: Annotated[float, Range(0.01, 100, "times the ground's, up to that of firm ground")] = 1
    """With less, it is slow to start, turn and stop, and a blow slides it farther."""
    guard_arc: Factor = 1
    parry_window: Factor = 1
    mirror: Annotated[float, Range(0, 2, "times as fast")] = 0
    """Above 0, all of its guard sends missiles back, and not only the parry."""
    drain: Annotated[float, Range(0, 100, "percent of full health per second")] = 0
    """It never takes the last point."""
    regeneration: Annotated[float, Range(0, 100, "points per second, in plain sight")] = 0
    spirit_regen: Annotated[float, Range(0, 100, "percent of the spirit meter per second")] = 0
    stealth: Annotated[float, Range(0.1, 10, "times as fast to fade")] = 1
    disarms_traps: bool = False
    powerup_slots: Annotated[int, Range(0, 2)] = 1
    bulk: Annotated[float, Range(1, MOST_BULK, "times the usual radius")] = 1
    """To blades, stars and other fighters. It still fits through any gap."""
    gold: Annotated[float, Range(0, 1000, "times the gold that it earns")] = 1


class Modifier(Record):
    """A stat is (base + every `plus`) × (1 + every `percent`) × every `times`, within its range.

    A number alone is `times`, and true or false alone is `set`.
    """

    plus: Annotated[float, Range(-10_000, 10_000)] = 0
    percent: Annotated[float, Range(-100, 1000, "percent")] = 0
    times: Annotated[float, Range(0, 1000, "times")] = 1
    set: Annotated[float, Range(0, 10_000)] | None = None
    """Takes the place of the base. The last one wins."""


def _known_stat(name: str) -> str:
    if name not in Stats.model_fields:
        raise ValueError(f"no such stat as '{name}'. {suggest(name, Stats.model_fields)}")
    return name


def _in_full(given: object) -> object:
    if not isinstance(given, str):
        return given
    switch = {"true": 1, "false": 0}.get(given.lower())
    return {"times": given} if switch is None else {"set": switch}


Modifiers = dict[
    Annotated[Id, AfterValidator(_known_stat)],
    Annotated[Modifier, BeforeValidator(_in_full, json_schema_input_type=Modifier | float | bool)],
]

_LIMITS = {
    name: next(((it.low, it.high) for it in field.metadata if isinstance(it, Range)), (0, 1))
    for name, field in Stats.model_fields.items()
} | {"health": (1, 1e9), "move_speed": (0, 150)}
"""A modifier can stop a runner, or give a boss more health than any class."""


def modified(
    base: Stats, layers: Iterable[tuple[Modifiers, float]], scaling: Iterable[Mapping[str, float]]
) -> Stats:
    """A layer counts as many times as its number, or in part. `scaling` holds further `times`."""
    sums: dict[str, list[float]] = {}

    def sums_of(stat: str) -> list[float]:
        return sums.setdefault(stat, [getattr(base, stat), 0, 0, 1])

    for modifiers, weight in layers:
        for stat, modifier in modifiers.items():
            start, plus, percent, times = sums_of(stat)
            start = start if modifier.set is None or weight < 1 else modifier.set
            for _ in range(int(weight) if modifier.times != 1 else 0):
                times = min(times * modifier.times, 1e9)
            times *= 1 + (modifier.times - 1) * (weight % 1)
            plus, percent = plus + modifier.plus * weight, percent + modifier.percent * weight
            sums[stat] = [start, plus, percent, times]
    for factors in scaling:
        for stat, factor in factors.items():
            sums_of(stat)[3] *= factor
    values = {stat: _value(stat, *parts) for stat, parts in sums.items()}
    return base.model_copy(update=values) if values else base


def _value(stat: str, start: float, plus: float, percent: float, times: float) -> Any:
    (low, high), kind = _LIMITS[stat], Stats.model_fields[stat].annotation or float
    return kind(min(high, max(low, (start + plus) * max(0, 1 + percent / 100) * times)))


def in_words(modifiers: Modifiers, stacks: int = 1) -> str:
    words = []
    for stat, modifier in modifiers.items():
        name, unit = stat.replace("_", " "), "%" * (stat in ("armor", "critical_chance"))
        parts = {
            f"{modifier.plus * stacks:+g}{unit} {name}": modifier.plus,
            f"{modifier.percent * stacks:+g}% {name}": modifier.percent,
            f"×{power(modifier.times, stacks):.3g} {name}": modifier.times != 1,
            name: modifier.set is not None,
        }
        words += [text for text, counts in parts.items() if counts]
    return ", ".join(words)
