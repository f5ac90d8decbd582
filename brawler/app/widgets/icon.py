"""Any look, scaled and centred to fit a square, whatever its size in the arena."""

from brawler.protocol.units import Vec
from brawler.view.renderer import Painter

_MOST_ENLARGED = 2.8


def draw_icon(
    painter: Painter,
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
    studio = painter.studio
    view = "portrait" if look.startswith("fighters/") else ""
    image, left, top = studio.sprite(studio.shot(look, pose, tint=tint)._replace(view=view))
    size = round(min(_MOST_ENLARGED, side * painter.scale / max(1, *image.size)), 2)
    middle = complex(left + image.width / 2, top + image.height / 2) * size / painter.scale
    shot = studio.shot(look, pose, 0, seconds, tint=tint, size=size)._replace(view=view)
    painter.shot(shot, centre - middle, opacity)
