"""Flattens a document's groups, clones and styles into a list of shapes, at a bounded cost."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from brawler.view.sprites.svg.budget import Budget
from brawler.view.sprites.svg.document import Document, Element
from brawler.view.sprites.svg.measures import Transform, fitted, length, numbers, transform
from brawler.view.sprites.svg.paint import Painter, written
from brawler.view.sprites.svg.styles import INHERITED

_FARTHEST, _MOST_DASHES, _SHORTEST_DASH = 100_000, 1000, 0.25
_GEOMETRY = {
    "path": ("d",),
    "polygon": ("points",),
    "polyline": ("points",),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
}
_GROUPS = ("g", "a", "switch", "svg")
_NOT_DRAWN = {
    **dict.fromkeys(("text", "flowRoot"), "Convert the text to paths."),
    "image": "Trace it, or save an icon as a PNG file.",
    "clip-path": "Cut the shapes to size instead.",
    "mask": "Cut the shapes to size instead.",
    "filter": "Draw the blur or shadow as shapes.",
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), "Convert the stroke to a path."),
}
_OUTLINE = re.compile(r"[-+.,\d\sMmZzLlHhVvCcSsQqTtAaEe]*", re.ASCII)
_CONDITIONS, _NO_TAGS = ("data-when", "data-unless"), frozenset[str]()


class Shape(NamedTuple):
    """It shows with a tag from each set of `when`, and with none of `unless`."""

    markup: str
    when: tuple[frozenset[str], ...]
    unless: frozenset[str]


class _Context(NamedTuple):
    """What an element takes from those round it."""

    style: Mapping[str, str]
    transform: Transform
    opacity: float = 1
    when: tuple[frozenset[str], ...] = ()
    unless: frozenset[str] = frozenset()
    depth: int = 0


class Flattener:
    """`size` is the viewBox's, and `scale` takes that to stage units. Raises DataError."""

    def __init__(self, document: Document, size: complex, scale: float, shift: complex) -> None:
        self._document, self._size, self._scale = document, size, scale
        self.painter = Painter(document)
        self._budget = Budget(document.file, size.real * size.imag * scale * scale)
        self._root = self._within(document.root, _Context({}, Transform(origin=shift)))

    def shapes(self, element: Element, outer: _Context | None = None) -> Iterator[Shape]:
        """Those of one of the root's children."""
        outer, tag, own = outer or self._root, element.tag, self.painter.styles.of(element)
        self._budget.visit(element, own, outer.depth)
        if own.get("display") == "none":
            return
        if tag in _GEOMETRY:
            yield from self._shape(element, own, self._within(element, outer))
        elif tag in _GROUPS or tag == "use":
            context = self._within(element, outer)
            children = element.children
            if tag in ("use", "svg"):
                children, context = self._placed(element, context)
            for child in children:
                yield from self.shapes(child, context)
        elif tag in _NOT_DRAWN and tag not in ("mask", "filter"):
            self.painter.omit(element, f"<{tag}> is not drawn. {_NOT_DRAWN[tag]}")

    def _within(self, element: Element, outer: _Context) -> _Context:
        own, read = self.painter.styles.of(element), self.painter.read
        for key in sorted(own.keys() & _NOT_DRAWN.keys()):
            if own[key] != "none" and not (key == "clip-path" and self._is_frame(own[key])):
                self.painter.omit(element, f"'{key}' is not applied. {_NOT_DRAWN[key]}")
        moved = read(element, own, "transform", transform, None)
        when, unless = (read(element, own, key, _tags, _NO_TAGS) for key in _CONDITIONS)
        return _Context(
            {
                **outer.style,
                **{key: own[key] for key in own.keys() & INHERITED if own[key] != "inherit"},
            },
            outer.transform.around(moved) if moved else outer.transform,
            outer.opacity * read(element, own, "opacity", length, 1.0),
            (*outer.when, when) if when else outer.when,
            outer.unless | unless,
            outer.depth + 1,
        )

    def _is_frame(self, reference: str) -> bool:
        """Figma and Illustrator clip a drawing to its own edges, which changes nothing."""
        clip = self._document.target(reference)
        if clip is None or [child.tag for child in clip.children] != ["rect"]:
            return False
        _, _, width, height = self._box(clip.children[0])
        return width >= self._size.real and height >= self._size.imag

    def _placed(self, element: Element, context: _Context) -> tuple[list[Element], _Context]:
        """What a clone or an inner <svg> holds, and where it puts that."""
        link = element.attributes.get("href", "")
        inner = element if element.tag == "svg" else self._document.target(link)
        if inner is None:
            self.painter.omit(element, f"'{link[:40]}' is not drawn: it is not in this file.")
            return [], context
        x, y, width, height = self._box(element)
        moved = context.transform.around(Transform(origin=complex(x, y)))
        if inner.tag not in ("svg", "symbol"):
            return [inner], context._replace(transform=moved)
        if fit := self.painter.read(
            inner,
            inner.attributes,
            "viewBox",
            lambda box: fitted(numbers(box), width, height),
            None,
        ):
            moved = moved.around(fit)
        context = context._replace(transform=moved)
        return inner.children, context if inner is element else self._within(inner, context)

    def _box(self, element: Element) -> list[float]:
        sides = {"x": 0, "y": 0, "width": self._size.real, "height": self._size.imag}
        return [self._length(element, key, default) for key, default in sides.items()]

    def _length(self, element: Element, key: str, default: float = 0) -> float:
        whole = self._size.imag if "y" in key or key == "height" else self._size.real
        reader = partial(length, whole=whole)
        return self.painter.read(element, element.attributes, key, reader, default)

    def _shape(self, element: Element, own: Mapping[str, str], at: _Context) -> Iterator[Shape]:
        if at.style.get("visibility") in ("hidden", "collapse"):
            return
        paint, gradients = self.painter.paint(element, at.style)
        geometry, measures = self._geometry(element, own)
        stretch, origin = at.transform.stretch * self._scale, at.transform.origin * self._scale
        sizes = [abs(each) * stretch for each in (*measures, float(paint.get("stroke-width", 1)))]
        if not all(size <= _FARTHEST for size in (*sizes, abs(origin.real), abs(origin.imag))):
            self.painter.omit(element, f"this <{element.tag}> is not drawn: it reaches too far.")
            return
        dashes = 0.0
        if any(pattern := self.painter.dashes(element, at.style)):
            dash = sum(pattern) * stretch / len(pattern)
            if min(pattern) >= 0 and dash >= max(_SHORTEST_DASH, sum(sizes) / _MOST_DASHES):
                paint["stroke-dasharray"] = " ".join(f"{each:g}" for each in pattern)
                dashes = sum(sizes) / dash
            else:
                self.painter.omit(element, "its dashes are too many, or too fine, to be drawn.")
        if at.opacity < 1:
            paint["opacity"] = f"{at.opacity:g}"
        if at.transform != Transform():
            geometry["transform"] = str(at.transform)
        markup = f"{gradients}<{element.tag}{written(geometry | paint)}/>"
        self._budget.draw(element, sizes, dashes, markup)
        yield Shape(markup, at.when, at.unless)

    def _geometry(
        self, element: Element, own: Mapping[str, str]
    ) -> tuple[dict[str, str], list[float]]:
        """The attributes, and every number in them."""
        keys = [key for key in _GEOMETRY[element.tag] if key in own]
        if keys not in (["d"], ["points"]):
            lengths = {key: self._length(element, key) for key in keys}
            return {key: f"{each:.7g}" for key, each in lengths.items()}, [*lengths.values()]
        with suppress(ValueError):
            if _OUTLINE.fullmatch(outline := own[keys[0]]):
                return {keys[0]: outline}, numbers(outline)
        self.painter.omit(element, f"the '{keys[0]}' of this <{element.tag}> cannot be read.")
        return {}, []


def _tags(text: str) -> frozenset[str]:
    return frozenset(text.split())
