"""A drawing read as named parts. docs/making/art.md describes the attributes."""

from copy import copy
from difflib import get_close_matches
from pathlib import Path

import pygame

from brawler.datafile.problem import DataError, Place, Problem, refusal, suggest
from brawler.view.sprites.svg.document import Document, Element
from brawler.view.sprites.svg.measures import numbers
from brawler.view.sprites.svg.shapes import Flattener, Shape

ICON_SIDE = 32
WIDEST = 2000
_RANGES = {
    "shadow": (0, 500),
    "lift": (-500, 500),
    "glow": (1, 600),
    "canopy": (0, 1000),
    "trail": (0, 10),
    "cloud": (10, 1000),
}
"""Each may also be 0, for none."""
FOOTING = "footing"
"""The part that lies on the ground, under whoever stands near the rest."""
WEAPON = "weapon"
"""The part that a fighter puts away while it wears a mark that has one."""
_LAYERS = ("deck", "floor", "standing", "air")
_ROOT_KEYS = [f"data-{name}" for name in (*_RANGES, "marks", "rig", "fixture", "layer")]
_MOST_OMISSIONS = 10


class SvgModel:
    """The drawing's (0, 0) is the point that it stands on. As made, it is an empty icon."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.box: tuple[float, float, float, float] = (-ICON_SIDE / 2,) * 2 + (ICON_SIDE,) * 2
        self.scale = 1.0
        self.shadow = self.lift = self.glow = self.canopy = self.trail = self.cloud = 0.0
        self.marks, self.rig, self.fixture, self.layer = 1.0, "", False, "standing"
        self.has_footing = False
        self.pivots: dict[str, complex] = {}
        self.perch: tuple[str, complex] | None = None
        """The part that carries a player's hat, and where."""
        self.picture: pygame.Surface | None = None
        """A PNG icon's pixels, which fill the `box`. Such a model has no parts."""
        self.shapes: list[tuple[str, list[Shape]]] = []
        """Each part's name and shapes. A shape's markup needs nothing from outside itself."""
        self.omissions: list[Problem] = []
        """What the file asks for and does not get."""
        self._parts: dict[frozenset[str], list[tuple[str, str]]] = {}

    def parts(self, tags: frozenset[str]) -> list[tuple[str, str]]:
        """Each part's name and markup, without the shapes that these tags hide."""
        if tags not in self._parts:
            self._parts[tags] = [
                (name, "".join(shape.markup for shape in shapes if _shows(shape, tags)))
                for name, shapes in self.shapes
            ]
        return self._parts[tags]

    def with_shapes(self, shapes: list[tuple[str, list[Shape]]]) -> "SvgModel":
        other = copy(self)
        other.shapes, other._parts = shapes, {}
        return other


def read_svg(path: Path, *, is_icon: bool = False) -> SvgModel:
    """An icon is centred and fitted, whatever its viewBox. Raises DataError."""
    document = Document(path)
    root = document.root
    model = SvgModel(Place(document.file, root.line))
    problems = _read_data_attributes(model, root.attributes)
    left, top, width, height = model.box = _view_box(model.place, root)
    shift = 0j
    if is_icon:
        model.box = -width / 2, -height / 2, width, height
        model.scale = ICON_SIDE / max(width, height)
        shift = -complex(left + width / 2, top + height / 2)
    else:
        model.scale = _first(root.attributes.get("width", ""), width) / width
    size = complex(width, height) * model.scale
    if not (0 < size.real <= WIDEST and 0 < size.imag <= WIDEST):
        cause = (
            f"it is {size.real:g} by {size.imag:g}. Give it a width that keeps it within {WIDEST}."
        )
        problems.append(Problem(model.place, cause))
    if problems:
        raise DataError(problems)
    flattener = Flattener(document, complex(width, height), model.scale, shift)
    for part in root.children:
        name, own = part.attributes.get("id", ""), part.attributes
        model.shapes.append((name, list(flattener.shapes(part))))
        if pivot := flattener.painter.read(part, own, "data-pivot", numbers, list[float]()):
            model.pivots[name] = complex(*pivot[:2]) + shift
        if perch := flattener.painter.read(part, own, "data-perch", numbers, list[float]()):
            model.perch = name, complex(*perch[:2])
    model.has_footing = not is_icon and any(name == FOOTING for name, _ in model.shapes)
    model.omissions += list(dict.fromkeys(flattener.painter.omissions))[:_MOST_OMISSIONS]
    if flattener.painter.omissions and not any(shapes for _, shapes in model.shapes):
        raise DataError(model.omissions)  # A stand-in is better than nothing to see.
    return model


def _view_box(place: Place, root: Element) -> tuple[float, float, float, float]:
    """Without a viewBox, its width and height make one."""
    own = root.attributes
    try:
        left, top, width, height = numbers(
            own.get("viewBox", f"0 0 {own.get('width')} {own.get('height')}")
        )
        if min(width, height) >= 1e-3:
            return left, top, width, height
    except ValueError:
        pass
    cause = 'needs a viewBox of left, top, width and height, like "-20 -40 40 40".'
    raise refusal(place.file, place.line, cause)


def _read_data_attributes(model: SvgModel, own: dict[str, str]) -> list[Problem]:
    """Returns what rules the drawing out. A lesser slip is one of its `omissions`."""
    problems = []
    for name, (low, high) in _RANGES.items():
        text = own.get(f"data-{name}", "0")
        if (value := _first(text, high + 1)) and not low <= value <= high:
            cause = f'data-{name}="{text[:20]}" needs a number from {low} to {high}.'
            problems.append(Problem(model.place, cause))
        setattr(model, name, value)
    model.marks = min(4.0, max(0.1, _first(own.get("data-marks", ""), 1)))
    model.rig, model.fixture = own.get("data-rig", ""), own.get("data-fixture") == "true"
    if (layer := own.get("data-layer", model.layer)) in _LAYERS:
        model.layer = layer
    else:
        cause = f"there is no data-layer '{layer[:20]}'. {suggest(layer[:20], _LAYERS)}"
        model.omissions.append(Problem(model.place, cause))
    for key in own.keys() - _ROOT_KEYS:
        # Editors add data attributes of their own, so only a near miss is taken for a slip.
        if key.startswith("data-") and (near := get_close_matches(key, _ROOT_KEYS, 1, 0.88)):
            cause = f"{key} is not read. Did you mean '{near[0]}'?"
            model.omissions.append(Problem(model.place, cause))
    return problems


def _first(text: str, default: float) -> float:
    try:
        return numbers(text)[0]
    except (ValueError, IndexError):
        return default


def _shows(shape: Shape, tags: frozenset[str]) -> bool:
    return tags.isdisjoint(shape.unless) and all(tags & wanted for wanted in shape.when)
