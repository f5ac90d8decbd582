"""Hats sit on fighters, words tell what happened, and nothing marks the hidden."""

from unittest.mock import patch

import pygame
import pytest

from brawler.app.widgets.hints_in_play import HintsInPlay
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.match import Died
from brawler.protocol.events.powers import PowerupTaken
from brawler.sim.export.frame import frame_of
from brawler.view.gfx.layout import Box
from brawler.view.hud.death_words import sentence_of
from brawler.view.hud.kill_feed import KillFeed
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.scenario import Scenario, rules_with

STYLES = [renderer().palette[0]._replace(name="Zoë"), renderer().palette[1]]
VICTIM = EntityRef(1, 1, "ninja", 0j, 1)


def mask(look, facing):
    library = renderer().library
    image, left, top = library.sprite(library.key(look, facing=facing))
    whole = pygame.Mask((200, 200))
    whole.draw(pygame.mask.from_surface(image), (100 + left, 150 + top))
    return whole


def written(draw):
    """Each line, with where it is."""
    with patch.object(renderer(), "text", wraps=renderer().text) as text:
        draw()
    return {call.args[0]: call.args[1] for call in text.call_args_list}


@pytest.mark.parametrize("facing", [1, -1j])
def test_every_hat_touches_a_head_and_leaves_the_silhouette(facing):
    looks = [f"fighters/{kind.look}" for kind in rules_with().classes.values()]
    for place, hat in enumerate(renderer().recipes.hats):
        look = looks[place % len(looks)]
        bare, hatted = mask(look, facing), mask(STYLES[0]._replace(hat=hat).wearing(look), facing)
        assert 1.02 < hatted.count() / bare.count() < 1.35, hat
        assert len(hatted.connected_components(120)) == len(bare.connected_components(120)), hat


def test_a_hat_goes_on_a_drawing_without_a_perch_and_an_unknown_one_is_left_off():
    rock, ninja = "things/unknown", "fighters/ninja"
    top = mask(STYLES[0]._replace(hat="frog").wearing(rock), 1).get_bounding_rects()
    assert [box.top < mask(rock, 1).get_bounding_rects()[0].top - 8 for box in top] == [True]
    assert (
        mask(STYLES[0]._replace(hat="a_mods").wearing(ninja), 1).count() == mask(ninja, 1).count()
    )


@pytest.mark.parametrize(
    ("cause", "by", "words"),
    [
        ("katana", 0, "Zoë felled P2 with a katana"),
        ("falling_cedar", 0, "Zoë dropped a tree on P2"),
        ("deep_sea", None, "P2 sank in deep water"),
        ("iron_fan", 1, "P2 fell to an iron fan"),
    ],
)
def test_a_death_is_told_in_words(cause, by, words):
    sentence = sentence_of(Died(VICTIM, cause, by), renderer().recipes.hud.deaths, STYLES)
    assert "".join(run for run, _ in sentence) == words


def test_the_feeds_words_move_from_a_fighter_who_stands_under_them():
    feed, body = KillFeed(STYLES), Box(1040, 50, 44, 62)
    feed.add(Died(VICTIM, "katana", 0), 0)
    renderer().canvas.fill("black")
    feed.draw(renderer(), 1, 52, [body])
    drawn = renderer().canvas
    assert pygame.transform.average_color(drawn, body)[:3] == (0, 0, 0)
    assert sum(pygame.transform.average_color(drawn, (1000, 686, 170, 22))[:3]) > 90


@pytest.mark.parametrize("visibility", [1, 0.3])
def test_an_items_name_and_a_tip_show_beside_a_fighter_unless_it_is_hidden(visibility):
    frame = frame_of(Scenario().world)
    views = tuple(it._replace(visibility=visibility) for it in frame.entities)
    frame, me = frame._replace(entities=views), next(it for it in views if it.seat == 0)
    scene = Scene(renderer(), frame, renderer().palette)
    scene.advance(frame, [PowerupTaken(EntityRef(me.id, 0, me.look, me.at, 1), "mine", "Mine")])
    name = written(scene.draw).get("Mine")
    assert (name is not None) == (visibility == 1)
    assert not any(body.overlaps(Box.around(name or 0j, 40, 18)) for body in scene.bodies)
    tip = {0: (["south"], f"A tip at {visibility}")}
    assert bool(written(lambda: HintsInPlay().draw(renderer(), scene, tip))) == (visibility == 1)
