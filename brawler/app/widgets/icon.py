"""Any look, scaled and centred to fit a square, whatever its size in the arena."""

from brawler.protocol.units import Vec
from brawler.view.renderer import Renderer

_MOST_ENLARGED = 2.8


def draw_icon(
    renderer: Renderer,
    look: str,
    centre: Vec,
    side: float,
    *,
    pose: str = "idle",
    seconds: float = 0,
    tint: str | None = None,
    opacity: float = 1,
) -> None:
    """It goes by the first frame. A fighter shows only its head."""
    library = renderer.library
    first = library.key(look, pose, tint=tint)
    view = "portrait" if look.startswith("fighters/") else first.view
    image, left, top = library.sprite(first._replace(view=view))
    size = round(min(_MOST_ENLARGED, side * renderer.scale / max(1, *image.size)), 2)
    middle = complex(left + image.width / 2, top + image.height / 2) * size / renderer.scale
    key = library.key(look, pose, 0, seconds, tint=tint, size=size)._replace(view=view)
    renderer.keyed_sprite(key, centre - middle, opacity)
