"""`brawler check`"""

from brawler.cli.graphics import require_pygame_ce
from brawler.cli.options import ConfigDir
from brawler.datafile.assets import Assets
from brawler.datafile.folders import asset_folders
from brawler.datafile.problem import DataError, Problem
from brawler.lint.journey.check import journey_problems
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.loader import load_tree
from brawler.rules.loading.mod_check import checked_mods, mod_folders


def check(config: ConfigDir = None) -> None:
    """Validate the rules, the art and the sound, and report every problem at once."""
    problems: list[Problem] = []
    tree = load_tree(config, problems)
    require_pygame_ce()
    from brawler.lint.asset_check import check_files, check_names

    assets = Assets(asset_folders(config, mod_folders()))
    set_aside = [problem for mod in checked_mods() if mod.is_on for problem in mod.problems]
    check_files(assets)
    check_names(assets, tree)
    try:
        rules = build_rules(tree, problems)
    except DataError as error:
        raise DataError([*error.problems, *set_aside, *assets.problems]) from None
    if problems := [*journey_problems(rules), *set_aside, *assets.problems]:
        raise DataError(problems)
    classes, powerups, arenas = len(rules.classes), len(rules.powerups), len(rules.arenas)
    print(f"The rules are sound (classes: {classes}, powerups: {powerups}, arenas: {arenas}).")
    print(f"So are the art and the sound (files: {len(assets.files)}).")
