"""The arena and what stands in it, drawn in the right place and order."""

import pygame
import pytest

from brawler.match.match import Match, past_countdown
from brawler.protocol.command import Command, SpawnThing
from brawler.sim.combat import statuses
from brawler.sim.export.frame import frame_of
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import GOLD, Show, around, count
from tests.scenario import Scenario, bot_setup, press, rules_with

RULES = rules_with()


@pytest.mark.usefixtures("still_camera")
def test_motion_is_drawn_between_two_ticks():
    scenario = Scenario().run(10, Command(1))
    scene = Scene(renderer(), frame_of(scenario.world), renderer().palette)
    scene.advance(frame_of(scenario.run(1, Command(1)).world), [])
    places = []
    for blend in (0, 0.5, 1):
        scene.draw(blend)
        places.append(scene.place_of(0))
    now = scenario.at(0)
    assert places == pytest.approx([scene.on_stage(now - behind) for behind in (0.1, 0.05, 0)])


@pytest.mark.usefixtures("still_camera")
def test_the_floor_follows_a_felled_tree():
    scenario = Scenario("...... .0.T.1 ......", "villager")
    scene, shade = Scene(renderer(), frame_of(scenario.world), renderer().palette), []
    spot = renderer().pixel(
        scene.on_stage(scenario.world.arena.shadow_map.shadows[0].at + 0.7j - 0.6)
    )
    for command in (None, press("melee", 1)):
        for _ in range(60):
            scene.advance(frame_of(scenario.run(1, command).world), [])
            scene.draw()
        shade.append(sum(renderer().canvas.get_at(spot)[:3]))
    assert shade[1] > shade[0] * 1.15


def test_a_statue_hides_whoever_is_behind_it_and_nobody_in_front():
    def statue(rows):
        scenario = Scenario(rows)
        frame = frame_of(scenario.world)._replace(cards=())  # Or it would turn see-through.
        scene = Scene(renderer(), frame, renderer().recipes.players)
        scene.draw()
        (foot,) = (each.at for each in frame.entities if each.look == "statue")
        x, y = renderer().pixel(scene.on_stage(foot))
        return pygame.image.tobytes(renderer().canvas.subsurface(x - 4, y - 46, 8, 40), "RGB")

    alone = statue("0....... ........ ....G... ........ .......1")
    assert statue("........ ....0... ....G... ........ .......1") == alone
    assert statue("........ ........ ....G... ....0... .......1") != alone


@pytest.mark.usefixtures("still_camera")
def test_swaying_and_felled_trees_leave_no_trace_of_where_they_were():
    scenario = Scenario("....... ..P.C.. .0.T..1 .......", "villager")
    scene = Scene(renderer(), frame_of(scenario.world), renderer().recipes.players)
    for _ in range(90):
        scene.advance(frame_of(scenario.run(1, press("melee", 1)).world), [])
        scene.draw()
    frame = frame_of(scenario.run(200).world)
    for tick in range(frame.tick - 60, frame.tick + 1):
        scene.advance(frame._replace(tick=tick), [])
        scene.draw(hud=False)
    kept = pygame.surfarray.array3d(renderer().canvas).astype(int)
    Scene(renderer(), frame, renderer().recipes.players).draw(hud=False)
    assert abs(kept - pygame.surfarray.array3d(renderer().canvas)).max() < 8


@pytest.mark.parametrize(("mode", "shown"), [("survival", False), ("village", True)])
def test_smoke_hides_a_rival_but_never_a_friend(mode, shown):
    setup = bot_setup(["ninja", "ronin"], skill=None, mode=mode)
    match = past_countdown(Match(RULES, setup))
    for tick in range(60):
        match.step(orders=[SpawnThing(0, "smoke")] * (tick == 0))
    scene = Scene(renderer(), match.frame(), renderer().recipes.players)
    scene.draw()
    x, y = renderer().pixel(scene.place_of(0))
    around = pygame.Rect(x - 50, y - 110, 100, 130).clip(0, 80, 1280, 640)
    colour = renderer().recipes.players[0].colour
    seen = pygame.mask.from_threshold(renderer().canvas.subsurface(around), colour, (90, 70, 70))
    assert (seen.count() > 100) == shown


def test_the_crown_shows_over_the_leader_and_never_over_a_hidden_one():
    def gold():
        return count(show.run(1).picture(), GOLD, around(show.scene, show.at(0) - 2.5j, 26))

    show = Show("plain", "plain").run(200)
    world, bare = show.match._world, gold()
    world.players[1].lives = 2
    show.run(10)
    assert gold() > bare + 40
    statuses.give(world, world.players[0].entity, {"camouflaged": 5})
    assert gold() == bare
