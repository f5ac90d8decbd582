"""An SVG file, to a tree of elements that know their lines. Nothing outside the file is read."""

import codecs
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from brawler.datafile.problem import DataError, refusal
from brawler.datafile.text import read_text

MOST_BYTES = 2_000_000
MOST_ELEMENTS = 10_000
DEEPEST_NESTING = 100
_LONGEST_ENTITY = 200
"""Illustrator names its namespaces and styles with short entities, so those are read."""
_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink}href"


@dataclass(slots=True, eq=False)
class Element:
    """The name of an editor's own element or attribute holds a `}`."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


class Document:
    """Raises DataError."""

    def __init__(self, path: Path) -> None:
        self.file = str(path)
        self.elements: list[Element] = []
        self._open: list[Element] = []
        self._characters = 0
        self._parser = parser = expat.ParserCreate(namespace_separator="}")
        parser.buffer_text = parser.specified_attributes = True
        parser.XmlDeclHandler = self._declare_encoding
        parser.EntityDeclHandler = self._declare_entity
        parser.StartElementHandler = self._begin
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = self._add_text
        try:
            parser.Parse(read_text(path, MOST_BYTES), True)
        except expat.ExpatError as error:
            cause = f"this is not sound SVG: {expat.ErrorString(error.code)}."
            raise refusal(self.file, error.lineno, cause) from None
        self.root = self.elements[0]
        if self.root.tag != "svg":
            raise refusal(self.file, self.root.line, "this is not SVG: it must begin with <svg>.")
        self._by_id = {each.attributes.get("id"): each for each in reversed(self.elements)}

    def target(self, reference: str) -> Element | None:
        """What `#id` or `url(#id)` names, if it is in this file."""
        name = reference.removeprefix("url(").partition(")")[0].strip("'\" ")
        return self._by_id.get(name[1:]) if name.startswith("#") else None

    def _declare_encoding(self, _version: str, encoding: str | None, _standalone: int) -> None:
        try:
            codecs.lookup(encoding or "utf-8")
        except LookupError:
            raise self._refusal(f'there is no encoding "{encoding}". Save it as UTF-8.') from None

    def _declare_entity(self, name: str, _parameter: bool, value: str | None, *_: object) -> None:
        if value is None:
            raise self._refusal(f"the entity '{name}' is in another file, which is never read.")
        if len(value) > _LONGEST_ENTITY or "&" in value:
            cause = f"holds other entities, or over {_LONGEST_ENTITY} characters"
            raise self._refusal(f"the entity '{name}' {cause}.")

    def _begin(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > DEEPEST_NESTING:
            raise self._refusal(f"groups are nested more than {DEEPEST_NESTING} deep.")
        if len(self.elements) >= MOST_ELEMENTS:
            raise self._refusal(f"over {MOST_ELEMENTS} elements. Simplify the drawing.")
        self._count(sum(map(len, attributes.values())))
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes[_XLINK_HREF])
        element = Element(name.removeprefix(_SVG + "}"), attributes, self._parser.CurrentLineNumber)
        if self._open:
            self._open[-1].children.append(element)
        self._open.append(element)
        self.elements.append(element)

    def _add_text(self, text: str) -> None:
        self._count(len(text))
        self._open[-1].text.append(text)

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MOST_BYTES:
            raise self._refusal(f"with its entities, it is over {MOST_BYTES / 1e6:g} MB.")

    def _refusal(self, cause: str) -> DataError:
        return refusal(self.file, self._parser.CurrentLineNumber, cause)
