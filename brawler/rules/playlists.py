"""playlists.yaml: what a series plays, and how it is won."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from brawler.datafile.problem import suggest
from brawler.datafile.schema import Id, Name, Range, Record, one_of
from brawler.rules.field_types import Few, Fraction
from brawler.rules.modes import MatchTime, ModeRules

NO_PLAYLIST = "none"

ModeId = Annotated[Id, one_of("mode")]
ArenaId = Annotated[Id, one_of("arena")]
MutatorIds = Annotated[tuple[Annotated[Id, one_of("mutator")], ...], Few]
Flaw = tuple[tuple[str, ...], str]


class SetRound(Record):
    mode: ModeId
    arena: ArenaId = "random"
    mutators: MutatorIds = ()


class Playlist(Record):
    name: Name
    about: str = ""
    target: Annotated[int, Range(1, 999, "points")] = 30
    """The last of them must come from winning a round at match point."""
    win: Annotated[int, Range(1, 99, "points for a round")] = 3
    kill: Annotated[int, Range(0, 99, "points")] = 1
    most_kills: Annotated[int, Range(1, 99, "that count in one round")] = 3
    most_rounds: Annotated[int, Range(1, 99)] = 30
    """After so many, whoever leads has won."""
    opening: Annotated[tuple[SetRound, ...], Few] = ()
    """These rounds come first, in order. The rest are drawn."""
    modes: Annotated[tuple[ModeId, ...], Few] = ()
    """To draw from. Without any, every mode in which players fight one another."""
    arenas: Annotated[tuple[ArenaId, ...], Few] = ()
    """To draw from, with those that suit the round first. Without any, all."""
    mutators: MutatorIds = ()
    """For the roulette. Without any, all."""
    roulette: Fraction = 0
    """The chance that a drawn round has a mutator."""
    generated: Fraction = 0
    """The chance that a drawn round is in a newly generated arena, if its mode takes any."""
    vote: bool = True
    """Whether players choose between two next rounds."""
    draft_every: Annotated[int, Range(0, 9, "rounds; 0 is never")] = 0
    """How often those who trail draft a charm."""
    points_a_charm: Annotated[int, Range(1, 999, "points behind the leader")] = 10
    """For each so many, or part of them, a player may draft one charm more than the leader has."""
    for_the_last: Annotated[int, Range(0, 8, "charms")] = 0
    """So many more again for whoever is last, among three or more."""
    most_charms: Annotated[int, Range(1, 64, "for one player")] = 8
    longest: MatchTime = 45
    """No mode's `time` is longer."""
    at_most: dict[ModeId, dict[Id, Annotated[float, Range(0, 3600)]]] = {}
    """Lowers other keys of a mode and of its variants, as in `{first_to: {kills: 3}}`."""

    def flaws(self, modes: Mapping[str, ModeRules]) -> Iterator[Flaw]:
        """Where it disagrees with modes.yaml. `modes` lacks any that were refused."""
        named = {"modes": self.modes, "opening": [each.mode for each in self.opening]}
        for key, names in named.items():
            for name in names:
                if name in modes and modes[name].cooperative:
                    yield (key,), f"in '{name}' everyone is on one side, so it cannot be scored."
        for name, limits in self.at_most.items():
            for key, limit in limits.items() if name in modes else ():
                if cause := _unfit(modes[name], key, limit):
                    yield ("at_most", name, key), cause


def numbers_of(mode: ModeRules) -> dict[str, float]:
    return {key: value for key, value in mode if type(value) in (int, float)}


def _unfit(mode: ModeRules, key: str, limit: float) -> str | None:
    if key not in (numbers := numbers_of(mode)):
        return f"that mode has no number called '{key}'. {suggest(key, numbers)}"
    try:
        type(mode).__pydantic_validator__.validate_assignment(mode.model_copy(), key, limit)
    except ValueError:
        return f"{limit:g} is not a value that this mode's '{key}' can have."
    return None
