"""Lists the sprites that a match will need, so that spare moments can rasterise them ahead."""

from collections.abc import Iterator

from brawler.protocol.frame import Frame
from brawler.protocol.units import heading
from brawler.view.figures import Figures
from brawler.view.painter import Painter
from brawler.view.posing import Shot
from brawler.view.studio import Reel

_FACINGS = tuple(map(heading, (0, 90, -90, 45, -45)))
_COMMONEST = ("run", "idle", "windup", "melee", "throw", "hurt", "dash", "block")
_RAREST = ("special", "die")


def shots_ahead(painter: Painter, figures: Figures, frame: Frame) -> Iterator[Shot]:
    """The most urgent first."""
    for reel in (
        *_posed(painter, figures, frame, _COMMONEST),
        *_bursts(painter),
        *_posed(painter, figures, frame, _RAREST),
    ):
        yield from (reel.first._replace(frame=index) for index in range(len(reel)))


def _posed(
    painter: Painter, figures: Figures, frame: Frame, poses: tuple[str, ...]
) -> Iterator[Reel]:
    cast = {(item.look, item.seat): figures.place(item, 0j) for item in frame.items}.values()
    for pose in poses:
        for figure in cast:
            if pose in painter.studio.rig(figure.look).poses:
                for facing in _FACINGS if figure.is_fighter else (1, -1):
                    yield figures.place(figure.item._replace(pose=pose, facing=facing), 0j).reel


def _bursts(painter: Painter) -> Iterator[Reel]:
    """Any tint and any quarter turn is quick to derive from these."""
    kinds = {
        (f"effects/{burst.look or name}", burst.size, burst.tint is not None): None
        for cue in painter.recipes.cues.values()
        for name, burst in cue.bursts.items()
    }
    for look, size, tinted in kinds:
        turns = range(0, 90, 15) if painter.studio.rig(look).facing == "turn" else (0,)
        for turn in turns:
            for tint in ("#000000", "#ffffff") if tinted else (None,):
                yield painter.studio.reel(
                    look, "idle", heading(turn), tint=tint, size=round(size, 1)
                )
