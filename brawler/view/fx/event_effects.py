"""Turns events into particles, words, flashes and shakes, by the cues in assets/cues."""

import math
from collections.abc import Callable, Sequence
from itertools import count

from brawler.protocol.events import (
    Bought,
    ChampionCame,
    Died,
    EntityEvent,
    Healed,
    Hurt,
    Learned,
    LightningChained,
    PropHit,
    ShadowStepped,
    SkillChosen,
    SlimeCaught,
    SpecialUsed,
    StyleChanged,
    cue_names,
)
from brawler.protocol.frame import EntityView
from brawler.protocol.units import Entity, Vec, unit
from brawler.view.fx.particles import Particles
from brawler.view.gfx.colours import GOLD, GOOD, PAPER, SPIRIT
from brawler.view.gfx.layout import TILE
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_FLASH = 0.09
_QUIVER = 0.3
_SHAKE_DECAY = 14
_HEAVY_DAMAGE = 24
_MOST_LINKS = 12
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
        self._stain, self._stains = stain, count()
        self._jolt: Vec = 0j
        self._jolted = 0.0

    def to_event(self, event: EntityEvent, now: float) -> None:
        who = event.who
        at = self._corner + who.at * TILE
        way = event.push or who.facing if isinstance(event, Hurt) else who.facing
        colour = event.colour if isinstance(event, SlimeCaught) else self.colour_of(who.seat)
        if isinstance(event, LightningChained):
            self._arc(event, at, now)
            return
        if who.entity in self.hit_at and isinstance(event, Died):
            del self.hit_at[who.entity]
        self.play(cue_names(event), now, at, way, colour, getattr(event, "reach", 1))
        if isinstance(event, Hurt | PropHit):
            self.hit_at[who.entity] = now
        if isinstance(event, Hurt) and who.seat is None:
            self.particles.count(who.entity, event.damage, now, at + 22 - 24j, PAPER)
        elif isinstance(event, Hurt):
            size, ink = (26, GOLD) if event.damage >= _HEAVY_DAMAGE else (19, PAPER)
            self.particles.say(str(max(1, round(event.damage))), now, at + 30 - 30j, size, ink)
        elif isinstance(event, Healed):
            self.particles.say(f"+{max(1, round(event.amount))}", now, at + 30 - 30j, 21, GOOD)
        elif isinstance(event, ShadowStepped):
            self.play(cue_names(event), now, self._corner + event.to * TILE, way, colour)
        elif isinstance(event, SpecialUsed | Learned | Bought | ChampionCame):
            self.particles.say(event.name, now, at + 56j, 18, SPIRIT)
        elif isinstance(event, StyleChanged | SkillChosen):
            self.particles.unsay(15, colour)
            self.particles.say(event.name, now, at + 48j, 15, colour)

    def _arc(self, event: LightningChained, at: Vec, now: float) -> None:
        """The cue is one link, laid end to end."""
        way = (event.to - event.who.at) * TILE
        links = min(_MOST_LINKS, round(abs(way) / TILE) or 1)
        for link in range(links):
            self.play(cue_names(event), now, at + way * (link + 0.5) / links, unit(way, 1), PAPER)

    def calm_down(self, now: float) -> None:
        for entity in [entity for entity, then in self.hit_at.items() if now - then > _QUIVER]:
            del self.hit_at[entity]

    def to_passing(self, item: EntityView, tick: int, now: float) -> None:
        """Dust and splashes underfoot. A hidden fighter leaves only footprints and ripples."""
        beat, hidden = tick + item.id, item.visibility < 0.5
        if item.pose == "run" and beat % _STEP_EVERY == 0:
            names = [
                *(f"stepped.{mark}" for mark in item.marks),
                "stepped.hidden" if hidden else "stepped",
            ]
        elif item.pose == "idle" and hidden and beat % _RIPPLE_EVERY == 0:
            names = ["lurked"]
        else:
            return
        self.play(names, now, self._corner + item.at * TILE, item.facing, self.colour_of(item.seat))

    def play(
        self, names: Sequence[str], now: float, at: Vec, way: Vec, colour: str, size: float = 1
    ) -> None:
        """Plays the first of these cues that exists."""
        cue = next((self._cues[name] for name in names if name in self._cues), None)
        if cue is None:
            return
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
        if cue.shake > abs(self._jolt) * math.exp((self._jolted - now) * _SHAKE_DECAY):
            self._jolt, self._jolted = way * cue.shake, now

    def colour_of(self, seat: int | None) -> str:
        return PAPER if seat is None else self._player_styles[seat].colour

    def shake(self, now: float) -> Vec:
        age = max(0.0, now - self._jolted)
        return self._jolt * math.exp(-age * _SHAKE_DECAY) * math.cos(age * 55) if age < 0.4 else 0j

    def is_flashing(self, entity: Entity, now: float) -> bool:
        return now - self.hit_at[entity] < _FLASH

    def quiver(self, entity: Entity, now: float) -> float:
        """How far sideways something is thrown by its last hit."""
        age = now - self.hit_at[entity]
        return math.sin(age * 70) * 4 * (1 - age / _QUIVER) if age < _QUIVER else 0.0
