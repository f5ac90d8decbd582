"""From the bytes of a YAML file, as people save and type it, to a `Node` tree."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from brawler.datafile.folders import shipped
from brawler.datafile.node import Node, snake_case
from brawler.datafile.problem import DataError, Place, Problem, refusal
from brawler.datafile.text import read_text

DEEPEST_NESTING = 32
MOST_VALUES = 20_000

_SHIPPED = shipped("config"), shipped("assets")
_COLON_WITHOUT_SPACE = re.compile(r"^\s*([\w -]+):([^\s:].*)$")
_BARE_COLOUR = re.compile(r":\s+(#[0-9a-fA-F]{6})\b")


def read_yaml(path: Path) -> Node:
    """Raises DataError if the file cannot be read or is not sound YAML."""
    return parse_yaml(read_text(path), str(path), quick=any(map(path.is_relative_to, _SHIPPED)))


@lru_cache(maxsize=128)
def parse_yaml(text: str, file: str, *, quick: bool = False) -> Node:
    """Kept, so that a reload parses only the file that changed.

    The `quick` parser is libyaml, which halves the launch. It reads a few corners as YAML 1.1 does
    and explains faults less well, so it is for the shipped files, until one has a fault.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # It comes with text pasted from the web.
    if quick:
        with suppress(YAMLError):
            return _TreeBuilder(text, file, pure=False).document()
    builder = _TreeBuilder(text, file, pure=True)
    try:
        return builder.document()
    except MarkedYAMLError as error:
        raise builder.syntax_error(error) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise refusal(file, line, "holds a character that is not text.") from None


class _TreeBuilder:
    """Builds from parser events, so that limits apply before any work is wasted."""

    def __init__(self, text: str, file: str, *, pure: bool) -> None:
        self._file = file
        self._lines = text.split("\n")
        self._events: Iterator[events.Event] = YAML(typ="safe", pure=pure).parse(text)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0
        self._problems: list[Problem] = []

    def document(self) -> Node:
        documents = [
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, events.DocumentStartEvent)
        ]
        filled = [node for node in documents if node.value]
        if len(filled) > 1:
            self._problems.append(Problem(filled[1].place, "a second document. Remove the '---'."))
        if self._problems:
            raise DataError(self._problems)
        return filled[0] if filled else Node({}, Place(self._file))

    def syntax_error(self, error: MarkedYAMLError) -> DataError:
        marks = [mark for mark in (error.context_mark, error.problem_mark) if mark]
        last = min(marks[-1].line, len(self._lines) - 1) if marks else 0
        # The parser often trips a line after the slip, so look back for the usual ones.
        for index in range(last, max(last - 3, -1), -1):
            line = self._lines[index].split(" #")[0]
            if "\t" in line:
                return refusal(self._file, index + 1, "a tab. YAML needs spaces instead.")
            if slip := _COLON_WITHOUT_SPACE.match(line):
                cause = f"no space after the colon. Write '{slip[1]}: {slip[2].strip()}'."
                return refusal(self._file, index + 1, cause)
        begun = f" ({error.context}, from line {marks[0].line + 1})" if len(marks) > 1 else ""
        cause = f"{error.problem}{begun}. Check indentation, quotes and brackets."
        return refusal(self._file, last + 1, cause)

    def _node(self, event: events.Event, depth: int) -> Node:
        place = Place(self._file, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise DataError([Problem(place, f"*{event.anchor} has no finished anchor above.")])
            node, values, height = self._anchors[event.anchor]
            self._spend(values, depth + height, place)
            return node
        before, outer_deepest = self._values, self._deepest
        self._deepest = depth
        self._spend(1, depth, place)
        if isinstance(event, events.MappingStartEvent):
            node = Node(self._mapping(depth, inline=bool(event.flow_style)), place)
        elif isinstance(event, events.SequenceStartEvent):
            node = Node([self._node(item, depth + 1) for item in self._children()], place)
        else:
            assert isinstance(event, events.ScalarEvent)
            node = self._scalar(event, place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before, self._deepest - depth
        self._deepest = max(self._deepest, outer_deepest)
        return node

    def _spend(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST_NESTING:
            raise DataError([Problem(place, f"nested more than {DEEPEST_NESTING} deep.")])
        if self._values > MOST_VALUES:
            raise DataError([Problem(place, f"over {MOST_VALUES} values, counting aliases.")])

    def _children(self) -> Iterator[events.Event]:
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            yield event

    @staticmethod
    def _scalar(event: events.ScalarEvent, place: Place) -> Node:
        if not event.style and event.value in ("null", "Null", "NULL", "~"):
            return Node(None, place)
        # A heading whose keys are all commented out must mask nothing.
        return Node(event.value if event.value or event.style else {}, place)

    def _mapping(self, depth: int, *, inline: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self._children():
            place = Place(self._file, event.start_mark.line + 1)
            if not isinstance(event, events.ScalarEvent):
                raise DataError([Problem(place, "a key must be a plain name.")])
            key = snake_case(event.value)
            value = self._node(next(self._events), depth + 1).value
            if key in entries:
                cause = f"'{key}' is already set on line {entries[key].place.line}. Keep one."
            elif value == {} and inline and key.isdigit():
                cause = f"inside braces, ',{key}' starts a new entry. Use a decimal point."
            elif value == {} and (colour := _BARE_COLOUR.search(self._lines[place.line - 1])):
                cause = f'{colour[1]} reads as a comment. Write "{colour[1]}", in quotes.'
            else:
                entries[key] = Node(value, place)
                continue
            self._problems.append(Problem(place, cause))
        return entries
