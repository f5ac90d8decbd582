"""Turns events into particles, words, flashes and shakes, by the cues in assets/cues."""

import math
import re
from collections.abc import Sequence
from itertools import count

from brawler.protocol.events.arena import PropHit
from brawler.protocol.events.base import EntityEvent, cue_names
from brawler.protocol.events.combat import (
    ComboLanded,
    CriticalHit,
    Healed,
    HeavyHitReduced,
    Hurt,
    Slammed,
)
from brawler.protocol.events.match import Died
from brawler.protocol.frame import EntityView, Frame
from brawler.protocol.units import Entity, Vec, unit
from brawler.view.fx.particles import Particles
from brawler.view.fx.words import Words
from brawler.view.gfx.colours import GOOD, PAPER
from brawler.view.gfx.figure import Placed
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.cues import Cue
from brawler.view.recipes.hud import Caption
from brawler.view.renderer import Renderer
from brawler.view.sprites.figure_library import FigureLibrary
from brawler.view.sprites.schemas import PlayerStyle

_FLASH = 0.09
_QUIVER = 0.3
_FLATTENED = 0.25
_SHAKE_DECAY = 14
_BESIDE_HEAD = 42 - 52j
_MOST_LINKS = 12
_COLOUR = re.compile("#[0-9a-f]{6}", re.IGNORECASE)
_STAIN_EVERY, _MOST_STAINS = 4, 40
"""Any more, and stuck stars could be taken for caltrops."""
_ABOUT_DAMAGE = ComboLanded, CriticalHit, HeavyHitReduced, Healed
_STEP_EVERY, _RIPPLE_EVERY = 11, 70


