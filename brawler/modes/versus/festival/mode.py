"""Points come from cutting down players, and from posing in a ring, which says who is there."""

from collections.abc import Iterator
from typing import Any

from msgspec import field

from brawler.modes.placing import put, standing, wear, with_costume
from brawler.modes.score_mode import ScoreMode, ScoreState
from brawler.modes.signs import chase, reserve_ids
from brawler.modes.versus.festival.crowd import Dancer, add_dancer, anywhere, choose_places, steer
from brawler.modes.versus.festival.events import (
    Assassinated,
    Beat,
    DancerFell,
    RingScored,
    TaikoRolled,
    TaikoStruck,
    Unmasked,
)
from brawler.modes.versus.festival.rules import FestivalRules
from brawler.protocol.command import Query
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.match import Died, Spawned
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import ModeHud
from brawler.protocol.perception import Goal, Intent
from brawler.protocol.portable_math import length
from brawler.protocol.secret import AskSecret, Secret
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import Entity, Vec, ticks
from brawler.rules.root import Rules
from brawler.sim.combat import statuses
from brawler.sim.core.world import World
from brawler.sim.entities.things import wreck

_TAIKO, _RING = "festival_taiko", "festival_ring"
_MOST_RINGS, _RING_MARGIN = 6, 4.0
_LIES_FOR = 1.6
_WORTH_A_HUNT = 9
_MASKS = 1 << 30


class FestivalState(ScoreState):
    signs: Entity
    crowd: dict[Entity, Dancer] = field(default_factory=dict)
    rings: list[Vec] = field(default_factory=list)
    struck_at: int = -1000
    next_beat: int = 0
    scored: dict[int, Vec] = field(default_factory=dict)
    """By seat, the ring in which it stood at the last beat."""
    unmasked: dict[Entity, int] = field(default_factory=dict)
    """Each until a tick."""


