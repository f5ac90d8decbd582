"""What is wrong with a data file, in words that its author can act on."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_PROBLEMS = 1000
_MOST_NAMES_LISTED = 12
_LONGEST_WORD, _LONGEST_CAUSE = 100, 600
_NEAR_ENOUGH = 60


class Place(NamedTuple):
    file: str
    line: int = 1
    keys: tuple[str, ...] = ()
    """The keys that the value was written under, which may since have moved."""


class Problem(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        return printable(f"{self.place.file}:{self.place.line}: {self.cause}")


class DataError(Exception):
    """One or more data files are unusable. `problems` holds what was found, in order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        # A fault in an entry is met again in each entry that extends it.
        found = sorted({Problem(place, _shortened(cause)) for place, cause in problems})
        if len(found) > MOST_PROBLEMS:
            more = "there are more problems. Fix those above, and check again."
            found[MOST_PROBLEMS:] = [Problem(found[MOST_PROBLEMS].place, more)]
        self.problems = tuple(found)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(file: str, line: int, cause: str) -> DataError:
    return DataError([Problem(Place(file, line), cause)])


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The one that was likely meant, if any is near enough."""
    from rapidfuzz import fuzz, process  # A launch with sound files should not wait for it.

    found = process.extractOne(
        name[:_LONGEST_WORD], list(known), scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH
    )
    return found[0] if found else None


def suggest(name: str, known: Iterable[str], but: str | None = None) -> str:
    """A sentence that leads from a wrong name to a right one."""
    names = list(known)
    if but in names:
        names.remove(but)
    if meant := nearest(name, names):
        return f"Did you mean '{meant}'?"
    if not names:
        return "There are none to choose from."
    more = ", ..." if len(names) > _MOST_NAMES_LISTED else "."
    return f"Choose from: {', '.join(names[:_MOST_NAMES_LISTED])}{more}"


def _shortened(cause: str) -> str:
    """It may quote a value of any length, and its advice comes last."""
    half = _LONGEST_CAUSE // 2
    return cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:half]}...{cause[-half:]}"
