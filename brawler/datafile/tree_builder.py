"""Builds a `Node` tree from a parser's events, so that limits apply before any work is wasted."""

from collections.abc import Iterator

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError

from brawler.datafile import slips
from brawler.datafile.node import LETTERS_A_VALUE, Node, snake_case
from brawler.datafile.problem import DataError, Place, Problem, refusal

DEEPEST_NESTING = 32
MOST_VALUES = 20_000
NOT_TEXT = "holds a character that is not text."

_MERGE_KEY = "<<"
Keys = tuple[str, ...]


class SlipError(DataError):
    """The file has slips, but the rest of it is in `tree`, to be checked in the same pass."""

    tree: Node


class TreeBuilder:
    def __init__(self, text: str, file: str, *, pure: bool) -> None:
        self._file = file
        self._lines = text.split("\n")
        self._events: Iterator[events.Event] = YAML(typ="safe", pure=pure).parse(text)
        self._line = 1
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0
        self._problems: list[Problem] = []

    def document(self, keys: Keys | None) -> Node:
        documents = [
            self._node(next(self._events), 0, keys)
            for event in self._events
            if isinstance(event, events.DocumentStartEvent)
        ]
        filled = [node for node in documents if node.value]
        if len(filled) > 1:
            self._problems.append(Problem(filled[1].place, "a second document. Remove the '---'."))
        tree = filled[0] if filled else Node({}, Place(self._file))
        if self._problems:
            error = SlipError(self._problems)
            error.tree = tree
            raise error
        return tree

    def syntax_error(self, error: MarkedYAMLError) -> DataError:
        marks = [mark for mark in (error.context_mark, error.problem_mark) if mark]
        last = min(marks[-1].line, len(self._lines) - 1) if marks else 0
        if slip := slips.behind_syntax_error(self._lines, last):
            return refusal(self._file, slip[0] + 1, slip[1])
        begun = f" ({error.context}, from line {marks[0].line + 1})" if len(marks) > 1 else ""
        cause = f"{error.problem}{begun}. Check indentation, quotes and brackets."
        return refusal(self._file, last + 1, cause)

    def other_error(self, error: Exception) -> DataError:
        for index, line in enumerate(self._lines):
            if line.startswith("%YAML") and line.split()[1:2] not in (["1.1"], ["1.2"]):
                return refusal(self._file, index + 1, "only YAML 1.1 and 1.2 are read. Remove it.")
        for index, line in enumerate(self._lines[self._line - 1 :], self._line):
            if "\\U" in line:
                return refusal(self._file, index, f"a \\U escape {NOT_TEXT}")
        return refusal(self._file, self._line, f"is not sound YAML: {error}")

    def _node(self, event: events.Event, depth: int, keys: Keys | None) -> Node:
        self._line = event.start_mark.line + 1
        place = Place(self._file, self._line, keys or ())
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"*{event.anchor} has no finished anchor above. If it is text, quote it."
                index = event.start_mark.line
                index, cause = slips.in_a_bare_map(self._lines, index) or (index, cause)
                raise refusal(self._file, index + 1, cause)
            node, values, height = self._anchors[event.anchor]
            self._spend(values, depth + height, place)
            return node
        before, outer_deepest = self._values, self._deepest
        self._deepest = depth
        self._spend(1, depth, place)
        if isinstance(event, events.MappingStartEvent):
            node = Node(self._mapping(depth, keys, inline=bool(event.flow_style)), place)
        elif isinstance(event, events.SequenceStartEvent):
            items = enumerate(self._children())
            node = Node([self._node(it, depth + 1, _under(keys, str(n))) for n, it in items], place)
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

    def _scalar(self, event: events.ScalarEvent, place: Place) -> Node:
        if not event.style and event.value in ("null", "Null", "NULL", "~"):
            return Node(None, place)
        # A heading whose keys are all commented out must mask nothing.
        return Node(self._text(event, place) if event.value or event.style else {}, place)

    def _text(self, event: events.ScalarEvent, place: Place) -> str:
        text: str = event.value
        self._values += len(text) // LETTERS_A_VALUE
        if event.style == '"':
            # JSON writes an emoji as two escapes. One alone can be neither drawn nor saved.
            halves = text.encode("utf-16", "surrogatepass")
            text = halves.decode("utf-16", "replace")
            if "\0" in text or text.encode("utf-16") != halves:
                self._problems.append(Problem(place, f"an escape {NOT_TEXT}"))
        return text

    def _mapping(self, depth: int, keys: Keys | None, *, inline: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self._children():
            index = event.start_mark.line
            if not isinstance(event, events.ScalarEvent):
                raise refusal(self._file, index + 1, "a key must be a plain name.")
            key = snake_case(self._text(event, Place(self._file, index + 1)))
            own_keys, first = _under(keys, key), next(self._events)
            node = self._node(first, depth + 1, keys if key == _MERGE_KEY else own_keys)
            place, cause = Place(self._file, index + 1, own_keys or ()), None
            if key == _MERGE_KEY:
                merged = self._merged(node, place) | merged
            elif key in entries:
                cause = f"'{key}' is already set on line {entries[key].place.line}. Keep one."
            elif node.value == {} and inline and key.isdigit():
                cause = f"inside braces, ',{key}' starts a new entry. Use a decimal point."
            elif not (cause := self._lost(key, index, first)) or node.value:
                entries[key] = Node(node.value, place)
            if cause:
                self._problems.append(Problem(place, cause))
        return merged | entries

    def _lost(self, key: str, index: int, value: events.Event) -> str | None:
        if not isinstance(value, events.ScalarEvent):
            return None
        if key == slips.MAP and (slip := slips.lost_rows(self._lines, index, value)):
            # Checking what is left of the map would only mislead.
            raise DataError([*self._problems, Problem(Place(self._file, slip[0] + 1), slip[1])])
        return slips.lost_words(self._lines, key, index, value)

    def _merged(self, node: Node, place: Place) -> dict[str, Node]:
        """As YAML has it: whole keys, and the first mapping that holds one wins."""
        merged: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                self._problems.append(Problem(place, "'<<' needs a mapping, as in '<<: *anchor'."))
            merged |= {key: it for key, it in source.branches.items() if key not in merged}
        return merged


def _under(keys: Keys | None, key: str) -> Keys | None:
    return None if keys is None else (*keys, key)
