"""A taunt's pose, which lasts only while the fighter has nothing else to do."""

from collections.abc import Sequence

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity, ticks

_LASTS = ticks(1.0)


class TauntPoses:
    def __init__(self) -> None:
        self.began: dict[Entity, int] = {}
        """The tick of each."""

    def laid_over(self, views: Sequence[EntityView], tick: int) -> Sequence[EntityView]:
        if not self.began:
            return views
        began = self.began = {it: at for it, at in self.began.items() if tick - at < _LASTS}
        return [
            view._replace(pose="taunt", phase=(tick - began[view.id]) / _LASTS)
            if view.id in began and view.pose in ("idle", "victory")
            else view
            for view in views
        ]
