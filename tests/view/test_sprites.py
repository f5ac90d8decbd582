"""Models and rigs, as the sprite library draws and keeps them."""

import weakref
from itertools import combinations, product

import pygame
import pytest

from brawler.cli.graphics import make_renderer
from brawler.sim.export.frame import frame_of
from brawler.view.scene import Scene
from brawler.view.sprites.models import FALLBACK
from tests.app_driver import renderer
from tests.scenario import Scenario, press, rules_with

RULES = rules_with()
POSES = (
    "idle",
    "run",
    "windup",
    "melee",
    "throw",
    "dash",
    "block",
    "special",
    "hurt",
    "die",
    "victory",
)


def pixels(key):
    return pygame.image.tobytes(renderer().library.sprite(key).image, "RGBA")


@pytest.mark.parametrize("class_id", RULES.classes)
def test_every_pose_of_a_fighter_is_its_own_and_moves(class_id):
    library, look = renderer().library, f"fighters/{RULES.classes[class_id].look}"
    frames = [
        pixels(library.key(look, pose, moment, moment / 2)) for pose in POSES for moment in (0, 0.6)
    ]
    assert len(set(frames)) == len(frames)


@pytest.mark.parametrize("class_id", RULES.classes)
def test_no_pose_is_cut_off_by_its_drawings_edge(class_id):
    library, look = renderer().library, f"fighters/{RULES.classes[class_id].look}"
    model, cut = library.model(look), set()
    for name, pose in library.rig(look).poses.items():
        left, top, width, height = (measure * model.scale for measure in model.box)
        room = pygame.FRect(left, top, width, height).inflate([2 * pose.spill * model.scale] * 2)
        for facing, moment in product((1, 1j, -1j), (0, 0.2, 0.99)):
            image, x, y = library.sprite(
                library.key(look, name, moment, moment * pose.loop, facing)
            )
            if not room.contains(image.get_rect(topleft=(x, y))):
                cut.add(name)
    assert cut == set()


def test_everything_in_the_rules_has_its_own_art():
    library = renderer().library
    looks = [
        *(f"fighters/{kind.look}" for kind in RULES.classes.values()),
        *(f"things/{thing.look}" for thing in RULES.things.values() if not thing.double),
        *(f"icons/{powerup.icon}" for powerup in RULES.powerups.values()),
    ]
    assert [look for look in looks if library.model(look) is library.model(FALLBACK)] == []


def test_a_look_that_is_missing_shows_as_the_fallback():
    library = renderer().library
    assert pixels(library.key("things/../../nothing")) == pixels(library.key(FALLBACK))


def test_each_stage_of_a_tree_looks_different():
    keys = (renderer().library.key("things/pine", tags=(f"stage{stage}",)) for stage in range(3))
    assert len(set(map(pixels, keys))) == 3


@pytest.mark.parametrize("powerup", ["bear_trap", "smoke_grenade"])
def test_the_first_picture_of_something_new_is_already_whole(powerup):
    fresh, scenario = make_renderer(None), Scenario().give(0, powerup)
    scene = Scene(fresh, frame_of(scenario.world), fresh.palette)

    def picture():
        scene.draw()
        return pygame.image.tobytes(fresh.canvas, "RGB")

    picture()
    frame = frame_of(scenario.run(1, press("use")).run(30).world)
    scene.advance(frame, [])
    first = picture()
    for _ in range(10):
        scene.prepare()
        assert picture() == first
    fighters = tuple(each for each in frame.entities if each.look == frame.cards[0].look)
    scene.advance(frame._replace(entities=fighters), [])
    assert picture() != first


def test_old_sprites_are_let_go(monkeypatch):
    monkeypatch.setattr("brawler.view.sprites.library._MOST_BYTES", 200_000)
    library = make_renderer(None).library
    first = weakref.ref(library.sprite(library.key("things/slime", tint="#000001")).image)
    assert first() is not None
    for colour in range(2, 200):
        library.sprite(library.key("things/slime", tint=f"#{colour:06x}"))
    assert first() is None


def test_no_two_classes_share_a_silhouette():
    library, masks = renderer().library, []
    for kind in rules_with().classes.values():
        image, left, top = library.sprite(library.key(f"fighters/{kind.look}"))
        masks.append(pygame.Mask((200, 200)))
        masks[-1].draw(pygame.mask.from_surface(image), (100 + left, 150 + top))
    for one, other in combinations(masks, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8
