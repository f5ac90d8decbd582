"""`brawler check`"""

from brawler.cli.options import ConfigDir
from brawler.rules.loading.loader import load_rules


def check(config: ConfigDir = None) -> None:
    """Validate the rules, and report every problem at once."""
    rules = load_rules(config)
    classes, powerups, arenas = len(rules.classes), len(rules.powerups), len(rules.arenas)
    print(f"The rules are sound (classes: {classes}, powerups: {powerups}, arenas: {arenas}).")