class Festival(ScoreMode[FestivalRules, FestivalState]):
    schema, state_type = FestivalRules, FestivalState
    usual_hud = ModeHud(whole_arena=True, harmless=True)
    hides_players = True

    def adapt(self, rules: Rules, own: FestivalRules) -> Rules:
        return with_costume(rules, own.costume)

    def create_state(self, world: World, setup: MatchSetup) -> FestivalState:
        return FestivalState(reserve_ids(world, 1 + _MOST_RINGS))

    def begin(self, world: World, setup: MatchSetup) -> None:
        state, rules = self.state(world), self.rules(world)
        for _ in range(self._crowd_size(world) + len(world.players)):
            add_dancer(world, rules, state.crowd, anywhere(world))
        self._slip_in(world)
        self._move_rings(world)
        state.next_beat = world.tick - world.fight_tick + ticks(rules.drum_every)

    def prepare(self, world: World) -> None:
        state = self.state(world)
        state.crowd = {it: dancer for it, dancer in state.crowd.items() if it in world.fighters}
        world.commands = {**world.commands, **steer(world, state.crowd, self._posed_for(world))}

    def react(self, world: World) -> None:
        """A dancer falls to any blow, and is nobody's kill."""
        state, rules = self.state(world), self.rules(world)
        for blow in [it for it in world.pending_damage if it.damage and it.target in state.crowd]:
            if state.crowd.pop(blow.target, None) and blow.target in world.fighters:
                world.emit(DancerFell(world.ref(blow.target)))
                wreck(world, blow.target, _LIES_FOR, blow.push)
            culprit, team = world.fighter_of(blow.owner), blow.owner.team
            if culprit and team and blow.owner.seat is not None and world.ended_at is None:
                state.unmasked[culprit] = world.tick + ticks(rules.unmasked)
                statuses.give(world, culprit, rules.shame)
                self.award(world, team, -rules.blunder)
                world.emit(Unmasked(world.ref(culprit)))

    def update(self, world: World) -> None:
        state, rules = self.state(world), self.rules(world)
        for death in [it for it in world.events if isinstance(it, Died)]:
            if death.by_seat is not None:
                self.award(world, world.players[death.by_seat].team, rules.kill)
                world.emit(Assassinated(death.who))
        state.unmasked = {it: end for it, end in state.unmasked.items() if world.tick < end}
        self._slip_in(world)
        if not state.sudden_death:
            self._drum(world)
            is_due = world.tick % max(1, ticks(rules.arrival)) == 0
            if is_due and len(state.crowd) < self._crowd_size(world):
                add_dancer(world, rules, state.crowd, world.rng.choice(world.arena.layout.spawns))
        super().update(world)

    def _crowd_size(self, world: World) -> int:
        rules = self.rules(world)
        return rules.dancers + rules.dancers_a_player * len(world.players)

    def _slip_in(self, world: World) -> None:
        """Whoever has just spawned takes some dancer's place, and nothing shows it."""
        crowd, costume = self.state(world).crowd, self.rules(world).costume
        for _, entity in standing(world):
            wear(world, entity, costume)
        for spawn in [it for it in world.events if isinstance(it, Spawned)]:
            world.events.remove(spawn)
            statuses.end(world, entity := spawn.who.entity, list(world.vitals[entity].statuses))
            if dancers := [it for it in crowd if it in world.fighters]:
                body = world.bodies[dancer := world.rng.choice(dancers)]
                del crowd[dancer]
                world.destroy(dancer)
                put(world, entity, body.at, body.at + body.facing)

    def _drum(self, world: World) -> None:
        state, rules = self.state(world), self.rules(world)
        taiko = EntityRef(state.signs, None, _TAIKO, world.arena.layout.landmarks["centre"], 1)
        if world.tick == state.next_beat - ticks(rules.warning):
            world.emit(TaikoRolled(taiko))
        elif world.tick >= state.next_beat:
            state.struck_at, state.next_beat = world.tick, world.tick + ticks(rules.drum_every)
            world.emit(TaikoStruck(taiko))
            state.scored = {}
            for player, entity in standing(world):
                at = world.bodies[entity].at
                for ring in [it for it in state.rings if length(it - at) <= rules.radius][:1]:
                    state.scored[player.seat] = ring
                    self.award(world, player.team, rules.pose)
                    world.emit(RingScored(EntityRef(state.signs, player.seat, _RING, ring, 1)))
        elif world.tick == state.struck_at + ticks(rules.stillness):
            self._move_rings(world)

    def _move_rings(self, world: World) -> None:
        state, rules = self.state(world), self.rules(world)
        taken, state.rings = [*state.rings, world.arena.layout.landmarks["centre"]], []
        for _ in range(rules.rings):
            tries = [anywhere(world, _RING_MARGIN) for _ in range(5)]
            others = [*taken, *state.rings]
            state.rings.append(max(tries, key=lambda it: min(length(it - at) for at in others)))
        choose_places(world, rules, state.crowd, state.rings)

    def _posed_for(self, world: World) -> int | None:
        age = world.tick - self.state(world).struck_at
        return age if age < ticks(self.rules(world).stillness) else None

    def disguise(self, world: World, views: list[EntityView]) -> list[EntityView]:
        """Under another id, so that no card's pip or ring can find it."""
        state, is_posing, shown = self.state(world), self._posed_for(world) is not None, []
        is_over = state.sudden_death or world.ended_at is not None
        for view in views:
            if view.id not in world.fighters:
                shown.append(view)
            elif view.seat is not None and (is_over or view.id in state.unmasked):
                shown.append(
                    view._replace(look=world.rules.classes[world.players[view.seat].class_id].look)
                )
            else:
                pose = "victory" if is_posing and view.pose == "idle" else view.pose
                shown.append(view._replace(id=view.id + _MASKS, seat=None, pose=pose))
        return shown

    def entity_views(self, world: World) -> Iterator[EntityView]:
        state, rules = self.state(world), self.rules(world)
        left, warning = state.next_beat - world.tick, max(1, ticks(rules.warning))
        pose, phase = ("warning", min(1, 1 - left / warning)) if left < warning else ("idle", 0)
        if (posed := self._posed_for(world)) is not None:
            pose, phase = "beat", posed / ticks(rules.stillness)
        centre = world.arena.layout.landmarks["centre"]
        yield EntityView(state.signs, _TAIKO, centre, 1, 0.6, pose, phase)
        for number, ring in enumerate(state.rings, 1):
            yield EntityView(state.signs + number, _RING, ring, 1, rules.radius)

    def answer(self, world: World, query: Query[Any]) -> Secret | None:
        player = world.players.get(query.seat) if isinstance(query, AskSecret) else None
        if player is None or player.entity is None:
            return None
        places = {entity: world.bodies[entity].at for entity in world.fighters}
        me, radius = places.pop(player.entity), self.rules(world).radius
        # Sorted, or their order would tell the players from the dancers.
        doubles = sorted(places.values(), key=lambda at: at.real)
        rings = [(ring, radius) for ring in self.state(world).rings]
        return Secret(me=me, doubles=tuple(doubles), areas=tuple(rings))

    def goals(self, world: World, entity: Entity) -> tuple[Goal, ...]:
        state, owner = self.state(world), world.owners[entity]
        known = [it for _, it in standing(world) if it in state.unmasked or state.sudden_death]
        rivals = [it for it in known if owner.opposes(world.owners[it])]
        return chase(world, rivals, Intent.HUNT, _WORTH_A_HUNT * (1 + 9 * state.sudden_death))

    def briefing(self, world: World, entity: Entity) -> Beat:
        state, team = self.state(world), world.owners[entity].team
        scored = [ring for seat, ring in state.scored.items() if world.players[seat].team != team]
        return Beat(state.struck_at, state.next_beat, tuple(state.rings), tuple(scored))
