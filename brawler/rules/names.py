"""Refuses an id that the rules lack, and says which was likely meant."""

from collections.abc import Collection

from brawler.datafile.problem import printable, suggest
from brawler.protocol.setup import SetupError


def validate_name(kind: str, name: str | None, known: Collection[str]) -> None:
    if name is not None and name not in known:
        raise SetupError(printable(f"There is no {kind} called '{name}'. {suggest(name, known)}"))
