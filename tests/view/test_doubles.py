"""A decoy and a disguise have the ring and the pip of whoever they pass for."""

from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.view.hud import hud
from tests.pictures import Show
from tests.scenario import press


def pips_of(show, monkeypatch):
    drawn = []
    monkeypatch.setattr(hud, "draw_pips", lambda _, pips, *__: drawn.extend(pips))
    show.picture()
    return sorted(pip.seat for pip in drawn)


def test_a_decoy_has_her_pip(monkeypatch):
    show = Show("kitsune", "plain").run(1, press("dash", 1j)).run(20)
    assert pips_of(show, monkeypatch) == [0, 0, 1]


def test_in_disguise_she_has_her_rivals_pip(monkeypatch):
    show = Show("kitsune", "plain", rules="combat: {spirit: {start: 100}}")
    assert pips_of(show.run(1, press("special")).run(20), monkeypatch) == [1, 1]


def test_the_disguise_outlives_the_rival_whom_it_copies(monkeypatch):
    show = Show("kitsune", "plain", rules="combat: {spirit: {start: 100}}")
    show.run(1, press("special")).run(20)
    world = show.match._world
    world.pending_damage.append(PendingDamage(world.players[1].entity, NATURE, "test", 10_000))
    assert pips_of(show.run(5), monkeypatch) == [1]
