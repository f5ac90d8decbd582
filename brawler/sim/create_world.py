"""The world as it stands before the first tick."""

from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS, heading, ticks
from brawler.rules.match import RANDOM
from brawler.rules.modes import PRACTICE, PRACTICE_RULES, ModeRules
from brawler.rules.root import Rules
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.components import PARTY, Body, Player
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import opening_spawns, spawn_player
from brawler.sim.entities.things import place_thing
from brawler.sim.match_rules import for_mode
from brawler.sim.mode import MODES


def mode_id(rules: Rules, setup: MatchSetup) -> str:
    return PRACTICE if setup.practice else setup.mode or rules.match.mode


def mode_rules(rules: Rules, setup: MatchSetup) -> ModeRules:
    return PRACTICE_RULES if setup.practice else rules.modes[mode_id(rules, setup)]


def create_world(rules: Rules, setup: MatchSetup) -> World:
    rng, own = Rng.seeded(f"world {setup.seed}"), mode_rules(rules, setup)
    mode, rules = MODES[own.kind], for_mode(rules, mode_id(rules, setup), own)
    arena = setup.arena if setup.arena in (RANDOM, *rules.arenas) else rules.match.arena
    if arena == RANDOM:
        arena = rng.choice(list(rules.arenas))
    world = World(rules, ArenaIndex(rules, arena), rng, mode_id(rules, setup))
    for thing_id, at in world.arena.layout.things:
        thing = rules.things[thing_id]
        if thing.enabled:
            facing = heading(rng.uniform(0, 360)) if thing.wander else 1
            place_thing(world, thing_id, Body(at, facing, thing.radius, 0))
    seats = sorted(setup.seats, key=lambda seat: seat.seat)
    for seat, at in zip(seats, opening_spawns(world, len(seats)), strict=True):
        # Negative, so that a lone fighter never shares a number with a chosen team.
        team = seat.seat - MOST_SEATS if seat.team is None else seat.team
        world.players[seat.seat] = player = Player(
            seat.seat,
            PARTY if own.cooperative else team,
            seat.class_id,
            seat.health,
            respawn_at=0,
        )
        spawn_player(world, player, at)
    world.next_powerup = ticks(rules.match.countdown + rules.match.powerups.every.least / 2)
    world.mode_state = mode.create_state(world, setup)
    mode.begin(world, setup)
    return world
