"""Rounds with outcomes that a test chooses."""

from brawler.protocol.setup import Result, Standing
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage


def result(seats, winners, kills=()):
    """`kills` go by seat."""
    kills = dict(enumerate(kills))
    standings = (Standing(seat, "ninja", 1, kills.get(seat, 0), 0, 0, None) for seat in seats)
    return Result(100, tuple(winners), tuple(standings))


def strike_down(app, victim, by=None):
    """It lands in the next tick."""
    world = app.match._world
    owner = NATURE if by is None else world.owners[world.players[by].entity]
    world.pending_damage.append(PendingDamage(world.players[victim].entity, owner, "test", 10_000))


def win_round(app, winner):
    """Of Survival with one life: it kills all the others at once."""
    while app.live.scene.frame.countdown:
        app.frames()
    for seat, player in app.match._world.players.items():
        if seat != winner and player.entity:
            strike_down(app, seat, winner)
    app.frames()


def short_series(playlist):
    """Rules for a party on bare floors, where only what a test does can kill."""
    return f"""
    modes: {{survival: {{lives: 1, time: 600}}}}
    match: {{powerups: {{preset: none}}}}
    playlists:
      party: {{modes: [survival], arenas: [bare, plain], roulette: 0, {playlist}}}
    arenas:
      plain: {{extends: bare, name: Plain}}
      bare:
        name: Bare
        theme: dohyo
        floor: grass
        map: |
          ################
          #.S...S..S...S.#
          #..............#
          #..............#
          #..............#
          #.S...S..S...S.#
          ################
    """
