"""A shape's fill and stroke, written afresh so that none of the file's own text is passed on."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from brawler.datafile.problem import Place, Problem
from brawler.view.sprites.svg.document import Document, Element
from brawler.view.sprites.svg.measures import length, numbers, transform
from brawler.view.sprites.svg.styles import Styles, colour

Value = TypeVar("Value")

_WORDS = {
    "fill-rule": ("nonzero", "evenodd"),
    "stroke-linejoin": ("miter", "round", "bevel"),
    "stroke-linecap": ("butt", "round", "square"),
    "gradientUnits": ("userSpaceOnUse", "objectBoundingBox"),
    "spreadMethod": ("pad", "reflect", "repeat"),
}
_LENGTHS = ("stroke-width", "stroke-miterlimit", "stroke-dashoffset")
_GRADIENT_LENGTHS = ("x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy")
_MOST_STOPS, _LONGEST_CHAIN, _LONGEST_VALUE = 32, 8, 500


class Painter:
    """What it cannot draw, it leaves out and adds to `omissions`."""

    def __init__(self, document: Document) -> None:
        self.omissions: list[Problem] = []
        self._document, self.styles = document, Styles(document, self.omissions)
        self._gradients: dict[Element, tuple[str, str]] = {}

    def omit(self, element: Element, cause: str) -> None:
        self.omissions.append(Problem(Place(self._document.file, element.line), cause))

    def read(
        self,
        element: Element,
        values: Mapping[str, str],
        key: str,
        reader: Callable[[str], Value],
        default: Value,
    ) -> Value:
        """As a browser does, it goes on without a value that makes no sense."""
        if key not in values:
            return default
        with suppress(ValueError):
            if len(values[key]) <= _LONGEST_VALUE:
                return reader(values[key])
        self.omit(element, f'{key}="{values[key][:40]}" cannot be read.')
        return default

    def paint(self, element: Element, style: Mapping[str, str]) -> tuple[dict[str, str], str]:
        """The attributes, and the markup of any gradients that they name."""
        attributes = _words(style)
        for key in _LENGTHS:
            if key in style:
                attributes[key] = f"{abs(self.read(element, style, key, length, 1.0)):g}"
        gradients = ""
        for key in ("fill", "stroke"):
            text, opacity = style.get(key, "").strip(), 1.0
            if text.startswith("url("):
                attributes[key], markup = self._gradient(element, text)
                gradients += markup
            elif text == "none":
                attributes[key] = text
            elif text:
                attributes[key], opacity = self._colour(element, style, key)
            opacity *= self.read(element, style, f"{key}-opacity", length, 1.0)
            if opacity < 1:
                attributes[f"{key}-opacity"] = f"{opacity:g}"
        return attributes, gradients

    def _colour(self, element: Element, style: Mapping[str, str], key: str) -> tuple[str, float]:
        key = "color" if style.get(key, "").lower() == "currentcolor" else key
        return self.read(element, style, key, colour, ("#000000", 1.0))

    def _gradient(self, element: Element, reference: str) -> tuple[str, str]:
        gradient = self._document.target(reference)
        if gradient is None or gradient.tag not in ("linearGradient", "radialGradient"):
            self.omit(element, f"{reference[:40]} is not drawn: it is no gradient in this file.")
            return "none", ""
        if gradient not in self._gradients:
            name = f"gradient{len(self._gradients)}"
            self._gradients[gradient] = f"url(#{name})", self._gradient_markup(gradient, name)
        return self._gradients[gradient]

    def _gradient_markup(self, gradient: Element, name: str) -> str:
        """Inkscape keeps the stops in one gradient, and the direction in another that names it."""
        values: dict[str, str] = {}
        stops: list[Element] = []
        link: Element | None = gradient
        for _ in range(_LONGEST_CHAIN):
            if link:
                values = link.attributes | values
                stops = stops or [child for child in link.children if child.tag == "stop"]
                link = self._document.target(link.attributes.get("href", ""))
        attributes = {"id": name, **_words(values)}
        in_place = attributes.get("gradientUnits") == "userSpaceOnUse"
        for key in _GRADIENT_LENGTHS:
            if key in values:
                size = self.read(gradient, values, key, length, 0.0)
                is_share = not in_place or "%" in values[key]
                attributes[key] = f"{size * 100:g}%" if is_share else f"{size:g}"
        if moved := self.read(gradient, values, "gradientTransform", transform, None):
            attributes["gradientTransform"] = str(moved)
        if len(stops) > _MOST_STOPS:  # Illustrator writes an eased blend as very many.
            stops = [stops[n * (len(stops) - 1) // (_MOST_STOPS - 1)] for n in range(_MOST_STOPS)]
        inside = "".join(map(self._stop, stops))
        return f"<{gradient.tag}{written(attributes)}>{inside}</{gradient.tag}>"

    def _stop(self, stop: Element) -> str:
        style = self.styles.of(stop)
        ink, opacity = self._colour(stop, style, "stop-color")
        opacity *= self.read(stop, style, "stop-opacity", length, 1.0)
        offset = min(1, max(0, self.read(stop, style, "offset", length, 0.0)))
        return f'<stop offset="{offset:g}" stop-color="{ink}" stop-opacity="{opacity:g}"/>'

    def dashes(self, element: Element, style: Mapping[str, str]) -> list[float]:
        return self.read(element, style, "stroke-dasharray", numbers, list[float]())[:8]


def written(attributes: Mapping[str, str]) -> str:
    return "".join([f' {key}="{value}"' for key, value in attributes.items()])


def _words(values: Mapping[str, str]) -> dict[str, str]:
    return {key: values[key] for key, words in _WORDS.items() if values.get(key) in words}
