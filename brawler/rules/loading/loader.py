"""From config folders to `Rules`."""

from brawler.datafile.folders import ExtraFolders, config_folders, extra_folders
from brawler.datafile.node import Node
from brawler.datafile.problem import DataError, Place, Problem
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.mod_check import mod_folders
from brawler.rules.root import Rules


def load_rules(config: ExtraFolders = None) -> Rules:
    """The shipped rules, under mods', the user's and those in `config`. Raises DataError."""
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
    return read_layers(config_folders(config, mod_folders()), problems)
