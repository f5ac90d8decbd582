"""Turns events into particles, words, flashes and shakes, by the cues in assets/cues."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import count

from brawler.protocol.events import Died, EntityEvent, Healed, Hurt, PropHit, cue_names
from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity, Vec, unit
from brawler.view.fx.particles import Particles
from brawler.view.gfx.colours import GOLD, GOOD, PAPER
from brawler.view.gfx.layout import TILE
from brawler.view.recipes.cues import Cue
from brawler.view.recipes.hud import Caption
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_FLASH = 0.09
_QUIVER = 0.3
_SHAKE_DECAY = 14
_HEAVY_DAMAGE = 24
_MOST_LINKS = 12
_COLOUR = re.compile("#[0-9a-f]{6}", re.IGNORECASE)
_STAIN_EVERY, _MOST_STAINS = 4, 40
"""Any more, and stuck stars could be taken for caltrops."""
_STEP_EVERY, _RIPPLE_EVERY = 11, 70


class EventEffects:
    """Times are seconds of match time, and places are on the stage."""

    def __init__(
        self,
        renderer: Renderer,
        player_styles: Sequence[PlayerStyle],
        corner: Vec,
        stain: Callable[[SpriteKey, Vec], None],
    ) -> None:
        self.particles = Particles(renderer)
        self.hit_at: dict[Entity, float] = {}
        self._cues, self._player_styles, self._corner = renderer.recipes.cues, player_styles, corner
        self._captions = renderer.recipes.hud.captions
        self._stain, self._stains = stain, count()
        self._shake: Vec = 0j
        self._shaken_at = 0.0

    def show(self, event: EntityEvent, now: float, *, is_dark: bool) -> None:
        who = event.who
        at, colour = self._corner + who.at * TILE, self._colour_of(who.seat)
        if cue := self._first_cue(cue_names(event)):
            self._play_for(event, cue, now, at, colour)
        if (caption := self._captions.get(event.kind)) and not (is_dark and caption.unless_dark):
            self._write(caption, caption.words(event), now, at, colour)
        if isinstance(event, Hurt | PropHit):
            self.hit_at[who.entity] = now
        if isinstance(event, Hurt) and who.seat is None:
            self.particles.count(who.entity, event.damage, now, at + 22 - 24j, PAPER)
        elif isinstance(event, Hurt):
            size, ink = (26, GOLD) if event.damage >= _HEAVY_DAMAGE else (19, PAPER)
            self.particles.say(str(max(1, round(event.damage))), now, at + 30 - 30j, size, ink)
        elif isinstance(event, Healed):
            self.particles.say(f"+{max(1, round(event.amount))}", now, at + 30 - 30j, 21, GOOD)
        elif isinstance(event, Died):
            self.hit_at.pop(who.entity, None)

    def forget_old_hits(self, now: float) -> None:
        for entity in [entity for entity, then in self.hit_at.items() if now - then > _QUIVER]:
            del self.hit_at[entity]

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
            at = self._corner + view.at * TILE
            self._play(cue, now, at, view.facing, self._colour_of(view.seat))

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
            self.particles.unsay(caption.size, colour)
        self.particles.say(text, now, at + caption.below * 1j, caption.size, colour)

    def _play(self, cue: Cue, now: float, at: Vec, way: Vec, colour: str, size: float = 1) -> None:
        for name, burst in cue.bursts.items():
            self.particles.burst(name, burst, now, at, way, colour, size)
        if (
            cue.stain
            and (stains := next(self._stains)) % _STAIN_EVERY == 0
            and stains < _MOST_STAINS * _STAIN_EVERY
        ):
            self._stain(SpriteKey(f"effects/{cue.stain}", mirrored=way.real < 0), at)
        if cue.word:
            self.particles.say(cue.word, now, at - 70j, 19, colour)
        if cue.shake > abs(self._shake) * math.exp((self._shaken_at - now) * _SHAKE_DECAY):
            self._shake, self._shaken_at = way * cue.shake, now

    def _colour_of(self, seat: int | None) -> str:
        return PAPER if seat is None else self._player_styles[seat].colour

    def shake(self, now: float) -> Vec:
        age = max(0.0, now - self._shaken_at)
        return self._shake * math.exp(-age * _SHAKE_DECAY) * math.cos(age * 55) if age < 0.4 else 0j

    def is_flashing(self, entity: Entity, now: float) -> bool:
        return now - self.hit_at[entity] < _FLASH

    def quiver(self, entity: Entity, now: float) -> float:
        """How far sideways something is thrown by its last hit."""
        age = now - self.hit_at[entity]
        return math.sin(age * 70) * 4 * (1 - age / _QUIVER) if age < _QUIVER else 0.0
