"""The ways in which people mistype YAML, and what to tell them."""

import re
from collections.abc import Sequence

from ruamel.yaml.events import ScalarEvent

Slip = tuple[int, str]
"""The index of a line, and the cause."""

MAP = "map"
_PROSE = ("name", "about", "passive", "elder", "endless_elder", "text")
_COLON_WITHOUT_SPACE = re.compile(r"^\s*([\w -]+):([^\s:].*)$")
_BARE_COLOUR = re.compile(r":\s+(#[0-9a-fA-F]{6})\b")
_MAP_WITHOUT_BAR = re.compile(r"\s*map:\s*", re.IGNORECASE)
_KEY = re.compile(r"\s*[\w -]+:(\s|$)")
_TEXT_WITH_A_SIGN = re.compile(r"\s*[\w -]+: +([@`%*]|[^\s\"'{\[].*: )")
_NEEDS_BAR = "a map's rows need 'map: |', with the bar, or they run together."
_NEEDS_QUOTES = "Put the whole text in quotes."


def behind_syntax_error(lines: Sequence[str], last: int) -> Slip | None:
    """The parser often trips a line after the slip, so this looks back for the usual ones."""
    if lines[last].startswith("```"):
        return last, "a Markdown fence, which came with the pasted text. Remove both ``` lines."
    if bare := in_a_bare_map(lines, last):
        return bare
    for index in range(last, max(last - 3, -1), -1):
        line = lines[index].split(" #")[0][:500]
        if "\t" in line:
            return index, "a tab. YAML needs spaces instead."
        if slip := _COLON_WITHOUT_SPACE.match(line):
            return index, f"no space after the colon. Write '{slip[1]}: {slip[2].strip()}'."
    if _TEXT_WITH_A_SIGN.match(lines[last][:500]):
        return last, f"a second colon, or a sign that YAML reserves. {_NEEDS_QUOTES}"
    return None


def in_a_bare_map(lines: Sequence[str], last: int) -> Slip | None:
    """Whether the nearest key above is `map:` alone."""
    keys = (index for index in range(last, -1, -1) if _KEY.match(_line(lines, index)[:500]))
    index = next(keys, None)
    is_bare = index is not None and _MAP_WITHOUT_BAR.fullmatch(lines[index])
    return (index or 0, _NEEDS_BAR) if is_bare else None


def lost_words(lines: Sequence[str], key: str, index: int, value: ScalarEvent) -> str | None:
    """Sound YAML that would drop a part of what was typed. The key is on the line at `index`."""
    if value.style:
        return None
    if not value.value and (colour := _BARE_COLOUR.search(_line(lines, index)[:500])):
        return f'{colour[1]} reads as a comment. Write "{colour[1]}", in quotes.'
    if key not in _PROSE:
        return None
    if value.tag and value.tag.startswith("!"):
        return f"'{value.tag}' reads as a tag, and would be lost. {_NEEDS_QUOTES}"
    end = value.end_mark
    line = _line(lines, end.line if value.value else index)
    after = line[end.column :] if value.value else line.partition(":")[2]
    if rest := re.match(r" (#\d.*)", after):
        return f"'{rest[1]}' reads as a comment, and would be lost. {_NEEDS_QUOTES}"
    return None


def lost_rows(lines: Sequence[str], index: int, value: ScalarEvent) -> Slip | None:
    """A row that starts with a wall reads as a comment, unless it is indented under `map: |`."""
    if value.style in ("'", '"'):
        return None
    below = _line(lines, index + 1).strip()
    if value.style != "|":
        runs_on = value.end_mark.line > index if value.value else re.fullmatch(r"#\S+", below)
        return (index, _NEEDS_BAR) if runs_on else None
    rows = value.value.rstrip().splitlines()
    index = value.start_mark.line + 1 + len(rows)
    after = _line(lines, index).strip()
    if re.fullmatch(r"#\S+", after) and (not rows or len(after) == len(rows[-1].strip())):
        return index, "this row of the map reads as a comment. Indent it under 'map: |'."
    return None


def _line(lines: Sequence[str], index: int) -> str:
    return lines[index] if index < len(lines) else ""
