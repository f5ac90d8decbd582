"""Every problem of a journey that takes too long to look for at each launch."""

from collections.abc import Iterator

from brawler.datafile.node import Node
from brawler.datafile.problem import Problem
from brawler.datafile.validation import problem_at
from brawler.lint.journey.ground import SureGround
from brawler.lint.journey.orders import MOST_STATES, StorySearch
from brawler.modes.journey.rules import JourneyRules
from brawler.rules.journey.regions import Region
from brawler.rules.loading.schema_check import resolved
from brawler.rules.root import Rules

_MOST_TOLD = 12


def journey_problems(rules: Rules) -> Iterator[Problem]:
    tree = resolved(rules.source, [], ("regions", "modes"))
    grounds = {name: SureGround(rules, region) for name, region in rules.regions.items()}
    for name, region in rules.regions.items():
        for path, cause in _misplaced(region, grounds[name]):
            yield problem_at(tree, ("regions", name, *path, "at"), cause)
    search = StorySearch(rules.regions, grounds)
    starts = {it.region: name for name, it in rules.modes.items() if isinstance(it, JourneyRules)}
    for first, mode in starts.items():
        yield from _unfinishable(search, first, tree, mode)


def _misplaced(region: Region, ground: SureGround) -> Iterator[tuple[tuple[str, str], str]]:
    for key in ("shrines", "people", "camps", "finds"):
        for name, site in getattr(region, key).items():
            if site.cell not in ground.clear:
                what = ground.names[site.cell]
                yield (key, name), f"nobody could stand here, on {what} or in a prop."
            elif key == "shrines" and site.cell not in ground.open:
                yield (key, name), "a shrine needs ground that cannot give way."


def _unfinishable(search: StorySearch, region: str, tree: Node, mode: str) -> Iterator[Problem]:
    verdict, path = search.verdict(region), ("modes", mode, "region")
    if not verdict.is_whole:
        cause = (
            f"its story has over {MOST_STATES:,} orders that matter, too many to check. "
            "Let fewer of the flags that lead to the ending be in an 'unless'."
        )
        yield problem_at(tree, path, cause)
    elif verdict.dead_end:
        deeds = "; ".join(verdict.dead_end[-_MOST_TOLD:])
        yield problem_at(tree, path, f"the story cannot be finished if the players: {deeds}.")
    elif verdict.dead_end is not None:
        cause = (
            "the story cannot be finished. Nothing that 'ends' it can be reached without gold, "
            "dashes, skills or ground that can give way."
        )
        yield problem_at(tree, path, cause)
