"""modes.yaml: the ways to win. Each kind of mode brings the schema of its own entries."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BeforeValidator, SerializeAsAny, ValidationInfo

from brawler.datafile.aliases import Alias
from brawler.datafile.problem import suggest
from brawler.datafile.schema import Id, Name, Range, SpeltFreely, one_of
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS
from brawler.rules.composing.traits import Traits
from brawler.rules.field_types import Factor, Few, PatchId, Seconds
from brawler.rules.maps.arenas import Arena, Terrain
from brawler.rules.things import Thing

MatchTime = Annotated[float, Range(1, 3600, "seconds")]


class Option(NamedTuple):
    """One of a mode's keys that the match rules screen offers."""

    key: str
    label: str
    choices: tuple[int, ...]
    unit: str = ""


TIME = Option("time", "Time", (30, 60, 90, 120, 180, 240, 300, 600), "s")


class ModeRules(Traits):
    """Its modifiers and triggers count for every fighter."""

    name: Name
    about: str
    kind: Id = ""
    """The built-in mode that plays it: its own id, or that of the mode that it extends."""
    draws_from: Annotated[Literal["any", "firm", "own"], SpeltFreely] = "any"
    """Besides arenas that name it, a draw brings up any, those with few drops, or none."""
    refuses: Annotated[tuple[Annotated[Id, one_of("mutator")], ...], Few] = ()
    """The mutators that would spoil it."""
    patches: Annotated[tuple[PatchId, ...], Few] = ()
    """Laid on everyone. With a `role`, one counts only for whoever has that."""
    respawn: Seconds | None = None
    """In place of that in match.yaml."""
    bare: bool = False
    """It is played without powerups, charms or mutators."""
    pays_for: Annotated[Literal["kills", "score"], SpeltFreely] = "kills"
    """What earns points in a series, beside winning."""

    options: ClassVar[tuple[Option, ...]] = ()
    cooperative: ClassVar[bool] = False
    """Whether every seat is on one team, against enemies that the mode sends."""
    fewest: ClassVar[int] = 2
    """Fighters, unless it is cooperative."""
    two_teams: ClassVar[bool] = False
    landmarks: ClassVar[tuple[str, ...]] = ()
    """Those that its arena must have."""
    needs_drops: ClassVar[bool] = False
    causes: ClassVar[tuple[str, ...]] = ()
    """Of the deaths that it deals itself."""
    has_own_file: ClassVar[bool] = False
    """Whether the keys that it adds are shipped in a file that is named after it."""
    has_own_maps: ClassVar[bool] = False
    """Whether it is never played in an arena of arenas/."""
    from_setup: ClassVar[tuple[str, ...]] = ()
    """The keys that `for_setup` may change. A reload of the rules leaves them as they are."""
    catalogues: ClassVar[Mapping[str, str]] = {}
    """The keys that hold entries by id, each under the name that `one_of` knows it by."""
    roles: ClassVar[tuple[str, ...]] = ()
    """Those that it gives, for patches to name."""
    aliases: ClassVar[tuple[Alias, ...]] = ()

    @classmethod
    def schema_for(cls, given: object) -> "type[ModeRules]":
        return MODE_SCHEMAS.get(str(given.get("kind")), cls) if isinstance(given, dict) else cls

    @property
    def own_arena(self) -> Arena | None:
        """The one of `own_arenas` that is chosen."""
        return None

    @property
    def own_arenas(self) -> Mapping[str, Arena]:
        """Under its keys `arena` and `maps`. Its key `map` chooses."""
        return {}

    def for_setup(self, setup: MatchSetup) -> Self:
        """As they hold for a match that goes on from a save."""
        return self

    @property
    def seats(self) -> range:
        """How many can play."""
        return range(1 if self.cooperative else self.fewest, MOST_SEATS + 1)

    @property
    def usual_seats(self) -> int:
        """How many bots play it when nobody says."""
        return max(self.seats[0], 4)

    def takes(self, mutator: str) -> bool:
        return not self.bare and mutator not in self.refuses

    def setting(self, option: Option, heads: int) -> float:
        """In a match of so many."""
        return float(getattr(self, option.key))

    def flaws(
        self, terrain: Terrain, things: Mapping[str, Thing]
    ) -> Iterator[tuple[tuple[str, ...], str]]:
        """Where its keys disagree with the other files: the path of each, and the cause.

        `things` lacks any that were refused.
        """
        return iter(())


class TimedRules(ModeRules):
    time: MatchTime
    """Then the leader wins, or where there is none, the arena starts to close in."""

    options: ClassVar[tuple[Option, ...]] = (TIME,)


class TargetRules(TimedRules):
    """Its first option is a target that goes by the head count."""

    for_two: Factor = 1
    for_eight: Factor = 1
    """The target is for four players. These multiply it, and other head counts lie between."""

    def setting(self, option: Option, heads: int) -> float:
        return self.target_for(heads) if option == self.options[0] else getattr(self, option.key)

    def target_for(self, heads: int) -> int:
        fewer, more = max(0, 4 - heads) / 2, max(0, heads - 4) / 4
        factor = 1 + (self.for_two - 1) * fewer + (self.for_eight - 1) * more
        return max(1, round(float(getattr(self, self.options[0].key)) * factor))


PRACTICE = "practice"
PRACTICE_RULES = ModeRules.model_construct(name="Dojo", about="", kind=PRACTICE)
"""The dojo's mode is not in modes.yaml, because nobody can win it."""

MODE_SCHEMAS: dict[str, type[ModeRules]] = {}
"""By kind. `brawler.modes` fills it."""


def _by_kind(given: Any, info: ValidationInfo) -> Any:
    if not isinstance(given, dict):
        return given
    if (schema := ModeRules.schema_for(given)) is ModeRules:
        hint = suggest(str(given.get("kind", "")), MODE_SCHEMAS)
        raise ValueError(f"its 'kind' is no built-in mode. {hint}")
    own = {name: given.get(key, ()) for name, key in schema.catalogues.items()}
    return schema.model_validate(given, context={**(info.context or {}), **own})


AnyModeRules = Annotated[SerializeAsAny[ModeRules], BeforeValidator(_by_kind)]
