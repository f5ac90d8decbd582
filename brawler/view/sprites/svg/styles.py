"""What an element says of itself: its attributes, under the style sheets, under its `style`."""

import re
from functools import lru_cache

import tinycss2
from tinycss2.color3 import RGBA, parse_color

from brawler.datafile.problem import Place, Problem, refusal
from brawler.view.sprites.svg.document import Document, Element

MOST_CSS = 100_000
"""Characters. A `style` that is repeated counts once."""
_SIMPLE_SELECTOR = re.compile(r"\*|[.#]?[\w-]+|[\w-]+\.[\w-]+")
INHERITED = {
    *("color", "visibility", "fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity"),
    *("stroke-width", "stroke-linejoin", "stroke-linecap", "stroke-miterlimit"),
    *("stroke-dasharray", "stroke-dashoffset"),
}
_PROPERTIES = INHERITED | {
    *("display", "opacity", "transform", "stop-color", "stop-opacity"),
    *("clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end"),
}
_LONGEST_COLOUR = 60


class Styles:
    """Raises DataError."""

    def __init__(self, document: Document, omissions: list[Problem]) -> None:
        self._rules: dict[str, dict[str, tuple[int, str]]] = {}
        """For each selector, each property's value and the number of the rule that set it."""
        sheets = [each for each in document.elements if each.tag == "style"]
        inline = {each.attributes.get("style", "") for each in document.elements}
        if (
            sum(map(len, inline)) + sum(len(text) for each in sheets for text in each.text)
            > MOST_CSS
        ):
            cause = f"over {MOST_CSS} characters of CSS. Save it with presentation attributes."
            raise refusal(document.file, (sheets or [document.root])[0].line, cause)
        try:
            self._inline = {style: _declarations(style) for style in inline}
            for selector in self._add_rules("\n".join("".join(each.text) for each in sheets)):
                cause = f"the style for '{selector[:40]}' is not used. Select by one class or id."
                omissions.append(Problem(Place(document.file, sheets[0].line), cause))
        except RecursionError:
            raise refusal(document.file, 1, "its CSS is nested too deeply.") from None
        self._known: dict[Element, dict[str, str]] = {}

    def of(self, element: Element) -> dict[str, str]:
        if element not in self._known:
            own, tag = element.attributes, element.tag
            classes = [f".{name}" for name in own.get("class", "").split()]
            values = dict(own)
            ranks = ["*"], [tag], classes, [tag + name for name in classes], [f"#{own.get('id')}"]
            for selectors in ranks if self._rules else ():
                rules = (self._rules.get(selector, {}) for selector in set(selectors))
                chosen = sorted((value, key) for rule in rules for key, value in rule.items())
                values |= {key: value for (_, value), key in chosen}
            self._known[element] = values | self._inline[own.get("style", "")]
        return self._known[element]

    def _add_rules(self, sheet: str) -> list[str]:
        """Returns the selectors that it cannot use."""
        unused = []
        for number, rule in enumerate(tinycss2.parse_stylesheet(sheet, skip_comments=True)):
            if rule.type != "qualified-rule":
                continue
            values = {key: (number, value) for key, value in _declarations(rule.content).items()}
            for selector in map(str.strip, tinycss2.serialize(rule.prelude).split(",")):
                if _SIMPLE_SELECTOR.fullmatch(selector):
                    self._rules.setdefault(selector, {}).update(values)
                elif values:
                    unused.append(selector)
        return unused


def _declarations(block: object) -> dict[str, str]:
    return {
        each.lower_name: tinycss2.serialize(each.value).strip()
        for each in tinycss2.parse_blocks_contents(block)
        if each.type == "declaration" and each.lower_name in _PROPERTIES
    }


@lru_cache(maxsize=512)
def colour(text: str) -> tuple[str, float]:
    """As `#rrggbb` and an opacity. Raises ValueError."""
    found = parse_color(text) if len(text) <= _LONGEST_COLOUR else None
    if not isinstance(found, RGBA):
        raise ValueError
    red, green, blue = (round(min(1, max(0, share)) * 255) for share in found[:3])
    return f"#{red:02x}{green:02x}{blue:02x}", found.alpha
