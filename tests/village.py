"""Sets a scene in a small village. `A` is the shrine, and raiders come by the west gate."""

from textwrap import dedent, indent

from brawler.modes.village import shop
from brawler.protocol.command import Buy
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.protocol.units import cell_of
from brawler.sim.create_world import create_world
from brawler.sim.pve.enemies import Strength, send
from tests.scenario import PLAIN, Scenario, rules_with

GREEN = """
    ........................
    ........................
    ........................
    ............A...........
    ........................
    ........................
    ..................0...1.
"""
QUIET = """
modes: {village: {modifiers: {melee_damage: 1}}}
village:
  happening_chance: 0
  scrolls_a_day: 0
  starting_gold: 1000
  growth: {spread: 0, critical: 0}
  nights: {gates: [west], arrival: 1}
"""


class VillageScenario(Scenario):
    def __init__(
        self, picture=GREEN, *classes, rules="", experience=(None, None), dawn=None, seed=0
    ):
        rows = dedent(picture).split()
        legend = "{'0': {spot: spawn}, '1': {spot: spawn}, 'I': {thing: palisade}}"
        layout = f"village:\n  arena:\n    legend: {legend}\n    map: |\n"
        layout += indent("\n".join(rows), " " * 6)
        self.rules = rules_with(PLAIN, QUIET, layout, rules)
        seats = tuple(
            SeatSetup(seat=seat, class_id=(*classes, "plain", "plain")[seat], experience=earned)
            for seat, earned in enumerate(experience)
        )
        self.world = create_world(
            self.rules, MatchSetup(seats=seats, mode="village", dawn=dawn, seed=seed)
        )
        self.events = []
        for y, row in enumerate(rows):
            for seat in (seat.seat for seat in seats if str(seat.seat) in row):
                self.put(seat, complex(row.index(str(seat)) + 0.5, y + 0.5))
                self.body(seat).facing = -1

    def hero(self, seat):
        return self.world.mode_state.heroes[seat]

    def offer(self, name, at=0j, seat=0):
        return shop.offers(self.world, seat, cell_of(at)).get(name)

    def buy(self, name, at=0j, seat=0):
        return self.run(1, orders=[Buy(seat, name, *cell_of(at))])

    def nightfall(self):
        """With nobody coming, and no dawn."""
        self.world.mode_state.since = -(10**5)
        self.run()
        self.world.mode_state.since = 10**6
        return self

    def raider(self, name, at, hardiness=1):
        entity = send(self.world, name, at, Strength(hardiness=hardiness))
        self.world.mode_state.afield[entity] = name, self.world.tints.get(entity)
        return entity

    def harm_to(self, entity):
        vitals = self.world.vitals[entity]
        return round(vitals.full - vitals.health, 6)

    def dawn(self):
        self.world.mode_state.coming = []
        for foe in list(self.world.enemies):
            self.world.destroy(foe)
        self.until("dawned")
        return self
