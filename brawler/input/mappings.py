"""Gives SDL the mappings in the user's gamecontrollerdb.txt.

SDL can read that file itself, but only as UTF-8, and it passes over a bad line in silence.
"""

import re
from pathlib import Path

from brawler.datafile.problem import DataError, Place, Problem
from brawler.datafile.text import read_text
from brawler.input import sdl

FILE_NAME = "gamecontrollerdb.txt"
MOST_BYTES, MOST_MAPPINGS = 2_000_000, 5_000
_MOST_PROBLEMS = 3

_ID = re.compile(r"[0-9a-f]{32}|xinput|hidapi|default", re.IGNORECASE)
_PLATFORM = re.compile(r",\s*platform:([^,]*)")
_BINDING = re.compile(
    r"[+-]?([abxy]|back|guide|start|touchpad|misc\d|paddle\d|dp(up|down|left|right)"
    r"|(left|right)([xy]|stick|shoulder|trigger)):([+-]?a\d+~?|b\d+|h\d+\.\d+)",
    re.IGNORECASE,
)
_NOT_A_BINDING = re.compile(r"(platform|crc|hint|type|face|sdk[<>]=):.*|[+-]?\w+:|")


def load_mappings(folder: Path) -> list[Problem]:
    """Loads every line that it can, and returns what is wrong with the first few others."""
    if not (folder / FILE_NAME).exists():
        misnamed = sorted(folder.glob("[Gg]ame[Cc]ontroller[Dd][Bb]*"))[:1]
        return [Problem(Place(it.name), f"rename it to {FILE_NAME} to use it.") for it in misnamed]
    try:
        lines = enumerate(map(str.strip, read_text(folder / FILE_NAME, MOST_BYTES).splitlines()), 1)
    except DataError as error:
        return [Problem(Place(FILE_NAME), problem.cause) for problem in error.problems]
    mappings = {number: line for number, line in lines if line and not line.startswith("#")}
    here = sdl.platform()
    ours = [number for number, line in mappings.items() if _is_for(here, line)]
    faults = [(number, _add(mappings[number])) for number in ours[:MOST_MAPPINGS]]
    if len(ours) > MOST_MAPPINGS:
        faults.insert(0, (ours[MOST_MAPPINGS], f"only {MOST_MAPPINGS:,} mappings are read."))
    elif mappings and not ours:
        faults.append((min(mappings), f"no line is for platform:{here}, so none is used."))
    problems = [Problem(Place(FILE_NAME, number), cause) for number, cause in faults if cause]
    if len(problems) > _MOST_PROBLEMS:
        first, *others = problems[_MOST_PROBLEMS - 1 :]
        cause = f"{first.cause} {len(others):,} more lines have faults."
        problems[_MOST_PROBLEMS - 1 :] = [first._replace(cause=cause)]
    return problems


def _is_for(platform: str, line: str) -> bool:
    named = _PLATFORM.search(line)
    return named is None or named[1].strip().lower() == platform.lower()


def _add(line: str) -> str | None:
    """What is wrong with the line, if anything."""
    pad_id, *fields = (field.strip() for field in line.split(","))
    if not _ID.fullmatch(pad_id):
        return "not loaded: a mapping starts with the pad's id, 32 digits from 0 to f."
    parts = [field.replace(" ", "") for field in fields[1:]]
    others = [part for part in parts if not _BINDING.fullmatch(part)]
    if len(others) == len(parts):
        return "not loaded: after the id and the name come buttons, such as a:b0."
    if not sdl.add_mapping(",".join([pad_id, *fields]).rstrip(",") + ","):
        return "not loaded: SDL refuses it."
    unknown = next((part for part in others if not _NOT_A_BINDING.fullmatch(part)), None)
    return unknown and f"loaded without '{unknown[:30]}', which is no button or axis."
