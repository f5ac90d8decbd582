"""What classes, statuses, powerups, things, grounds, modes and patches can all do to a bearer."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from brawler.datafile.schema import Id, Range, Record, SpeltFreely
from brawler.rules.composing.effects import Effects
from brawler.rules.composing.stats import Modifiers
from brawler.rules.field_types import Factor, Fraction, Points, Seconds, Statuses, StatusId

TriggerEvent = Literal[
    "start", "end", "spawn", "timer", "use", "swing", "throw", "dash", "landing",
    "star_spent", "pickup", "block", "parry", "absorb", "clash", "hit", "hurt", "slam",
    "kill", "last_breath", "fall", "death", "signal",
]  # fmt: skip
_ABOUT_A_BLOW = ("hit", "hurt")
_ABOUT_A_GUARD = ("block", "parry")
_REPRIEVES = ("last_breath", "fall")


class Condition(Record):
    """All of it must hold."""

    chance: Fraction = 1
    health_at_most: Fraction = 1
    """Of the bearer's full health."""
    in_sight: bool = False
    """The bearer is not hiding, so the effects cannot give it away."""
    still_for: Seconds = 0
    """The bearer is a fighter who has stood so long, doing nothing."""
    has: StatusId | None = None
    other_has: StatusId | None = None
    attack: Annotated[Literal["any", "melee", "missile", "blast", "touch"], SpeltFreely] = "any"
    """For `hit`, `hurt`, `block` and `parry`."""
    damage_above: Points | None = None
    from_behind: bool | None = None
    """Whether the blow comes at the victim's back."""
    returned: bool | None = None
    """Whether it is a missile that a guard has sent back."""
    in_a_row: Annotated[int, Range(2, 20, "hits")] | None = None
    """On every so-manyth hit of blade or star. With `attack: melee`, only cuts are counted."""


class BlowChange(Record):
    """What a `hit` or `hurt` trigger makes of the blow, before armor."""

    power: Factor = 1
    statuses: Statuses = {}
    lethal: bool = False
    """On `hurt`: if it can kill, it does."""


class Trigger(Record):
    event: Annotated[TriggerEvent, SpeltFreely]
    """`start` and `end` are when the bearer gains and loses whatever holds the trigger."""
    condition: Condition = Condition()
    effects: Effects = Effects()
    blow: BlowChange | None = None
    every: Seconds = 0
    """For a `timer`. 0 is never."""
    shown: bool = False
    """It brings the cue and the sound `triggered.ID`, by the id of whatever holds it."""
    cooldown: Seconds = 0
    """It is divided by the stacks of its patch. Without one, it fires once for each stack."""

    @model_validator(mode="after")
    def _fits_its_event(self) -> Self:
        condition = self.condition
        by_kind = condition.attack != "any" and self.event not in _ABOUT_A_GUARD
        asks = by_kind or condition.damage_above is not None
        if (self.blow or asks) and self.event not in _ABOUT_A_BLOW:
            raise ValueError("'blow', 'attack' and 'damage_above' need the event hit or hurt.")
        asks_its_way = condition.from_behind is not None or condition.returned is not None
        if asks_its_way and self.event not in _ABOUT_A_BLOW:
            raise ValueError("'from_behind' and 'returned' need the event hit or hurt.")
        if self.blow and self.blow.lethal and self.event != "hurt":
            raise ValueError("'lethal' needs the event hurt.")
        if condition.in_a_row and self.event != "hit":
            raise ValueError("'in_a_row' needs the event hit.")
        if self.event == "timer" and "every" not in self.model_fields_set:
            raise ValueError("a timer needs 'every', in seconds.")
        if self.event in _REPRIEVES and not self.cooldown:
            raise ValueError(f"'{self.event}' needs a 'cooldown', or its bearer would never die.")
        if self.every and self.event != "timer":
            raise ValueError("'every' needs the event timer.")
        return self


class Traits(Record):
    modifiers: Modifiers = {}
    """By stat."""
    triggers: dict[Id, Trigger] = {}
    """By names of your choosing, so that a later file can change or remove one."""

    @property
    def has_traits(self) -> bool:
        return bool(self.modifiers or self.triggers)
