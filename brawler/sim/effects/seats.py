"""Effects on a seat. They work on the fallen too."""

from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.match import Scored, TeamChanged
from brawler.rules.composing.effects import ChangeTeam
from brawler.sim.core.players import Player
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World


def score(world: World, points: int, context: EffectContext) -> None:
    if points and context.helped.seat is not None and world.ended_at is None:
        player = world.players[context.helped.seat]
        player.points += points
        world.emit(Scored(_ref(world, player, context), points))


def change_team(world: World, rule: ChangeTeam, context: EffectContext) -> None:
    seat, owner = context.other.seat, world.player_of(context.owner)
    team = rule.to or (owner and owner.team)
    if seat is None or not team or world.mode_rules.cooperative or world.ended_at is not None:
        return
    if (player := world.players[seat]).team == team:
        return
    player.team = team
    world.arena.work.done += len(world.owners)
    for entity, belongs in world.owners.items():
        if belongs.seat == seat:
            world.owners[entity] = belongs._replace(team=team)
    world.emit(TeamChanged(_ref(world, player, context), team))


def _ref(world: World, player: Player, context: EffectContext) -> EntityRef:
    """Between lives, it is shown where the effect is."""
    if player.entity:
        return world.ref(player.entity)
    return context.source._replace(seat=player.seat)
