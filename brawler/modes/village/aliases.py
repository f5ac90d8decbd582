"""Where the keys that village.yaml once held are now."""

from brawler.datafile.aliases import Alias

ALIASES = (Alias("village.raiders", "enemies"),)
