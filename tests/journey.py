"""A small journey of two regions, in place of the shipped one, and a way to set a scene in it."""

from dataclasses import replace

from brawler.modes.journey import export, save_game
from brawler.modes.journey.events import Answer, Listen
from brawler.modes.journey.queries import AskMoment
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.sim.create_world import create_world
from brawler.sim.systems.mode_hooks import result_of
from tests.scenario import PLAIN, Scenario, press, rules_with

LANE = """
village:
  growth: {spread: 0, critical: 0}
  day: 1
  happening_chance: 0
  nights: {arrival: 0.5, longest: 1}
  defences: {cedar_hamlet: [{raiders: {slime: 1}}]}
modes: {journey: {modifiers: {melee_damage: 1}}}
journey: {region: lane, short_handed: [], gold: 1, experience: 1}
regions:
  cedar_vale: null
  reed_marsh: null
  snow_peak: null
  lane:
    tune: journey_vale
    arena:
      name: The Lane
      theme: dusk
      floor: grass
      legend:
        "g": {thing: road_gate, link: east}
        "v": {ground: sheer_drop}
        "t": {thing: great_cedar}
        "x": {thing: brambles}
        "i": {thing: iron_boulder}
        "q": {ground: bridge_planks}
      map: |
        SS..........................................................#.......
        ............................................................#.......
        ............................................................#.......
        ............................................................g.......
        ............................................................g.......
        ............................................................#.......
        ...............X............................................#.......
        ..........t.........x.....i.................................#.......
        vvvvvvvvvvvvvvvq####x#####i#########################################
        vvvvvvvvvvvvvvvq#......#......######################################
        vvvvvvvvvvvvvvvq#......#......######################################
        vvvvvvvvvvvvvvvq####################################################
        ................####################################################
        ................####################################################
    shrines:
      west_shrine: {name: West Shrine, at: [3, 1]}
      east_shrine: {name: East Shrine, at: [63, 1]}
    districts:
      meadow: {name: The Meadow, at: [20, 3], radius: 4}
    people:
      maiden:
        name: Suzu
        look: bell_maiden
        at: [6, 2]
        talks:
          plea:
            once: true
            says: [The bell is silent., "Will you help?"]
            replies:
              - {text: We will., says: [Thank you.], then: {sets: [kind]}}
              - {text: For gold., then: {gold: 30}}
              - {text: Here is alms., costs: 500, then: {sets: [generous]}}
          wares: {says: [Look round.], then: {shop: true}}
      ferry:
        name: Ferry
        look: ferry
        at: [66, 6]
        talks:
          defend: {unless: [cedar_hamlet], says: [To arms!], then: {defend: cedar_hamlet}}
          cross: {needs: [cedar_hamlet], says: [All aboard.], then: {travel: far_shrine}}
    camps:
      toll: {at: [40, 3], radius: 1, monsters: {slime: 2}, then: {opens: east}}
    finds:
      fire_scroll: {at: [10, 2], look: scroll, stays: false, then: {teaches: fire}}
      hoard: {at: [4, 13], secret: tree, then: {gold: 100}}
    lessons:
      cast: {at: [14, 2], radius: 2, needs: [fire_scroll], button: use, text: Cast it}
    quests:
      bell:
        name: The Bell
        main: true
        steps:
          - {text: Talk to Suzu, at: maiden, until: [plea]}
          - {text: Clear the road, at: toll, until: [toll]}
          - {text: Take the ferry, at: ferry, until: [far_shrine]}
  shore:
    tune: journey_marsh
    arena:
      name: The Shore
      theme: dusk
      floor: grass
      map: |
        SS......................................
        ........................................
        ........................................
        ........................................
        ........................................
        ........................................
    shrines:
      far_shrine: {name: Far Shrine, at: [3, 1]}
    people:
      great_bell:
        name: The Bell
        look: silent_bell
        at: [8, 2]
        talks:
          ring: {says: [It rings.], then: {ends: true, sets: [rung]}}
    quests:
      last: {name: The End, main: true, steps: [{text: Ring it, at: great_bell, until: [rung]}]}
    epilogue:
      - {needs: [kind], text: They asked for nothing., look: bell_maiden}
      - {unless: [kind], text: They were paid.}
"""


def with_camp(camp):
    """In place of the toll."""
    return "regions: {lane: {camps: {toll: {monsters: {slime: 0}}}}}", (
        f"regions: {{lane: {{camps: {{toll: {camp}}}}}}}"
    )


class JourneyScenario(Scenario):
    def __init__(self, *layers, heroes=1, save=None, bots=(), world=LANE):
        self.layers, self.rules = layers, rules_with(PLAIN, *filter(None, [world]), *layers)
        seats = tuple(
            SeatSetup(seat=seat, class_id="plain", skill="hard" if seat in bots else None)
            for seat in range(heroes)
        )
        self.setup = MatchSetup(seats=seats, mode="journey", journey=save)
        self.world, self.events = create_world(self.rules, self.setup), []
        self.run()

    @property
    def state(self):
        return self.world.mode_state

    @property
    def moment(self):
        return export.answer(self.world, AskMoment())

    @property
    def result(self):
        return result_of(self.world)

    @property
    def save(self):
        return save_game.record(self.world)

    def resumed(self, **changes):
        save = replace(self.save, **changes)
        return JourneyScenario(*self.layers, heroes=len(self.world.players), save=save)

    def go(self, at, seat=0):
        """And waits until all that is there has noticed."""
        return self.put(seat, at).run(16)

    def talk(self, reply=None, seat=0):
        """To whoever is at hand, to the end."""
        self.run(1, *[None] * seat, press("melee")).run(1, orders=[Listen(seat, skip=True)])
        if reply is not None:
            self.run(1, orders=[Answer(seat, reply), Listen(seat, skip=True)])
        return self

    def slay(self, *entities):
        for entity in entities or list(self.world.enemies):
            self.strike(entity, 10**6)
        return self.run(2)

    def strike(self, entity, damage):
        self.wound(0, damage, by=0)
        self.world.pending_damage[-1] = self.world.pending_damage[-1]._replace(target=entity)
        return self

    def monsters(self):
        return sorted(self.world.enemies.values())

    def told(self):
        return [event.text for event in self.seen("announced")]
