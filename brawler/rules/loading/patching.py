"""Lays the `rules` of patches and mutators over the files, as one more layer."""

from collections.abc import Iterable, Iterator

from brawler.datafile.node import Node, merge
from brawler.datafile.problem import DataError, Problem, suggest
from brawler.rules.loading.layers import as_layer
from brawler.rules.loading.schema_check import EXTENDABLE, checked_rules, resolved
from brawler.rules.root import Rules

_FIXED = ("arenas", "terrain", "patches", "mutators")
_MOST_KEPT = 64


def with_rule_changes(rules: Rules, patches: Iterable[str]) -> Rules:
    """A later patch wins. Raises DataError if the result is not sound."""
    names = tuple(name for name in dict.fromkeys(patches) if rules.all_patches[name].rules)
    if not names:
        return rules
    if names not in rules.patched:
        if len(rules.patched) >= _MOST_KEPT:
            rules.patched.clear()
        rules.patched[names] = _rebuilt(rules, names)
    return rules.patched[names]


def _rebuilt(rules: Rules, names: tuple[str, ...]) -> Rules:
    problems: list[Problem] = []
    tree, source, touched = resolved(rules.source, problems), rules.source, set[str]()
    for name in names:
        file = "mutators" if name in rules.mutators else "patches"
        changes = as_layer(tree.at((file, name, "rules")))
        problems.extend(_overreach(changes, tree))
        source, touched = merge(source, changes), touched | changes.branches.keys()
    if not problems:
        sound = {file: getattr(rules, file) for file in Rules.model_fields if file not in touched}
        rules = checked_rules(source, problems, sound)
    if problems:
        raise DataError(problems)
    return rules


def _overreach(changes: Node, tree: Node) -> Iterator[Problem]:
    """What stands in the arena must still make sense when a patch comes or goes."""
    for file, node in changes.branches.items():
        if file in _FIXED:
            yield Problem(node.place, f"a patch cannot change {file}.")
        elif file not in Rules.model_fields:
            hint = suggest(file, (name for name in Rules.model_fields if name not in _FIXED))
            yield Problem(node.place, f"no rules go by the file name '{file}'. {hint}")
        elif file in EXTENDABLE:
            known = tree.at([file]).entries
            for name, entry in node.branches.items():
                if name not in known:
                    cause = f"a patch cannot add '{name}' to {file}. {suggest(name, known)}"
                    yield Problem(entry.place, cause)
                elif entry.value is None:
                    yield Problem(entry.place, f"a patch cannot remove '{name}' from {file}.")
