"""Checks a merged tree of files against the schemas, with every id that they name."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, get_origin

from cachetools import LRUCache
from pydantic import create_model

from brawler.datafile.aliases import old_keys_in
from brawler.datafile.extends import resolve_extends
from brawler.datafile.node import Node
from brawler.datafile.problem import MOST_PROBLEMS, DataError, Problem, suggest
from brawler.datafile.schema import Record
from brawler.datafile.validation import problem_at, validate
from brawler.rules.composing.patches import LAST, LEADER
from brawler.rules.loading.aliases import aliases
from brawler.rules.match import RANDOM
from brawler.rules.modes import MODE_SCHEMAS, PRACTICE
from brawler.rules.playlists import NO_PLAYLIST
from brawler.rules.root import Rules

_NEWER_THING_FILES = (
    *("journey_things", "mutator_things", "mode_things"),
    *("item_things", "charm_things", "mechanisms"),
)
THING_FILES = (*_NEWER_THING_FILES, "gear", "hazards", "props", "village_things")
PATCH_FILES = ("charms", "patches", "mutators")
GIVING_WAY = (*_NEWER_THING_FILES, "charms")
"""These are newer than some mods, so an entry gives way to its namesake in another file."""
EXTENDABLE = (
    *("classes", "champions", "strikes", "statuses", "powerups", "abilities"),
    *("arenas", "regions", "bots", "enemies", "modes", "playlists", "presets"),
    *THING_FILES,
    *PATCH_FILES,
)
_NEVER_EMPTY = ("classes", "arenas", "bots")
_MOST_PARTS_KEPT = 2000

Ids = Mapping[str, Collection[str]]


def resolved(tree: Node, problems: list[Problem], only: Collection[str] | None = None) -> Node:
    """With all that the files imply spelt out."""
    files = tree.entries
    for name in [name for name in files if only is None or name in only]:
        files[name] = _with_implied_keys(name, tree)
        if name in EXTENDABLE:
            files[name] = resolve_extends(files[name], problems)
    return Node(files, tree.place)


def catalogues(tree: Node) -> Ids:
    def ids(*files: str, also: Iterable[str] = ()) -> dict[str, None]:
        names = [name for file in files for name in tree.entries_at(*file.split("."))]
        return dict.fromkeys([*names, *also])

    roles = (role for mode in MODE_SCHEMAS.values() for role in mode.roles)
    return {
        "ability": ids("abilities"),
        "arena": ids("arenas", also=[RANDOM]),
        "enemy": ids("enemies"),
        "fighter": ids("classes", "champions", also=[RANDOM]),
        "ground": ids("terrain.grounds"),
        "mode": ids("modes"),
        "mutator": ids("mutators"),
        "patch": ids(*PATCH_FILES),
        "playlist": ids("playlists", also=[NO_PLAYLIST]),
        "powerup": ids("powerups"),
        "region": ids("regions"),
        "role": ids(also=[LEADER, LAST, *roles]),
        "status": ids("statuses"),
        "strike": ids("strikes"),
        "thing": ids(*THING_FILES),
    }


def checked_files(
    tree: Node, names: Iterable[str], ids: Ids, problems: list[Problem]
) -> dict[str, Any]:
    """The sound files and entries of a `resolved` tree. Why the rest are not joins `problems`."""
    files: dict[str, Any] = {}
    sound = _sound_parts(tuple((kind, *known) for kind, known in ids.items()))

    def checked(path: tuple[str, ...], part: Node) -> dict[str, Any]:
        if len(problems) > MOST_PROBLEMS:
            raise DataError(problems)
        if not (found := sound.get(key := (path, part.content()))):
            found = sound[key] = _validated(tree, path, part, ids, problems)
        return found

    for file in names:
        node = tree.entry(file)
        if is_catalogue := get_origin(Rules.model_fields[file].annotation) is dict:
            files[file] = {}
        if node is None:
            problems.append(problem_at(tree, [file], "is missing. Add it."))
        elif not (is_catalogue and isinstance(node.value, dict)):
            files |= checked((file,), node)
        elif not node.entries and file in _NEVER_EMPTY:
            problems.append(problem_at(tree, [file], "needs at least one entry."))
        else:
            for name, entry in node.entries.items():
                if cause := _misnamed(file, name, entry):
                    problems.append(problem_at(tree, (file, name), cause))
                elif "extends" not in entry.entries:  # Or that has been reported.
                    files[file] |= checked((file, name), entry).get(file, {})
    return files


@lru_cache(maxsize=4)
def _sound_parts(ids: Hashable) -> LRUCache[Hashable, dict[str, Any]]:
    """Kept, because a press in a menu or a mutator changes one entry of five hundred."""
    return LRUCache(_MOST_PARTS_KEPT)


def _validated(
    tree: Node, path: tuple[str, ...], part: Node, ids: Ids, problems: list[Problem]
) -> dict[str, Any]:
    try:
        files = validate(tree, _any_files(), ids, part.under(path), _old_keys_in)
    except DataError as error:
        problems.extend(error.problems)
        return {}
    return {path[0]: getattr(files, path[0])}


@cache
def _any_files() -> type[Record]:
    """`Rules` with every file optional, so that one validator can take an entry at a time."""
    fields: dict[str, Any] = {key: (it.annotation, None) for key, it in Rules.model_fields.items()}
    return create_model("AnyFiles", __base__=Record, **fields)


def _old_keys_in(path: tuple[str, ...]) -> list[str]:
    return old_keys_in(path, aliases())


def _misnamed(file: str, name: str, entry: Node) -> str | None:
    if not name.strip() or not name.isprintable():
        return "an id needs letters that can be shown. Rename it."
    if file in ("modes", "mutators") and "." in name:  # A menu's choice is a dotted path.
        return "this id cannot hold a full stop. Rename it."
    if (file, name) in (("modes", PRACTICE), ("playlists", NO_PLAYLIST)):
        return f"the game keeps the id '{name}' for itself. Rename it."
    if file == "modes" and entry.branches and not entry.entries.keys() & {"kind", "extends"}:
        hint = suggest(name, MODE_SCHEMAS)
        return f"a new mode needs 'extends', with the mode that it varies. {hint}"
    return None


def _with_implied_keys(file: str, tree: Node) -> Node:
    """A built-in mode is its own kind. What a menu lists goes by its id until it is named."""
    node = tree.branches[file]
    if file == "match" and isinstance(node.value, dict):
        off = {"mutators": dict.fromkeys(tree.entries_at("mutators"), False)}
        return _filled(node, off)
    if file not in ("modes", "playlists", "presets", *PATCH_FILES) or not isinstance(
        node.value, dict
    ):
        return node
    implied: dict[str, object] = {
        name: {"kind": name}
        if file == "modes" and name in MODE_SCHEMAS
        else {"name": name.replace("_", " ").capitalize()[:40]}
        for name in node.entries
    }
    return _filled(node, implied)


def _filled(node: Node, implied: Mapping[str, object]) -> Node:
    """Only where nothing is written."""
    if not isinstance(node.value, dict):
        return node
    branches = dict(node.value)
    for key, value in implied.items():
        if key not in branches or branches[key].value is None:
            branches[key] = Node.of(value, node.place)
        elif isinstance(value, dict):
            branches[key] = _filled(branches[key], value)
    return Node(branches, node.place)
