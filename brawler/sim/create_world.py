"""The world as it stands before the first tick."""

from dataclasses import replace

from brawler.mapmaking.generator import with_generated_arena
from brawler.protocol.portable_math import heading
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, lone_team
from brawler.protocol.units import cell_of, ticks
from brawler.rules.loading.patching import with_rule_changes
from brawler.rules.maps.arena_draw import refusal, suited_arenas
from brawler.rules.match import RANDOM
from brawler.rules.root import Rules
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.components import PARTY, Body
from brawler.sim.core.players import Player
from brawler.sim.core.world import RulesInForce, World
from brawler.sim.entities.fighter_spawning import opening_spawns, spawn_player
from brawler.sim.entities.things import place_thing
from brawler.sim.match_rules import for_mode, mode_id, mode_rules, mutators_for
from brawler.sim.mode import MODES
from brawler.sim.physics.motion import free_the_trapped
from brawler.sim.physics.tiles import start_tile_clocks
from brawler.sim.traits.patches import lay, rule_patches


def create_world(loaded: Rules, setup: MatchSetup) -> World:
    rng, name = Rng.seeded(f"world {setup.seed}"), mode_id(loaded, setup)
    mutators = mutators_for(loaded, setup)
    rules = with_generated_arena(with_rule_changes(loaded, mutators), setup)
    own = mode_rules(rules, replace(setup, mode=name))
    mode, rules = MODES[own.kind], for_mode(rules, name, own)
    arena = setup.arena if setup.arena in (RANDOM, *rules.arenas) else rules.match.arena
    if arena == RANDOM or (not setup.practice and refusal(rules, name, arena)):
        arena = rng.choice(suited_arenas(rules, name, len(setup.seats)))
    world = World(
        rules=rules,
        in_force=RulesInForce(loaded, ()),
        arena=ArenaIndex(rules, arena),
        rng=rng,
        mode=name,
        mutators=mutators,
        named_mutators=setup.mutators is not None,
    )
    for patch in (*own.patches, *mutators):
        lay(world, world.common_patches, patch)
    world.rule_patches = rule_patches(world)
    world.in_force = RulesInForce(loaded, world.rule_patches)
    faces = world.arena.ground_map.facing
    start_tile_clocks(world)
    for thing_id, at in world.arena.layout.things:
        thing = rules.things[thing_id]
        if thing.enabled:
            facing = heading(rng.uniform(0, 360)) if thing.wander else faces(cell_of(at))
            place_thing(world, thing_id, Body(at, facing, thing.radius, 0))
    world.arena.survey()
    free_the_trapped(world)
    seats = sorted(setup.seats, key=lambda seat: seat.seat)
    for seat, at in zip(seats, opening_spawns(world, len(seats)), strict=True):
        team = lone_team(seat.seat) if seat.team is None else seat.team
        world.players[seat.seat] = player = Player(
            seat.seat,
            PARTY if own.cooperative else team,
            seat.class_id,
            seat.health,
            respawn_at=0,
        )
        for patch in () if own.bare else seat.patches:
            lay(world, player.patches, patch)
        spawn_player(world, player, at)
    world.next_powerup = ticks(rules.match.countdown + rules.match.powerups.every.least / 2)
    world.mode_state = mode.create_state(world, setup)
    mode.begin(world, setup)
    return world
