"""Patches run out, and pass from one player to another with a role."""

from brawler.rules.composing.patches import LAST, LEADER
from brawler.sim.core.players import LaidPatch
from brawler.sim.core.world import World
from brawler.sim.mode import mode_of
from brawler.sim.traits.patches import restack_fighters
from brawler.sim.traits.stack import restack, restack_seat

_COUNTS_EVERY = 10


def expire_patches(world: World) -> None:
    if world.common_patches and _expired(world, world.common_patches):
        restack_fighters(world)
    for player in world.players.values():
        if player.patches and _expired(world, player.patches):
            restack_seat(world, player)
    for entity, patches in world.patches.items():
        if _expired(world, patches):
            restack(world, entity)


def find_leaders(world: World) -> None:
    """Not in every tick, because a score takes time to count."""
    if world.tick % _COUNTS_EVERY == 0:
        mode, players = mode_of(world), world.players.values()
        teams = dict.fromkeys(each.team for each in players if each.out_at is None)
        scores = {team: mode.score(world, team) for team in teams}
        best = [team for team, score in scores.items() if score == max(scores.values())]
        world.leading_teams = tuple(best) if len(best) < len(teams) else ()


def assign_roles(world: World) -> None:
    """Only while some patch asks, because a score takes time to count."""
    players, asking = world.players.values(), world.rules.patches_with_roles
    laid = [each.patches for each in players if each.patches]
    if not (laid or world.patches or world.common_patches):
        return
    if all(map(asking.isdisjoint, (world.common_patches, *world.patches.values(), *laid))):
        return
    mode = mode_of(world)
    scores = {each.seat: mode.score(world, each.team) for each in players if each.out_at is None}
    best, worst = max(scores.values(), default=0), min(scores.values(), default=0)
    ranks = {best: (LEADER,), worst: (LAST,)} if best != worst else {}
    for player in players:
        rank = ranks.get(scores[player.seat], ()) if player.seat in scores else ()
        if (roles := (*rank, *mode.roles(world, player))) != player.roles:
            player.roles = roles
            restack_seat(world, player)


def _expired(world: World, patches: dict[str, LaidPatch]) -> bool:
    over = [
        name for name, (_, until) in patches.items() if until is not None and world.tick >= until
    ]
    for name in over:
        del patches[name]
    return bool(over)
