"""The world, as the view is allowed to know it."""

from functools import lru_cache

from brawler.protocol.frame import Frame, Meter, PlayerHud
from brawler.protocol.hud import Counter
from brawler.protocol.units import TICK_RATE, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.abilities import ticks_until_ready
from brawler.sim.combat.damage import FULL_SPIRIT
from brawler.sim.core.components import Stance
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.export.entity_views import entity_views_of
from brawler.sim.mode import members, mode_of
from brawler.sim.physics.safe_zone import safe_ring

_meter = lru_cache(maxsize=256)(Meter)
"""Most meters stay as they are from one tick to the next."""

_MOST_CROWNS = 2
"""More would bury a scrum."""


def frame_of(world: World) -> Frame:
    mode, cooperative = mode_of(world), world.mode_rules.cooperative
    hud = mode.hud(world)
    dark = (
        1.0 if world.rules.match.pitch_dark else world.rules.arenas[world.arena.arena_id].darkness
    )
    if dark > hud.lighting.dark:
        hud = hud._replace(lighting=hud.lighting._replace(dark=dark))
    views = mode.disguise(world, entity_views_of(world, cooperative=cooperative))
    return Frame(
        tick=world.tick,
        arena=world.arena.look,
        entities=(*views, *mode.entity_views(world)),
        shadows=world.arena.shadow_map.shadows,
        cards=tuple(
            [_card(world, each, mode.counters(world, each)) for each in world.players.values()]
        ),
        countdown=max(0, -world.fight_tick) / TICK_RATE,
        clock=mode.clock(world),
        safe_ring=None if world.own_closing.ground else safe_ring(world),
        hud=hud._replace(cooperative=True) if cooperative else hud,
        tiles=world.arena.ground_map.views,
    )


def _card(world: World, player: Player, counters: tuple[Counter, ...]) -> PlayerHud:
    kind, entity, seat = world.rules.classes[player.class_id], player.entity, player.seat
    if entity is None:
        meters = {"health": Meter(0, kind.health), "spirit": Meter(player.spirit or 0, FULL_SPIRIT)}
        out = player.out_at is not None
        return PlayerHud(seat, player.ghost, kind.look, meters, (), "", out, counters, player.team)
    fighter, vitals, stats = world.fighters[entity], world.vitals[entity], world.stats[entity]
    pouch, stance = world.rules.combat.throw.pouch, fighter.stance
    stars = pouch if statuses.has(world, entity, "free_stars") else fighter.stars
    meters = {
        "health": _meter(vitals.health, vitals.full),
        "spirit": _meter(fighter.spirit, FULL_SPIRIT),
        "dash": _cooldown(stats.dash_cooldown, fighter.dash_wait, stance is Stance.DASH),
        "block": _cooldown(stats.block_cooldown, fighter.block_wait, stance is Stance.GUARD),
        "stars": _meter(stars, pouch),
    }
    if special := world.class_of(entity).special:
        meters["special"] = _meter(fighter.spirit, special.cost)
    # The slot shows whatever its button would use.
    icons = tuple([world.rules.powerups[name].icon for name in fighter.powerups])
    if icons and (uses := world.rules.powerups[fighter.powerups[0]].uses) > 1:
        meters["uses"] = _meter(uses - fighter.uses_spent, uses)
    if player.abilities and not icons:
        chosen = world.rules.abilities[player.abilities[0]]
        wait = ticks_until_ready(world, player, player.abilities[0])
        icons, meters["skill"] = (chosen.icon,), _cooldown(chosen.cooldown, wait, False)
    team = player.team
    leads = world.leading_teams == (team,) and len(members(world, team)) <= _MOST_CROWNS
    return PlayerHud(
        seat, entity, kind.look, meters, icons, fighter.style, False, counters, team, leads
    )


@lru_cache(maxsize=1024)
def _cooldown(seconds: float, wait: int, in_use: bool) -> Meter:
    full = max(1, ticks(seconds))
    return Meter(0 if in_use else (full - wait) / TICK_RATE, full / TICK_RATE)
