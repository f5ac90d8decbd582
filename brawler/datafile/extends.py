"""`extends: other` starts an entry from another."""

from brawler.datafile.node import Node, merge, snake_case
from brawler.datafile.problem import Problem, suggest

LONGEST_ANCESTRY = 32
MOST_INHERITED = 200_000
"""Values, in all the entries of one catalogue that extend another."""


def resolve_extends(catalogue: Node, problems: list[Problem]) -> Node:
    """An entry that cannot be filled keeps its `extends`, and the cause joins `problems`."""
    if not isinstance(catalogue.value, dict):
        return catalogue
    entries = catalogue.entries
    links = {name: link for name, it in entries.items() if (link := it.entry("extends"))}
    parents = {name: snake_case(str(link.plain())) for name, link in links.items()}
    room = MOST_INHERITED
    unfilled = set(links)
    for name in links:
        ancestry = [name]
        if cause := _trace(ancestry, parents, entries):
            problems.append(Problem(links[ancestry[-1]].place, cause))
            continue
        for heir in (each for each in reversed(ancestry) if each in unfilled):
            own = {key: it for key, it in entries[heir].branches.items() if key != "extends"}
            entries[heir] = merge(entries[parents[heir]], Node(own, entries[heir].place))
            unfilled.remove(heir)
            room -= entries[heir].size()
        if room < 0:
            cause = f"with all that they extend, these entries are over {MOST_INHERITED:,} values."
            problems.append(Problem(links[name].place, cause))
            break
    return Node(entries, catalogue.place)


def _trace(ancestry: list[str], parents: dict[str, str], entries: dict[str, Node]) -> str | None:
    """Lengthens `ancestry` to the entry that extends nothing, or says why it cannot."""
    while (parent := parents.get(ancestry[-1])) is not None:
        if parent not in entries:
            hint = suggest(parent, entries, but=ancestry[-1])
            return f"there is no '{parent}' to extend. {hint}"
        if parent in ancestry:
            return f"'extends' goes in a circle: {' > '.join((*ancestry, parent))}."
        if len(ancestry) > LONGEST_ANCESTRY:
            return f"'extends' is chained more than {LONGEST_ANCESTRY} deep."
        ancestry.append(parent)
    return None
