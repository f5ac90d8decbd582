"""Lays the `rules` of patches and mutators over the files, as one more layer."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, cast

from brawler.datafile.node import Node, merge
from brawler.datafile.problem import DataError, Place, Problem, suggest
from brawler.protocol.portable_math import total
from brawler.rules.loading.cross_checks import Files, disagreements
from brawler.rules.loading.layers import as_layer
from brawler.rules.loading.schema_check import (
    EXTENDABLE,
    PATCH_FILES,
    Ids,
    catalogues,
    checked_files,
    resolved,
)
from brawler.rules.root import Rules

MOST_CHANGED = 20_000
"""Values in the files that are changed at once, because a match must check them again."""
MOST_CHANGED_IN_ALL = 300_000
"""The same, added up over every patch, because loading checks each."""
_FIXED = ("arenas", "regions", "terrain", "playlists", "presets", *PATCH_FILES)
_FIXED_IN_A_MODE = {"kind", "extends", "arena", "maps", "map", "region"}
_LEAST_COST, _MOST_KEPT = 100, 64
_LIMITS = Place("the round's limits")


def with_rule_changes(rules: Rules, patches: Iterable[str]) -> Rules:
    """A later patch wins. Raises DataError if the result is not sound."""
    names = tuple(name for name in dict.fromkeys(patches) if rules.all_patches[name].rules)
    return _kept(rules, names, lambda: _rebuilt(rules, names))


def _kept(rules: Rules, names: tuple[str, ...], make: Callable[[], Rules]) -> Rules:
    if not names:
        return rules
    if names not in rules.patched:
        if len(rules.patched) >= _MOST_KEPT:
            rules.patched.clear()
        rules.patched[names] = make()
    return rules.patched[names]


def with_limits(rules: Rules, limits: Iterable[tuple[str, float]]) -> Rules:
    """The number at each dotted path is lowered to its limit. Raises DataError if it cannot be."""
    changes, name = Node({}, _LIMITS), []
    for path, limit in limits:
        keys, found = path.split("."), cast(Any, rules)
        for key in keys:
            found = (found if isinstance(found, dict) else getattr(found, "__dict__", {})).get(key)
        if type(found) not in (int, float) or keys[0] in _FIXED:
            raise DataError([Problem(_LIMITS, f"'{path}' is no number that can be lowered.")])
        if limit < found:
            changes = merge(changes, Node.of(limit, _LIMITS).under(keys))
            name.append(f"{path} <= {limit}")
    return _kept(rules, tuple(name), lambda: _overlaid(rules, [changes]))


def check_rule_changes(
    source: Node, tree: Node, files: Files, ids: Ids, problems: list[Problem]
) -> None:
    """Of each patch by itself. `tree` is the `source` resolved, and `files` what is sound in it."""
    room, trials = MOST_CHANGED_IN_ALL, []
    for changes in _rule_changes(tree).values():
        if overreach := list(_overreach(changes, tree)):
            problems.extend(overreach)
            continue
        changed = resolved(merge(source, changes), problems, changes.branches)
        trials.append((changed, changes))
        if (room := room - _LEAST_COST - _size(changed, changes.branches)) < 0:
            cause = (
                "too many patches and mutators change rules. The files that they change come to "
                f"over {MOST_CHANGED_IN_ALL:,} values, counted once for each."
            )
            problems.append(Problem(changes.place, cause))
            return
    for changed, changes in trials:
        _checked(changed, changes, files, ids, problems)


def _rebuilt(rules: Rules, names: tuple[str, ...]) -> Rules:
    problems: list[Problem] = []
    known = _rule_changes(resolved(rules.source, problems, PATCH_FILES), names)
    if problems:
        raise DataError(problems)
    return _overlaid(rules, [known[name] for name in names if name in known])


def _overlaid(rules: Rules, layers: Iterable[Node]) -> Rules:
    problems: list[Problem] = []
    source, changes = rules.source, Node({}, rules.source.place)
    for layer in layers:
        source, changes = merge(source, layer), merge(changes, layer)
    tree = resolved(source, problems, changes.branches)
    files = {name: getattr(rules, name) for name in Rules.model_fields}
    files = _checked(tree, changes, files, catalogues(tree), problems)
    if problems:
        raise DataError(problems)
    return Rules.model_construct(**files).read_from(source)


def _rule_changes(tree: Node, only: Collection[str] | None = None) -> dict[str, Node]:
    return {
        name: as_layer(changes)
        for file in PATCH_FILES
        for name, patch in tree.entries_at(file).items()
        if (only is None or name in only) and (changes := patch.entry("rules"))
        if changes.entries
    }


def _checked(
    tree: Node, changes: Node, files: Files, ids: Ids, problems: list[Problem]
) -> dict[str, Any]:
    """The `files`, with those that are changed read again from the tree."""
    touched = list(changes.branches)
    if _size(tree, touched) > MOST_CHANGED:
        cause = f"the files that this changes are over {MOST_CHANGED:,} values."
        problems.append(Problem(changes.place, cause))
        return {}
    changed = {**files, **checked_files(tree, touched, ids, problems)}
    problems.extend(disagreements(changed, tree))
    return changed


def _size(tree: Node, files: Iterable[str]) -> int:
    return total(tree.branches[file].size() for file in files)


def _overreach(changes: Node, tree: Node) -> Iterator[Problem]:
    """What stands in the arena must still make sense when a patch comes or goes."""
    for file, node in changes.branches.items():
        if file in _FIXED:
            yield Problem(node.place, f"a patch cannot change {file}.")
        elif file not in Rules.model_fields:
            hint = suggest(file, (name for name in Rules.model_fields if name not in _FIXED))
            yield Problem(node.place, f"no rules go by the file name '{file}'. {hint}")
        elif node.value is None:
            yield Problem(node.place, f"a patch cannot remove {file}.")
        elif file in EXTENDABLE:
            known = tree.entries_at(file)
            for name, entry in node.branches.items():
                if name not in known:
                    cause = f"a patch cannot add '{name}' to {file}. {suggest(name, known)}"
                    yield Problem(entry.place, cause)
                elif entry.value is None:
                    yield Problem(entry.place, f"a patch cannot remove '{name}' from {file}.")
                elif file == "modes" and entry.branches.keys() & _FIXED_IN_A_MODE:
                    cause = f"a patch cannot change the kind or the arena of '{name}'."
                    yield Problem(entry.place, cause)
