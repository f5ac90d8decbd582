"""What is wrong with a data file, in words that its author can act on."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

_MOST_NAMES_LISTED = 12


class Place(NamedTuple):
    file: str
    line: int = 1


class Problem(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        return printable(f"{self.place.file}:{self.place.line}: {self.cause}")


class DataError(Exception):
    """One or more data files are unusable. `problems` holds everything that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        # A fault in an entry is met again in each entry that extends it.
        self.problems = tuple(sorted(dict.fromkeys(problems)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(file: str, line: int, cause: str) -> DataError:
    return DataError([Problem(Place(file, line), cause)])


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that leads from a wrong name to a right one."""
    names = list(known)
    if nearest := get_close_matches(name, names, n=1):
        return f"Did you mean '{nearest[0]}'?"
    if not names:
        return "There are none to choose from."
    more = ", ..." if len(names) > _MOST_NAMES_LISTED else "."
    return f"Choose from: {', '.join(names[:_MOST_NAMES_LISTED])}{more}"
