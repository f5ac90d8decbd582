"""From a merged tree to `Rules`, or to every problem at once."""

from collections.abc import Sequence

from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, Problem
from brawler.rules.loading.cross_checks import (
    contradictions,
    disagreements,
    lost_modes,
    map_problems,
    named_twice,
    playlist_problems,
)
from brawler.rules.loading.lost_mutators import without_lost_mutators
from brawler.rules.loading.patching import check_rule_changes, with_rule_changes
from brawler.rules.loading.schema_check import catalogues, checked_files, resolved
from brawler.rules.loading.story_checks import story_problems
from brawler.rules.root import Rules


def build_rules(source: Node, earlier: Sequence[Problem] = ()) -> Rules:
    """Raises DataError, which includes the `earlier` problems."""
    problems, source = list(earlier), without_lost_mutators(source)
    tree = resolved(source, problems)
    ids = catalogues(tree)
    files = checked_files(tree, Rules.model_fields, ids, problems)
    problems += named_twice(tree)
    problems += lost_modes(source)
    problems += map_problems(files, tree, ids)
    problems += disagreements(files, tree)
    problems += story_problems(files, tree)
    problems += playlist_problems(files, tree)
    problems += contradictions(files, tree)
    check_rule_changes(source, tree, files, ids, problems)
    if problems:
        raise DataError(problems)
    rules = Rules.model_construct(**files).read_from(source)
    # Those that are on must go together, with and without the ones that a party leaves out.
    switched_on = [name for name in rules.mutators if rules.match.mutators[name]]
    with_rule_changes(rules, switched_on)
    with_rule_changes(rules, (it for it in switched_on if not rules.mutators[it].versus_only))
    return rules
