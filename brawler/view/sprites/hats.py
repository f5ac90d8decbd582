"""Puts a hat on a fighter. It joins one of the fighter's parts, and so moves in every pose."""

from brawler.view.gfx.svg_raster import rasterise
from brawler.view.sprites.svg_model import SvgModel

_USUAL_SCALE = 0.66
"""Hats are drawn in the units of the shipped fighters, which have this scale."""
_SUNK = 2


def with_hat(fighter: SvgModel, hat: SvgModel) -> SvgModel:
    part, at = fighter.perch or _top_of(fighter)
    size = hat.scale * _USUAL_SCALE / fighter.scale
    placed = f'<g transform="translate({at.real:g} {at.imag:g}) scale({size:.3f})">'
    worn = [
        shape._replace(markup=f"{placed}{shape.markup}</g>")
        for _, shapes in hat.shapes
        for shape in shapes
    ]
    model = fighter.with_shapes([*fighter.shapes, (part, worn)])
    left, top, width, height = fighter.box
    taller = max(0, top - at.imag - hat.box[1] * size)
    model.box = left, top - taller, width, height + taller
    return model


def _top_of(fighter: SvgModel) -> tuple[str, complex]:
    """For a drawing that names no perch: the top of its hat, of its head, or else of all of it."""
    parts = fighter.parts(frozenset(("idle", "side")))
    names = [name for name in ("hat", "head") if name in dict(parts)]
    markup = "".join(markup for name, markup in parts if name in names or not names)
    image, left, top = rasterise(markup, fighter.box, fighter.scale)
    at = complex(left + image.width / 2, top + _SUNK) / fighter.scale
    return names[0] if names else "", at
