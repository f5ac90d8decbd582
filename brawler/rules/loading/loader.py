"""From config folders to `Rules`, or to every problem at once."""

from collections.abc import Sequence

from brawler.datafile.folders import ExtraFolders, config_folders, extra_folders
from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, Place, Problem
from brawler.rules.loading.cross_checks import (
    contradictions,
    disagreements,
    lost_modes,
    map_problems,
    named_twice,
    playlist_problems,
)
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.lost_mutators import without_lost_mutators
from brawler.rules.loading.patching import check_rule_changes, with_rule_changes
from brawler.rules.loading.schema_check import catalogues, checked_files, resolved
from brawler.rules.loading.story_checks import story_problems
from brawler.rules.root import Rules


def load_rules(config: ExtraFolders = None) -> Rules:
    """The shipped rules, under the user's, under those in `config`. Raises DataError."""
    problems: list[Problem] = []
    return build_rules(load_tree(config, problems), problems)


def shipped_rules() -> Rules:
    problems: list[Problem] = []
    return build_rules(read_layers(config_folders()[:1], problems), problems)


def require_folders(config: ExtraFolders) -> None:
    problems = []
    for folder in extra_folders(config):
        try:
            next(folder.iterdir(), None)
            continue
        except NotADirectoryError:
            cause = "is a file. Name the folder that holds it."
        except (FileNotFoundError, ValueError):
            cause = "there is no such folder."
        except OSError as error:
            cause = f"cannot be read: {error.strerror}."
        problems.append(Problem(Place(str(folder)), cause))
    if problems:
        raise DataError(problems)


def load_tree(config: ExtraFolders, problems: list[Problem]) -> Node:
    require_folders(config)
    return read_layers(config_folders(config), problems)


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
