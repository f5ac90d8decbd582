"""What striking a prop would do, as someone who knows the arena would tell it."""

from brawler.protocol.perception import SeenLever
from brawler.protocol.units import Vec, cell_of, centre_of
from brawler.rules.things import Thing
from brawler.sim.core.world import World

_AIMED_ALONG = range(2, 12, 2)
_MOST_PLACES = 64


def lever_of(world: World, thing: Thing, at: Vec) -> SeenLever | None:
    struck = [each.effects for each in thing.triggers.values() if each.event == "hurt"]
    places: list[Vec] = []
    line = 0.0
    for effects in (*struck, thing.on_end):
        if signal := effects.first("signal"):
            places += _linked_places(world, signal.link, at)
        if made := effects.first("become") or effects.first("spawn"):
            result = world.rules.things[made.thing]
            places += [at] * bool(result.danger)
            if made.away:
                line = max(line, result.missile.range if result.missile else result.line)
    return SeenLever(at, tuple(places[:_MOST_PLACES]), line) if places or line else None


def _linked_places(world: World, link: str | None, at: Vec) -> list[Vec]:
    """A linked thing that faces a way may shoot along it."""
    ground_map, places = world.arena.ground_map, []
    for cell in ground_map.linked.get(link or ground_map.link(cell_of(at)) or "", ())[
        :_MOST_PLACES
    ]:
        tile = world.arena.layout.details[cell]
        thing = world.rules.things[tile.thing] if tile.thing else None
        answers = [it for it in thing.triggers.values() if it.event == "signal"] if thing else []
        shots = (spawn for each in answers if (spawn := each.effects.first("spawn")))
        if any(world.rules.things[shot.thing].missile for shot in shots):
            places += [centre_of(cell) + ground_map.facing(cell) * far for far in _AIMED_ALONG]
        elif answers or not thing:
            places.append(centre_of(cell))
    return places
