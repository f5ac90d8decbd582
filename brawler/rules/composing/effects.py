"""The effects from which specials, powerups, hazards and triggers are composed."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)
from pydantic_core import PydanticKnownError

from brawler.datafile.schema import Id, Range, Record, SpeltFreely
from brawler.protocol.units import MOST_SEATS
from brawler.rules.field_types import (
    AbilityId,
    Degrees,
    Factor,
    Fraction,
    GroundId,
    Moment,
    PatchId,
    Points,
    PowerupId,
    Radius,
    Seconds,
    Spirit,
    Statuses,
    StatusId,
    StrikeId,
    ThingId,
    Tiles,
)


class Hit(Record):
    damage: Points = 0
    knockback: Annotated[float, Range(-40, 40, "tiles")] = 0
    """A negative one pulls the victim toward the attacker, and no farther."""
    flinch: Moment = 0
    """Cancels the victim's swing, and keeps it from attacking for this long."""
    statuses: Statuses = {}
    """Given to the victim, each for so many seconds."""
    blockable: bool = True
    non_lethal: bool = False
    """It never takes the last point of health."""


class Blast(Record):
    """Hits everything within reach that no wall shelters, its maker included."""

    radius: Radius
    hit: Hit
    wrecking: Factor = 1
    """Multiplies the damage to things."""
    spares_maker: bool = False
    spares_nobody: bool = False
    """It hits its maker's friends too."""
    length: Annotated[float, Range(0, 12, "tiles")] = 0
    """It is drawn out so far ahead, and knocks its victims aside."""


class Buff(Record):
    """Helps a fighter, and its allies within the radius."""

    radius: Tiles = 0
    allies_only: bool = False
    heal: Points = 0
    spirit: Spirit = 0
    cleanses: bool = False
    """Ends every harmful status."""
    statuses: Statuses = {}


class Spawn(Record):
    thing: ThingId
    count: Annotated[int, Range(1, 80)] = 1
    place: Annotated[Literal["here", "other", "quarter", "edge"], SpeltFreely] = "here"
    """`other` is where the other stands; `quarter` is all over this quarter of the map; `edge` is
    the map's edge, straight behind."""
    spread: Degrees = 0
    """The angle between the first and the last."""
    abreast: Tiles = 0
    """The distance sideways between the first and the last."""
    ahead: Tiles = 0
    scatter: Tiles = 0
    """The radius over which they are strewn."""
    away: bool = False
    """They face away from whoever struck the bearer."""
    on_each: StatusId | None = None
    """They appear on each fighter or monster that has this status, and nowhere else."""
    within: Annotated[float, Range(0, 240, "tiles")] = 240
    """How far `on_each` looks."""


class Become(Record):
    """A thing turns into another where it stands, without ending."""

    thing: ThingId
    away: bool = False
    """It faces away from whoever struck it."""


class Signal(Record):
    """Fires the `signal` triggers of the things on a link, and disturbs its tiles."""

    link: Id | None = None
    """Without one, that of the tile where the effect is."""


class ChangeGround(Record):
    """Works on the tile where the effect is, and those within the radius."""

    to: GroundId | None = None
    disturb: Id | None = None
    """A word that a ground may have in its `becomes`."""
    radius: Annotated[float, Range(0, 12, "tiles")] = 0


class Teleport(Record):
    """Moves a fighter to the nearest free spot, through anything."""

    place: Annotated[Literal["here", "spawn", "behind"], SpeltFreely] = "here"
    """`here` is where the effect is. `spawn` is any of the map's, by chance. `behind` is at the
    other's back."""
    ahead: Annotated[float, Range(-40, 40, "tiles")] = 0


class Swap(Record):
    """A fighter changes places with the other."""

    range: Tiles = 0
    """Where there is no other, it takes the nearest enemy that is this near."""


class ChangeTeam(Record):
    """The other's seat changes team. It does nothing where all fight together."""

    to: Annotated[int, Range(1, MOST_SEATS)] | None = None
    """Without one, it joins the team of whoever caused this."""


class LayPatch(Record):
    """Laid again, it stacks, and its time starts afresh."""

    name: PatchId
    to: Annotated[Literal["fighter", "seat", "everyone"], SpeltFreely] = "fighter"
    """On a `fighter` it lasts for that life, and otherwise for the match."""
    seconds: Seconds = 0
    """Ends it sooner. 0 is no limit."""


class Give(Record):
    """Puts a powerup in a fighter's free hand."""

    powerup: PowerupId | None = None
    """Without one, any that the match rules allow."""


def _a_step(given: object) -> object:
    """A misspelt effect must not pass for the name of a step."""
    keys = Effects.model_fields
    if not isinstance(given, dict) or (
        given
        and not (
            keys.keys() & given
            and all(key in keys or isinstance(value, dict) for key, value in given.items())
        )
    ):
        raise PydanticKnownError("extra_forbidden")
    return given


class Effects(Record):
    """Steps, run in the order in which they are written. Any other key names a step of your own,
    which holds more effects. They are keys, not a list, so that a later file can override one.

    `hit` and `team` act on the other: whoever was hit, or set it off. The rest act on the bearer.
    """

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated["Effects", BeforeValidator(_a_step)]] = Field(
        init=False
    )

    target: Annotated[Literal["self", "other", "owner"], SpeltFreely] | None = None
    """Turns the effects beside it on this one instead."""
    hit: Hit | None = None
    blast: Blast | None = None
    boon: Buff | None = None
    strike: StrikeId | None = None
    """A fighter begins this strike."""
    spawn: Spawn | None = None
    """Puts things into the arena."""
    become: Become | None = None
    signal: Signal | None = None
    ground: ChangeGround | None = None
    teleport: Teleport | None = None
    swap: Swap | None = None
    score: Annotated[int, Range(-999, 999, "points")] | None = None
    """They count in a mode that keeps a score."""
    team: ChangeTeam | None = None
    patch: LayPatch | None = None
    give: Give | None = None
    learn: AbilityId | None = None
    recast: Annotated[Literal["random", "other"], SpeltFreely] | None = None
    """The seat plays another class: any, or the other's."""

    @cached_property
    def steps(self) -> tuple[tuple[str, Any], ...]:
        """Each key with its value. The validator sets it, because only that sees their order."""
        return ()

    def first(self, effect: str) -> Any:
        """The first of this kind at any depth, or None."""
        return self._firsts.get(effect)

    @cached_property
    def _firsts(self) -> dict[str, Any]:
        firsts: dict[str, Any] = {}
        for key, step in reversed(self.steps):
            firsts |= step._firsts if isinstance(step, Effects) else {key: step}
        return firsts

    @model_validator(mode="wrap")
    @classmethod
    def _keep_order(cls, given: Any, check: ModelWrapValidatorHandler[Self]) -> Self:
        effects = check(given)
        if isinstance(given, dict):
            values = dict(effects)
            steps = ((key, values[key]) for key in given if key != "target")
            vars(effects)["steps"] = tuple(step for step in steps if step[1] is not None)
        return effects

    @model_serializer(mode="wrap")
    def _dump_in_order(self, dump: SerializerFunctionWrapHandler) -> Any:
        dumped = dump(self)
        return {key: dumped[key] for key, _ in self.steps} | dumped


class BotHint(Record):
    """When a bot uses something: with its target in this range, and at most this healthy itself."""

    nearest: Tiles = 0
    farthest: Tiles = 40
    health: Fraction = 1
    against: StatusId | None = None
    """An enemy that has this status is worth it at any distance. With it itself, it waits."""