class EventEffects:
    """Times are seconds of match time, and places are in the world."""

    def __init__(
        self, renderer: Renderer, figures: FigureLibrary, player_styles: Sequence[PlayerStyle]
    ) -> None:
        self.particles, self.words = Particles(renderer, figures), Words(renderer)
        self.hit_at: dict[Entity, float] = {}
        self._slams: dict[Entity, tuple[float, Vec]] = {}
        self.stains: list[Placed] = []
        self._renderer, self._figures, self._player_styles = renderer, figures, player_styles
        self._cues, self._captions = renderer.recipes.cues, renderer.recipes.hud.captions
        self._stain_count = count()
        self._shake: Vec = 0j
        self._shaken_at = 0.0

    def show(self, event: EntityEvent, now: float, *, harmless: bool = False) -> None:
        """Where blows are `harmless`, nothing tells of their damage."""
        if harmless and isinstance(event, _ABOUT_DAMAGE):
            return
        who = event.who
        at, colour = who.at * TILE, self.colour_of(who.seat)
        if cue := self._first_cue(cue_names(event)):
            self._play_for(event, cue, now, at, colour)
        if isinstance(event, Hurt | PropHit):
            self.hit_at[who.entity] = now
        if isinstance(event, Hurt) and not harmless:
            ink = self.colour_of(event.by_seat)
            self.words.count(("hurt", who.entity), event.damage, now, at + _BESIDE_HEAD, ink)
        elif isinstance(event, Healed):
            self.words.count(
                ("healed", who.entity), event.amount, now, at + _BESIDE_HEAD, GOOD, "+"
            )
        elif isinstance(event, Slammed):
            self._slams[who.entity] = now, who.facing
        elif isinstance(event, Died):
            self.hit_at.pop(who.entity, None)

    def caption(self, event: EntityEvent, frame: Frame, now: float) -> None:
        """None is written under a fighter who is hidden."""
        who, caption = event.who, self._captions.get(event.kind)
        if caption is None or (caption.unless_dark and frame.hud.lighting.dark >= 1):
            return
        if all(view.visibility > 0.5 for view in frame.entities if view.id == who.entity):
            self._write(caption, caption.words(event), now, who.at * TILE, self.colour_of(who.seat))

    def point_out(self, view: EntityView, now: float) -> None:
        if now - self.hit_at.get(view.id, -_QUIVER) >= _QUIVER and (cue := self._cues.get("found")):
            self.hit_at[view.id] = now
            self._play(cue, now, view.at * TILE, 1, self.colour_of(view.seat))

    def forget_old_hits(self, now: float) -> None:
        for entity in [entity for entity, then in self.hit_at.items() if now - then > _QUIVER]:
            del self.hit_at[entity]
            self._slams.pop(entity, None)

    def show_footsteps(self, view: EntityView, tick: int, now: float) -> None:
        """Dust and splashes underfoot. A hidden fighter leaves only footprints and ripples."""
        beat, hidden = tick + view.id, view.visibility < 0.5
        if view.pose == "run" and beat % _STEP_EVERY == 0:
            names = [
                *(f"stepped.{mark}" for mark in view.marks),
                "stepped.hidden" if hidden else "stepped",
            ]
        elif view.pose == "idle" and hidden and beat % _RIPPLE_EVERY == 0:
            names = ["lurked"]
        else:
            return
        if cue := self._first_cue(names):
            at = view.at * TILE
            self._play(cue, now, at, view.facing, self.colour_of(view.seat))

    def show_on_ground(self, kind: str, ground: str, view: EntityView, now: float) -> None:
        """For a cue that no event brings. `ground` is a look."""
        if cue := self._first_cue((f"{kind}.{ground}", kind)):
            self._play(cue, now, view.at * TILE, view.facing, self.colour_of(view.seat))

    def blot_on(self, ground: str) -> str | None:
        cue = self._first_cue((f"landed.{ground}", "landed"))
        return cue.blot if cue else None

    def _first_cue(self, names: Sequence[str]) -> Cue | None:
        return next((self._cues[name] for name in names if name in self._cues), None)

    def _play_for(self, event: EntityEvent, cue: Cue, now: float, at: Vec, colour: str) -> None:
        """Any event may steer its cue with a `colour`, a `reach` or a place that it goes `to`."""
        way = event.push or event.who.facing if isinstance(event, Hurt) else event.who.facing
        if _COLOUR.fullmatch(own_colour := str(getattr(event, "colour", ""))):
            colour = own_colour
        if not isinstance(to := getattr(event, "to", None), complex):
            self._play(cue, now, at, way, colour, getattr(event, "reach", 1))
            return
        span = (to - event.who.at) * TILE
        places = [at, at + span]
        if cue.along:
            links = min(_MOST_LINKS, round(abs(span) / TILE) or 1)
            places, way = [at + span * (link + 0.5) / links for link in range(links)], unit(span, 1)
        for place in places:
            self._play(cue, now, place, way, colour)

    def _write(self, caption: Caption, text: str, now: float, at: Vec, player_colour: str) -> None:
        colour = player_colour if caption.colour == "player" else caption.colour
        if caption.replaces:
            self.words.unsay(caption.size, colour)
        self.words.say(text, now, at + caption.below * 1j, caption.size, colour, caption.lasts)

    def _play(self, cue: Cue, now: float, at: Vec, way: Vec, colour: str, size: float = 1) -> None:
        for name, burst in cue.bursts.items():
            self.particles.burst(name, burst, now, at, way, colour, size)
        if (
            cue.stain
            and (stains := next(self._stain_count)) % _STAIN_EVERY == 0
            and stains < _MOST_STAINS * _STAIN_EVERY
        ):
            stain = self._figures.animation(f"effects/{cue.stain}", facing=way)
            self.stains.append((stain.at(0, 0), at, 1))
        if cue.embers:
            self.particles.scatter_embers(cue.embers, now, at - 24j, colour)
        if cue.word:
            self.words.cry(cue.word, now, at - 94j, colour)
        if cue.shake > abs(self._shake) * math.exp((self._shaken_at - now) * _SHAKE_DECAY):
            self._shake, self._shaken_at = way * cue.shake, now

    def colour_of(self, seat: int | None) -> str:
        return PAPER if seat is None else self._player_styles[seat].colour

    def shake(self, now: float) -> Vec:
        age = max(0.0, now - self._shaken_at)
        return self._shake * math.exp(-age * _SHAKE_DECAY) * math.cos(age * 55) if age < 0.4 else 0j

    def is_flashing(self, entity: Entity, now: float) -> bool:
        flashes = not self._renderer.accessibility.reduced_flashing
        return flashes and now - self.hit_at[entity] < _FLASH

    def slam(self, entity: Entity, now: float) -> tuple[float, Vec] | None:
        """While a fighter is flattened against something: the phase of that, and which way."""
        then, way = self._slams.get(entity, (-math.inf, 0j))
        return (max(0, now - then) / _FLATTENED, way) if now - then < _FLATTENED else None

    def quiver(self, entity: Entity, now: float) -> float:
        """How far sideways something is thrown by its last hit."""
        age = now - self.hit_at[entity]
        return math.sin(age * 70) * 4 * (1 - age / _QUIVER) if age < _QUIVER else 0.0
