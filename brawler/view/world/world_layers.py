"""Sorts all that is in view into the layers of the draw list."""

from bisect import bisect
from collections.abc import Sequence
from operator import attrgetter

from brawler.protocol.frame import Frame
from brawler.view import draw_list
from brawler.view.fx.event_effects import EventEffects
from brawler.view.fx.landings import Landings
from brawler.view.fx.safe_zone import safe_zone_layers
from brawler.view.gfx.colours import WHITE, mix
from brawler.view.gfx.figure import Bounds, Placed
from brawler.view.recipes.themes import Theme
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.shape_figures import glow
from brawler.view.world.draw_entities import EntityRenderer
from brawler.view.world.entity_sprites import EntitySprite
from brawler.view.world.shadows import Shadows
from brawler.view.world.terrain.ground import Terrain
from brawler.view.world.terrain.motion import GroundMotion
from brawler.view.world.underfoot import footing, lamplight, warning

_LAYERS = "below", "deck", "flat", "floor", "standing", "air"
_DEPTH, _ACROSS = attrgetter("at.imag"), attrgetter("at.real")
_COVERS_WITHIN = 100
_SILHOUETTE, _OVER_A_FIGHTER, _CHEST = 0.7, 0.4, 24
_LANTERN, _LAMP, _FIRELIGHT = 190, 2.0, "#ffd9a0"
"""How far a player's own light reaches, and how much farther a lamp's does in the dark."""


class WorldLayers:
    def __init__(
        self,
        figures: FigureLibrary,
        terrain: Terrain,
        theme: Theme,
        effects: EventEffects,
        frame: Frame,
    ) -> None:
        self._figures, self._terrain, self._theme, self._effects = figures, terrain, theme, effects
        self._shadows = Shadows(frame.shadows, figures.density)
        self._entity_renderer = EntityRenderer(figures, effects)
        self.landings = Landings(figures, effects)
        self._motion = GroundMotion(figures, terrain)

    def build(
        self,
        frame: Frame,
        entities: list[EntitySprite],
        players: Sequence[EntitySprite],
        rings: list[Placed],
        area: Bounds,
        now: float,
    ) -> list[draw_list.Layer]:
        """`entities` are those near the `area`, and `players` are the fighters in plain sight."""
        entities.sort(key=_DEPTH)
        place, particles = self._entity_renderer.place_all, self._effects.particles
        layers: dict[str, list[EntitySprite]] = {name: [] for name in _LAYERS}
        footings: list[Placed] = []
        underfoot: list[Placed] = []
        for entity in entities:
            layers[entity.layer].append(entity)
            if entity.footing:
                footings.append(footing(entity.footing, entity, now))
            if entity.glows:
                underfoot.append(lamplight(entity, now))
            if entity.blob_shadow:
                underfoot.append((entity.blob_shadow, entity.at + 1j, 1))
            if entity.warns:
                underfoot += warning(self._figures, entity)
        on_land = self._motion.on_land
        placed = [
            *on_land(self.landings.blots(now)),
            *self._motion.placed(area, now),
            *on_land(stain for stain in self._effects.stains if area.holds(stain[1], 20)),
            *place(layers["below"], now),
            *place(layers["deck"], now),
            *footings,
            *place(layers["flat"], now),
            *self._shadows.placed(frame.shadows, area, now),
            *particles.on_the_floor(now),
            *underfoot,
            *place(layers["floor"], now),
            *rings,
            *place(layers["standing"], now),
        ]
        overhead = particles.in_the_air(now) + place(layers["air"], now)
        covers = [each for each in layers["standing"] + layers["air"] if each.can_cover]
        covers.sort(key=_ACROSS)
        built: list[draw_list.Layer] = [
            draw_list.Ground(self._terrain.chunks),
            draw_list.Figures(placed + overhead),
            draw_list.Silhouettes([it for each in players if (it := _covered(each, covers))]),
        ]
        if frame.hud.lighting.dark > 0:
            built.append(self._darkness(frame.hud.lighting.dark, entities, players))
        built.append(draw_list.Embers(particles.embers(now)))
        if frame.safe_ring:
            built += safe_zone_layers(self._figures, frame.safe_ring, area, now)
        return built

    def _darkness(
        self, dark: float, entities: Sequence[EntitySprite], players: Sequence[EntitySprite]
    ) -> draw_list.Darkness:
        """A hidden fighter carries no light."""
        lights: list[Placed] = [
            (glow(_LANTERN, _FIRELIGHT, 0.9), each.at - 20j, 1) for each in players
        ]
        lights += [
            (glow(each.model.glow * _LAMP, _FIRELIGHT, 0.8), each.at - 8j, 1)
            for each in entities
            if each.glows
        ]
        return draw_list.Darkness(mix(WHITE, self._theme.night, round(dark, 2)), lights)


def _covered(
    player: EntitySprite, others: Sequence[EntitySprite]
) -> tuple[Placed, list[Placed]] | None:
    """Its silhouette, and whatever stands in front of its chest. It spares a fighter's face.

    `others` are in order from left to right.
    """
    feet, covers, opacity = player.at, [], _OVER_A_FIGHTER
    first = bisect(others, feet.real - _COVERS_WITHIN, key=_ACROSS)
    for other in others[first : bisect(others, feet.real + _COVERS_WITHIN, first, key=_ACROSS)]:
        way = feet - other.at
        if way.imag < 0 or other.layer == "air":
            left, top, right, bottom = other.shown.bounds
            chest = way - other.lift - _CHEST * 1j
            # Fighters overlap all the time, and only one that hides another's face counts.
            slack = -14 if other.is_fighter else 6
            if left - slack < chest.real < right + slack and top - slack < chest.imag < bottom:
                covers.append((other.shown, other.at + other.lift, 1.0))
                opacity = opacity if other.is_fighter else _SILHOUETTE
    if not covers:
        return None
    shape = player.shown.silhouette(player.animation.first.tint or WHITE)
    return (shape, feet + player.lift, opacity), covers
