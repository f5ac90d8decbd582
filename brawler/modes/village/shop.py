"""What a hero can do with its gold by day. Each offer comes with what fulfils it."""

import math
from collections.abc import Iterator
from functools import partial

from brawler.modes.heroes.upgrades import Deal, upgrade_deals, within_means
from brawler.modes.village import buildings
from brawler.modes.village.events import Built
from brawler.modes.village.state import rules_of, run_of
from brawler.protocol.portable_math import length
from brawler.protocol.units import Cell, Entity, cell_of, centre_of
from brawler.protocol.village import BUILD, DISMANTLE, MEND, MUSTER, READY, SCROLL, Offer
from brawler.sim.combat.abilities import learn
from brawler.sim.combat.damage import heal
from brawler.sim.core.world import World
from brawler.sim.effects.thing_death import end_thing

_POINTS_WITHIN = 0.6
"""How near to a work's edge a hero must point."""


def offers(world: World, seat: int, cell: Cell) -> dict[str, Offer]:
    return {offer.id: offer for offer, _ in _deals(world, seat, cell)}


def buy(world: World, seat: int, offer_id: str, cell: Cell) -> None:
    """An offer that is hindered, or out of the hero's reach, is passed over."""
    deal = next((deal for deal in _deals(world, seat, cell) if deal[0].id == offer_id), None)
    if deal is None or (entity := world.players[seat].entity) is None:
        return
    (offer, fulfil), reach = deal, rules_of(world).building.reach
    near = offer.at is None or length(centre_of(cell) - world.bodies[entity].at) <= reach
    if near and not offer.hindrance:
        run_of(world).heroes[seat].gold -= offer.price
        fulfil()


def _deals(world: World, seat: int, cell: Cell) -> Iterator[Deal]:
    run, entity = run_of(world), world.players[seat].entity
    if entity is None or not run.by_day or world.ended_at is not None:
        return
    builder = _OfferBuilder(world, seat, cell)
    deals = *builder.plans(), *builder.works(), *builder.shop(), builder.ready()
    yield from within_means(run.heroes[seat].gold, deals)


class _OfferBuilder:
    def __init__(self, world: World, seat: int, cell: Cell) -> None:
        self._world, self._rules, self._run = world, rules_of(world), run_of(world)
        self._seat, self._cell, self._at = seat, cell, centre_of(cell)
        self._hero = self._run.heroes[seat]
        self._happening = self._rules.happenings.get(self._run.happening or "")
        self._discount = self._happening.discount if self._happening else 0

    def plans(self) -> Iterator[Deal]:
        for name in self._rules.building.plans:
            offer = self._for_thing(BUILD + name, name, self._rules.works[name].price)
            yield offer._replace(hindrance=self._site(name)), partial(self._build, name)

    def works(self) -> Iterator[Deal]:
        world = self._world
        building, villager = self._pointed_at(villagers=False), self._pointed_at(villagers=True)
        if building is None:
            idle = Offer(
                MEND, "Repair, upgrade", "icons/hammer", "", 0, "Face a building", self._at
            )
            yield idle, _nothing
        elif (health := buildings.health_of(world, building)) < 1:
            yield self._repair(building, health)
        else:
            yield self._upgrade(MEND, "Upgrade to", building)
        yield self._upgrade(MUSTER, "Train as", villager) if villager else self._post()
        if (doomed := building or villager) and doomed != self._run.shrine:
            worth = self._rules.works[world.things[doomed]].price * buildings.health_of(
                world, doomed
            )
            refund = int(self._price(worth) * self._rules.building.refund)
            name, at = f"Remove {world.thing_of(doomed).name}", world.bodies[doomed].at
            yield Offer(DISMANTLE, name, "", "", -refund, "", at), partial(end_thing, world, doomed)

    def shop(self) -> Iterator[Deal]:
        yield from upgrade_deals(self._world, self._seat, self._discount)
        if self._happening and self._happening.sells_scrolls:
            for name, scroll in self._rules.scrolls.items():
                ability, player = self._world.rules.abilities[name], self._world.players[self._seat]
                known, look = "You know it" * (name in player.abilities), f"icons/{ability.icon}"
                offer = Offer(SCROLL + name, ability.name, look, ability.about, scroll.price, known)
                yield offer, partial(learn, self._world, player, name)

    def ready(self) -> Deal:
        name = "Not ready" if self._hero.ready else "Ready"
        offer = Offer(READY, name, "icons/bell", "Night falls once all are ready.")
        return offer, partial(setattr, self._hero, "ready", not self._hero.ready)

    def _price(self, full: float) -> int:
        return math.ceil(full * (1 - self._discount))

    def _for_thing(self, offer_id: str, name: str, price: float, verb: str = "") -> Offer:
        thing = self._world.rules.things[name]
        title, look = f"{verb} {thing.name}".strip(), f"things/{thing.look}"
        return Offer(offer_id, title, look, thing.about, self._price(price), at=self._at)

    def _site(self, name: str) -> str:
        world, building = self._world, self._rules.building
        gates = (buildings.gate_at(world, gate) for gate in self._rules.nights.gates)
        if any(length(gate - self._at) < building.clear_of_gates for gate in gates):
            return "Too near a gate"
        if len(buildings.all_works(world)) >= building.most:
            return "The village is full"
        return "" if buildings.room_for(world, name, self._cell) else "No room here"

    def _pointed_at(self, *, villagers: bool) -> Entity | None:
        world = self._world
        gaps = [
            (length(buildings.place_of(world, work) - self._at) - world.bodies[work].radius, work)
            for work in buildings.all_works(world)
            if buildings.is_villager(world, work) == villagers
        ]
        gap, work = min(gaps, default=(math.inf, None))
        return work if gap < _POINTS_WITHIN else None

    def _repair(self, work: Entity, health: float) -> Deal:
        world, name = self._world, self._world.things[work]
        price = self._rules.works[name].price * self._rules.building.repair * (1 - health)
        offer = self._for_thing(MEND, name, price, "Repair")

        def mend() -> None:
            heal(world, work, world.vitals[work].full, quiet=True)
            world.emit(Built(world.ref(work), name))

        return offer._replace(gives=f"From {health:.0%}.", at=world.bodies[work].at), mend

    def _upgrade(self, offer_id: str, verb: str, work: Entity) -> Deal:
        world, name = self._world, self._world.things[work]
        at, better = buildings.place_of(world, work), self._rules.works[name].upgrade
        if better is None or work == self._run.shrine:
            offer = self._for_thing(offer_id, name, 0)
            return offer._replace(at=at, hindrance="It is at its best"), _nothing

        def replace() -> None:
            world.destroy(work)
            self._build(better, cell_of(at))

        return self._for_thing(offer_id, better, self._rules.works[better].price, verb)._replace(
            at=at
        ), replace

    def _post(self) -> Deal:
        name = self._rules.villagers.posted
        offer = self._for_thing(MUSTER, name, self._rules.works[name].price, "Post")

        def post() -> None:
            self._world.destroy(self._run.idlers.pop())
            self._build(name)

        hindrance = self._site(name) if self._run.idlers else "Nobody is free. Build a home"
        return offer._replace(hindrance=hindrance), post

    def _build(self, name: str, cell: Cell | None = None) -> None:
        buildings.build(self._world, name, cell or self._cell)
        buildings.wake_villagers(self._world)


def _nothing() -> None:
    """For an offer that is always hindered."""
