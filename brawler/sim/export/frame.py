"""The world, as the view is allowed to know it."""

from functools import lru_cache

from brawler.protocol.frame import Frame, Meter, PlayerHud
from brawler.protocol.hud import Bar, Counter, Lighting, Marker, ModeHud
from brawler.protocol.units import TICK_RATE, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import FULL_SPIRIT
from brawler.sim.core.components import Player, Stance
from brawler.sim.core.world import World
from brawler.sim.export.entity_views import entity_views_of
from brawler.sim.modes import mode_of
from brawler.sim.physics.safe_zone import safe_ring

_meter = lru_cache(maxsize=256)(Meter)
"""Most meters stay as they are from one tick to the next."""


def frame_of(world: World) -> Frame:
    now = world.tick if world.ended_at is None else world.ended_at
    fought = max(0, now - ticks(world.rules.match.countdown)) / TICK_RATE
    mode = mode_of(world)
    frame = Frame(
        tick=world.tick,
        arena=world.arena.look,
        entities=(*entity_views_of(world, cooperative=mode.cooperative), *mode.entity_views(world)),
        shadows=world.arena.shadow_map.shadows,
        cards=tuple(_card(world, player) for player in world.players.values()),
        countdown=max(0, -world.fight_tick) / TICK_RATE,
        clock=max(0.0, mode.time_limit(world) - fought),
        safe_ring=safe_ring(world),
    )
    frame = mode.decorate_frame(world, frame)
    return frame._replace(
        cards=tuple(map(_counted, frame.cards)), hud=_hud(frame, mode.cooperative)
    )


def _counted(card: PlayerHud) -> PlayerHud:
    shown = [name for name in ("lives", "score", "gold", "level", "ready") if name in card.meters]
    counters = (Counter(name, *map(int, card.meters[name])) for name in shown)
    return card._replace(counters=tuple(counters))


def _hud(frame: Frame, cooperative: bool) -> ModeHud:
    bars = tuple(Bar("boss", boss.health, boss.name, boss.fire) for boss in frame.bosses)
    if (status := frame.siege) is None:
        return ModeHud(bars=bars, cooperative=cooperative)
    last = status.last_wave if status.wave <= status.last_wave else 0
    counters = [Counter("day" if status.by_day else "night", status.wave, last)]
    if not status.by_day:
        counters.append(Counter("raiders", status.raiders))
    return ModeHud(
        tuple(counters),
        (Bar("shrine", status.shrine), *bars),
        tuple(Marker("omen", gate) for gate in status.gates),
        Lighting(status.dark, status.happening),
        cooperative,
    )


def _card(world: World, player: Player) -> PlayerHud:
    meters = mode_of(world).meters(world, player)
    kind, entity = world.rules.classes[player.class_id], player.entity
    if entity is None:
        meters |= {
            "health": Meter(0, kind.health),
            "spirit": Meter(player.spirit or 0, FULL_SPIRIT),
        }
        return PlayerHud(
            player.seat, player.ghost, kind.look, meters, (), "", player.out_at is not None
        )
    fighter, vitals = world.fighters[entity], world.vitals[entity]
    pouch = world.rules.combat.throw.pouch
    meters |= {
        "health": _meter(vitals.health, vitals.full),
        "spirit": _meter(fighter.spirit, FULL_SPIRIT),
        "dash": _cooldown(kind.dash_cooldown, fighter.dash_wait, fighter.stance is Stance.DASH),
        "block": _cooldown(kind.block_cooldown, fighter.block_wait, fighter.stance is Stance.GUARD),
        "stars": _meter(
            pouch if statuses.has(world, entity, "free_stars") else fighter.stars, pouch
        ),
    }
    if kind.special:
        meters["special"] = _meter(fighter.spirit, kind.special.cost)
    icons = tuple([world.rules.powerups[name].icon for name in fighter.powerups])
    return PlayerHud(player.seat, entity, kind.look, meters, icons, fighter.style, False)


@lru_cache(maxsize=1024)
def _cooldown(seconds: float, wait: int, in_use: bool) -> Meter:
    full = max(1, ticks(seconds))
    return Meter(0 if in_use else (full - wait) / TICK_RATE, full / TICK_RATE)
