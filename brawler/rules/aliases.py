"""The keys that have moved since a release, and where they are now."""

from brawler.datafile.aliases import Alias
from brawler.rules.modes import MODE_SCHEMAS

_ALIASES: tuple[Alias, ...] = ()


def aliases() -> tuple[Alias, ...]:
    """In the order in which they are followed."""
    return (*(alias for mode in MODE_SCHEMAS.values() for alias in mode.aliases), *_ALIASES)
