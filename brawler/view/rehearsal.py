"""Lists the sprites that a match will need, so that spare moments can rasterise them ahead."""

from collections.abc import Iterator, Sequence

from brawler.protocol.frame import Frame
from brawler.protocol.units import heading
from brawler.view.figures import Figures
from brawler.view.painter import Painter
from brawler.view.posing import Shot

_FACINGS = tuple(map(heading, (0, 90, -90, 45, -45)))
_COMMONEST = ("run", "idle", "windup", "melee", "throw", "hurt", "dash", "block", "die")


def shots_ahead(painter: Painter, figures: Figures, frame: Frame) -> Iterator[Shot]:
    """The most urgent first."""
    cast = [figures.place(item, 0j) for item in frame.items]
    for pose in _COMMONEST:
        for figure in cast:
            moves = painter.studio.rig(figure.look).poses.get(pose)
            if moves is None:
                continue
            facings: Sequence[complex] = _FACINGS if figure.is_fighter else (1, -1)
            for facing in facings:
                posed = figure._replace(item=figure.item._replace(pose=pose, facing=facing))
                shot = figures.shot_of(posed, 0)
                yield from (shot._replace(frame=index) for index in range(moves.frames))
