"""From config folders to `Rules`, or to every problem at once."""

from collections.abc import Sequence

from brawler.datafile.folders import ExtraFolders, config_folders, extra_folders
from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, Place, Problem
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.patching import with_rule_changes
from brawler.rules.loading.schema_check import checked_rules
from brawler.rules.root import Rules


def load_rules(config: ExtraFolders = None) -> Rules:
    """The shipped rules, under the user's, under those in `config`. Raises DataError."""
    problems: list[Problem] = []
    return build_rules(load_tree(config, problems), problems)


def shipped_rules() -> Rules:
    problems: list[Problem] = []
    return build_rules(read_layers(config_folders()[:1], problems), problems)


def require_folders(config: ExtraFolders) -> None:
    if missing := [folder for folder in extra_folders(config) if not folder.is_dir()]:
        raise DataError(Problem(Place(str(each)), "there is no such folder.") for each in missing)


def load_tree(config: ExtraFolders, problems: list[Problem]) -> Node:
    require_folders(config)
    return read_layers(config_folders(config), problems)


def build_rules(tree: Node, earlier: Sequence[Problem] = ()) -> Rules:
    """Raises DataError, which includes the `earlier` problems."""
    problems = list(earlier)
    rules = checked_rules(tree, problems)
    for name in () if problems else rules.all_patches:
        try:
            with_rule_changes(rules, [name])
        except DataError as error:
            problems.extend(error.problems)
    if problems:
        raise DataError(problems)
    return rules
