"""The world, as the view is allowed to know it."""

from functools import lru_cache

from brawler.protocol.frame import Boss, Frame, Meter, PlayerHud, VillageStatus
from brawler.protocol.units import TICK_RATE, ticks
from brawler.sim.combat import statuses
from brawler.sim.combat.damage import FULL_SPIRIT
from brawler.sim.core.components import Player, Stance
from brawler.sim.core.world import World
from brawler.sim.export.entity_views import entity_views_of
from brawler.sim.mode import mode_of
from brawler.sim.physics.safe_zone import safe_ring

_meter = lru_cache(maxsize=256)(Meter)
"""Most meters stay as they are from one tick to the next."""


def frame_of(world: World) -> Frame:
    mode, cooperative = mode_of(world), world.mode_rules.cooperative
    return _with_old_fields(
        Frame(
            tick=world.tick,
            arena=world.arena.look,
            entities=(*entity_views_of(world, cooperative=cooperative), *mode.entity_views(world)),
            shadows=world.arena.shadow_map.shadows,
            cards=tuple([_card(world, player) for player in world.players.values()]),
            countdown=max(0, -world.fight_tick) / TICK_RATE,
            clock=mode.clock(world),
            safe_ring=safe_ring(world),
            hud=mode.hud(world)._replace(cooperative=True) if cooperative else mode.hud(world),
        ),
        world,
    )


def _with_old_fields(frame: Frame, world: World) -> Frame:
    hud, counters = frame.hud, {each.id: each for each in frame.hud.counters}
    for card in frame.cards:
        card.meters.update({name: Meter(value, full) for name, value, full in card.counters})
    bosses = tuple(Boss(bar.name, bar.fill, bar.second) for bar in hud.bars if bar.id == "boss")
    wave = counters.get("day") or counters.get("night")
    status = wave and VillageStatus(
        wave.value,
        wave.full,
        "day" in counters,
        *hud.lighting,
        tuple(it.at for it in hud.markers),
        counters.get("raiders", wave).value,
        hud.bars[0].fill,
    )
    return mode_of(world).decorate(world, frame._replace(bosses=bosses, siege=status))


def _card(world: World, player: Player) -> PlayerHud:
    counters = mode_of(world).counters(world, player)
    kind, entity = world.rules.classes[player.class_id], player.entity
    if entity is None:
        meters = {
            "health": Meter(0, kind.health),
            "spirit": Meter(player.spirit or 0, FULL_SPIRIT),
        }
        return PlayerHud(
            player.seat,
            player.ghost,
            kind.look,
            meters,
            (),
            "",
            player.out_at is not None,
            counters,
            player.team,
        )
    fighter, vitals = world.fighters[entity], world.vitals[entity]
    pouch = world.rules.combat.throw.pouch
    meters = {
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
    return PlayerHud(
        player.seat, entity, kind.look, meters, icons, fighter.style, False, counters, player.team
    )


@lru_cache(maxsize=1024)
def _cooldown(seconds: float, wait: int, in_use: bool) -> Meter:
    full = max(1, ticks(seconds))
    return Meter(0 if in_use else (full - wait) / TICK_RATE, full / TICK_RATE)
