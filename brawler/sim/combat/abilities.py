"""The abilities that a player knows. They outlast its lives."""

from brawler.protocol.events.powers import Learned
from brawler.sim.core.players import Player
from brawler.sim.core.world import World


def ticks_until_ready(world: World, player: Player, ability: str) -> int:
    return max(0, player.ability_ready_at.get(ability, 0) - world.tick)


def known_abilities(world: World, player: Player) -> tuple[tuple[str, bool], ...]:
    """Each with whether it is ready."""
    return tuple([(name, not ticks_until_ready(world, player, name)) for name in player.abilities])


def learn(world: World, player: Player, ability: str) -> None:
    """It becomes the chosen one, and with no room left takes that one's place."""
    if ability in player.abilities:
        return
    player.abilities[: len(player.abilities) >= world.rules.combat.most_abilities] = [ability]
    if player.entity:
        world.emit(Learned(world.ref(player.entity), world.rules.abilities[ability].name))
