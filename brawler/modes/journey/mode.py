"""The party walks one region, until it leaves or falls."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from brawler.modes.heroes import reactions, roster, stats
from brawler.modes.heroes.rules import VILLAGE, HeroRules
from brawler.modes.heroes.state import hero_rules
from brawler.modes.journey import (
    alarms,
    briefings,
    camps,
    counters,
    exploring,
    export,
    hud,
    outcomes,
    party,
    region_changes,
    save_game,
    talks,
)
from brawler.modes.journey.events import Answer, GoBack, Leave, Listen
from brawler.modes.journey.rules import JourneyRules
from brawler.modes.journey.state import JourneyState, journey_of, region_of, rules_of
from brawler.modes.signs import reserve_ids
from brawler.protocol.command import AddSeat, Buy, Order, Query, SetController
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Counter, ModeHud
from brawler.protocol.journey import RegionSave
from brawler.protocol.perception import Briefing
from brawler.protocol.setup import MatchSetup, Result, SetupError
from brawler.protocol.units import TICK_RATE, Entity
from brawler.rules.fighters import Revive
from brawler.rules.root import Rules
from brawler.sim.core.components import PARTY
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.mode import Mode

_EVERY = 8
"""Ticks. What need not be looked at in every one takes its turn."""


class Journey(Mode[JourneyRules, JourneyState]):
    schema, state_type = JourneyRules, JourneyState

    def validate(self, rules: Rules, own: JourneyRules, setup: MatchSetup) -> None:
        if not setup.seats:
            raise SetupError("A journey needs a hero.")
        if setup.journey:
            save_game.validate_save(rules, own, setup.journey)

    def adapt(self, rules: Rules, own: JourneyRules) -> Rules:
        village = rules.modes[VILLAGE]
        assert isinstance(village, HeroRules)
        match = rules.match.model_copy(update={"arena": own.region, "countdown": 0})
        arenas = {name: it.arena for name, it in rules.regions.items() if name == own.region}
        return stats.adapted(rules.changed(match=match, arenas=arenas), village)

    def create_state(self, world: World, setup: MatchSetup) -> JourneyState:
        return save_game.open_journey(world, setup)

    def begin(self, world: World, setup: MatchSetup) -> None:
        journey, region = journey_of(world), region_of(world)
        journey.first_view = reserve_ids(world, len(region.sites) * hud.VIEWS_A_SITE)
        saved = journey.began.regions.get(rules_of(world).region, RegionSave())
        region_changes.restore(world, saved)
        party.line_up(world, region.shrines[journey.shrine].place)
        for player in world.players.values():
            outcomes.share_with(world, player)
            stats.equip(world, player)

    def prepare(self, world: World) -> None:
        outcomes.open_links(world)
        if world.tick == 0:
            world.events.clear()  # No fight has begun, and nobody has only just arrived.
        exploring.take_presses(world)

    def react(self, world: World) -> None:
        party.catch_the_falling(world)
        reactions.react(world, {})

    def update(self, world: World) -> None:
        if world.events:
            alarms.hear_blows(world)
        camps.settle_accounts(world)
        stats.keep_up(world, journey_of(world).companions)
        match world.tick % _EVERY:
            case 0 | 4:
                exploring.look_round(world)
            case 1:
                camps.come_and_go(world)
            case 2:
                alarms.keep_watch(world)
            case 3:
                party.keep_together(world)
            case 5:
                party.recover(world, _EVERY / TICK_RATE)

    def take_order(self, world: World, order: Order) -> None:
        journey = journey_of(world)
        match order:
            case Listen(_, skip):
                talks.listen(world, skip=skip)
            case Answer(seat, reply):
                talks.answer(world, seat, reply)
            case Buy(seat, offer):
                counters.buy(world, seat, offer)
            case Leave():
                journey.counter = None
            case GoBack() if not journey.people:
                journey.bound_for = journey.shrine
            case SetController(seat, skill):
                others = [it for it in journey.people if it != seat]
                journey.people = others if skill else [*others, seat]
            case AddSeat():
                self._admit(world, order)

    def survives_death(self, world: World, player: Player) -> bool:
        return False

    def revival(self, world: World) -> Revive:
        return hero_rules(world).revive

    def winning_teams(self, world: World) -> list[int] | None:
        journey = journey_of(world)
        if journey.bound_for or journey.defending or journey.ending:
            return [PARTY]
        return [] if all(it.out_at is not None for it in world.players.values()) else None

    def finish(self, world: World, result: Result) -> Result:
        return result._replace(onward=save_game.record(world))

    def clock(self, world: World) -> float:
        return math.inf

    def counters(self, world: World, player: Player) -> tuple[Counter, ...]:
        return stats.counters(world, player)

    def hud(self, world: World) -> ModeHud:
        return hud.mode_hud(world)

    def entity_views(self, world: World) -> Iterable[EntityView]:
        return hud.entity_views(world)

    def briefing(self, world: World, entity: Entity) -> Briefing | None:
        return briefings.briefing(world, entity)

    def answer(self, world: World, query: Query[Any]) -> object:
        return export.answer(world, query)

    def faults(self, world: World) -> Iterator[str]:
        for seat, hero in journey_of(world).heroes.items():
            if not hero.gold >= 0:
                yield f"seat {seat} has {hero.gold} gold"

    def _admit(self, world: World, order: AddSeat) -> None:
        journey, leader = journey_of(world), party.leader_of(world)
        shrine = region_of(world).shrines[journey.shrine].place
        near = journey.footing.get(leader.seat, shrine) if leader else shrine
        if player := roster.admit(world, order, near):
            journey.people.append(player.seat)
            outcomes.share_with(world, player)
