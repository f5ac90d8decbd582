"""How each thing looked in the last frame, so that those that stand idle cost nothing."""

from collections.abc import Callable, Collection

from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity


class ViewCache:
    """Whatever changes a thing's health or statuses calls `stir`. The invariants check that."""

    def __init__(self) -> None:
        self.settled: dict[Entity, EntityView] = {}
        self._views: dict[Entity, EntityView] = {}
        self._stirring: dict[Entity, None] = {}

    def add(self, entity: Entity) -> None:
        self._stirring[entity] = None

    def stir(self, entity: Entity) -> None:
        if self.settled.pop(entity, None):
            self._stirring[entity] = None

    def remove(self, entity: Entity) -> None:
        for store in self.settled, self._views, self._stirring:
            store.pop(entity, None)

    def refreshed(
        self, look_at: Callable[[Entity], tuple[EntityView, bool]]
    ) -> Collection[EntityView]:
        """By entity. `look_at` gives a view, and whether it holds until the thing is stirred."""
        views, in_order = self._views, True
        for entity in sorted(self._stirring):
            if entity not in views and views and entity < next(reversed(views)):
                in_order = False  # A rollback has brought it back.
            view, lasts = look_at(entity)
            if view != views.get(entity):  # The view passes over one that it has seen before.
                views[entity] = view
            if lasts:
                self.settled[entity] = views[entity]
                del self._stirring[entity]
        if not in_order:
            self._views = dict(sorted(views.items()))
        return self._views.values()
