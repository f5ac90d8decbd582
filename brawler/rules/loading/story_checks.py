"""The names in regions/ must lead somewhere. `brawler check` also tries the story's every order."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from brawler.datafile.node import Node
from brawler.datafile.problem import Problem, suggest
from brawler.datafile.validation import problem_at
from brawler.rules.journey.regions import Region, Site
from brawler.rules.journey.story import Talk
from brawler.rules.maps.arenas import Terrain

Path = tuple[str | int, ...]
Flaws = Iterator[tuple[Path, str]]
_FLAG_KEYS = ("needs", "unless", "until", "changed_by")


def story_problems(files: Mapping[str, Any], tree: Node) -> Iterator[Problem]:
    regions: dict[str, Region] = files["regions"]
    if regions.keys() != tree.entries_at("regions").keys() or "terrain" not in files:
        return  # Every flag of a region that was refused would seem unknown.
    if "village" not in tree.entries_at("modes"):
        return  # That is told once, and not at every defence.
    defences = tree.entries_at("modes", "village", "defences")
    shrines = [name for region in regions.values() for name in region.shrines]
    homes: dict[str, Path] = {}
    for name, region in regions.items():
        for path in _own_flags(region):
            if (home := homes.setdefault(str(path[-1]), (name, *path))) != (name, *path):
                cause = f"this id is also that of {'.'.join(map(str, home))}. Rename one."
                yield problem_at(tree, ("regions", name, *path), cause)
    outcomes = [it for region in regions.values() for _, it in region.outcomes()]
    flags = dict.fromkeys([*homes, *defences, *(flag for it in outcomes for flag in it.sets)])
    for name, region in regions.items():
        for path, cause in (
            *_unknown_flags(region, flags),
            *_unknown_places(region, files["terrain"], shrines, defences),
            *_slips(region),
        ):
            yield problem_at(tree, ("regions", name, *path), cause)


def _own_flags(region: Region) -> Iterator[Path]:
    for key in ("shrines", "camps", "finds"):
        yield from ((key, name) for name in getattr(region, key))
    for name, person in region.people.items():
        yield from (("people", name, "talks", key) for key, it in person.talks.items() if it.once)


def _records(value: object, path: Path = ()) -> Iterator[tuple[Path, BaseModel]]:
    if isinstance(value, BaseModel):
        yield path, value
        for key in value.model_fields_set - {"arena", "then", "at"}:
            yield from _records(getattr(value, key), (*path, key))
    elif isinstance(value, dict | tuple):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _records(each, (*path, step))


def _unknown_flags(region: Region, flags: Collection[str]) -> Flaws:
    for path, record in sorted(_records(region), key=lambda each: str(each[0])):
        for key in _FLAG_KEYS:
            for flag in vars(record).get(key, ()):
                if flag not in flags:
                    yield (*path, key), f"nothing sets the flag '{flag}'. {suggest(flag, flags)}"


def _unknown_places(
    region: Region, terrain: Terrain, shrines: Collection[str], defences: Collection[str]
) -> Flaws:
    legend, drawn = terrain.legend | region.arena.legend, set(region.arena.map)
    links = [tile.link for symbol, tile in legend.items() if tile.link and symbol in drawn]
    for path, outcome in region.outcomes():
        for key, kind, known in (
            ("opens", "link on this map", links),
            ("travel", "shrine", shrines),
            ("defend", "defence in village.yaml", defences),
        ):
            if (name := getattr(outcome, key)) and name not in known:
                yield (*path, key), f"no such {kind} as '{name}'. {suggest(name, known)}"
    for name, quest in region.quests.items():
        for place, step in enumerate(quest.steps):
            if step.at not in region.sites:
                cause = f"this region has no '{step.at}'. {suggest(step.at, region.sites)}"
                yield ("quests", name, "steps", place, "at"), cause


def _slips(region: Region) -> Flaws:
    rows = region.arena.rows
    width = max(map(len, rows))
    for key in ("shrines", "districts", "people", "camps", "finds", "lessons"):
        sites: dict[str, Site] = getattr(region, key)
        for name, site in sites.items():
            if site.at[0] >= width or site.at[1] >= len(rows):
                yield (key, name, "at"), f"is off the map, which is {width} by {len(rows)}."
    for name, person in region.people.items():
        if region.sites[name] is not person or name in region.shrines:
            yield ("people", name), "a shrine, a camp or a find has this id too. Rename one."
        for key, talk in person.talks.items():
            for path, cause in _slips_in_talk(talk):
                yield ("people", name, "talks", key, *path), cause
    for name, camp in region.camps.items():
        if not (camp.champion or any(camp.monsters.values())):
            yield ("camps", name), "needs 'monsters' or a 'champion'."


def _slips_in_talk(talk: Talk) -> Flaws:
    if talk.greets and not talk.once:
        yield ("greets",), "needs 'once: true', or it would never let the party go."
    if talk.replies and all(it.costs or it.needs or it.unless for it in talk.replies):
        yield ("replies",), "needs one that costs nothing and can always be given."
    ends_itself = talk.once or set(talk.then.sets) & set(talk.unless)
    cause = "would pay again and again. Add 'once: true', or set a flag that is in its 'unless'."
    if talk.then.pays and not ends_itself:
        yield ("then",), cause
    for place, reply in enumerate(talk.replies):
        is_last_time = ends_itself or set(reply.then.sets) & {*talk.unless, *reply.unless}
        if reply.then.pays and not is_last_time:
            yield ("replies", place, "then"), cause
