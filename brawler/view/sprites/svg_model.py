"""An SVG file read as named parts. docs/art.md describes the attributes."""

import math
import re
from collections.abc import Collection
from html import escape
from pathlib import Path
from xml.etree import ElementTree

from brawler.datafile.problem import DataError, Place, Problem

_SVG = "{http://www.w3.org/2000/svg}"
_INHERITED = ("fill", "stroke", "stroke-width", "stroke-linejoin", "stroke-linecap")
_WIDEST = 2000


class SvgModel:
    """The drawing's (0, 0) is the point that it stands on. Raises DataError."""

    def __init__(self, path: Path) -> None:
        try:
            self._root = root = ElementTree.parse(path).getroot()
            left, top, width, height = _numbers(root.get("viewBox", ""))
            self.box: tuple[float, float, float, float] = left, top, width, height
            self.scale = _numbers(root.get("width", str(width)))[0] / width
            if not (0 < width * self.scale <= _WIDEST and 0 < height * self.scale <= _WIDEST):
                raise ValueError
            self.shadow, self.lift, self.glow, self.canopy, self.trail, self.cloud = (
                _numbers(root.get(f"data-{name}", "0"))[0]
                for name in ("shadow", "lift", "glow", "canopy", "trail", "cloud")
            )
            self.marks = min(4.0, max(0.1, _numbers(root.get("data-marks", "1"))[0]))
            self.pivots = {
                part.get("id", ""): complex(*_numbers(pivot)[:2])
                for part in root
                if (pivot := part.get("data-pivot"))
            }
        except ElementTree.ParseError as error:
            cause = f"this is not sound SVG: {error}."
            raise DataError([Problem(Place(str(path), error.position[0]), cause)]) from None
        except OSError as error:
            cause = f"cannot be read: {error.strerror}."
            raise DataError([Problem(Place(str(path)), cause)]) from None
        except (ValueError, IndexError, ZeroDivisionError):
            cause = f"needs a viewBox up to {_WIDEST} across, and numbers in its data attributes."
            raise DataError([Problem(Place(str(path)), cause)]) from None
        self.rig = root.get("data-rig", "")
        self.fixture = root.get("data-fixture") == "true"
        self.layer = layer if (layer := root.get("data-layer")) in ("floor", "air") else "standing"
        self.style = " ".join(
            f'{key}="{escape(value)}"' for key, value in root.items() if key in _INHERITED
        )
        self._parts: dict[frozenset[str], list[tuple[str, str]]] = {}

    def parts(self, tags: frozenset[str]) -> list[tuple[str, str]]:
        """Each part's name and markup, without the elements that these tags hide."""
        if tags not in self._parts:
            self._parts[tags] = [(part.get("id", ""), _markup(part, tags)) for part in self._root]
        return self._parts[tags]


def _numbers(text: str) -> list[float]:
    numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+(?:e-?\d+)?", text)]
    if not all(map(math.isfinite, numbers)):
        raise ValueError
    return numbers


def _markup(element: ElementTree.Element, tags: Collection[str]) -> str:
    when, unless = element.get("data-when"), element.get("data-unless", "")
    if any(tag in tags for tag in unless.split()):
        return ""
    if when and not any(tag in tags for tag in when.split()):
        return ""
    name = element.tag.removeprefix(_SVG)
    if "}" in name:  # An editor's own element.
        return ""
    attributes = "".join(
        f' {key}="{escape(value)}"' for key, value in element.items() if "}" not in key
    )
    children = "".join(_markup(child, tags) for child in element)
    return f"<{name}{attributes}>{(element.text or '').strip()}{children}</{name}>"
