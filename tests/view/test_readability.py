from itertools import combinations

import numpy as np
import pygame
import pytest

from brawler.app.session import Route
from brawler.protocol import events
from brawler.view.renderer import Renderer
from tests.app_driver import QUICK, renderer
from tests.audio.test_sound import RECIPES as SOUNDS
from tests.scenario import rules_with

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "usual": np.eye(3),
    "protan": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deutan": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    "tritan": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.3039],
    ],
}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
APART = 17
"""In CIE76 delta E, where about 2 can just be noticed."""


def lab(colour, eyes):
    rgb = np.array(pygame.Color(colour)[:3]) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = TO_XYZ @ np.clip(np.array(EYES[eyes]) @ linear, 0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def floors():
    """The main colour of each ground that some arena has."""
    rules, found = rules_with(), set()
    for arena in (*rules.arenas.values(), rules.village.arena):
        theme, legend = renderer().recipes.themes[arena.theme], rules.terrain.legend | arena.legend
        found.add(theme.floor)
        for ground in {legend[symbol].ground for symbol in "".join(arena.rows)} - {None, "wall"}:
            paint = theme.grounds[ground]
            found.add(paint.tint or paint.coats[-1].colour)
    return found


@pytest.mark.parametrize(
    ("palette", "eyes"), [("players", "usual"), *(("colour_blind", eyes) for eyes in EYES)]
)
def test_player_colours_stay_apart_from_each_other_and_from_every_floor(palette, eyes):
    player_styles = getattr(renderer().recipes, palette)
    colours = [player_style.colour for player_style in player_styles]
    pairs = [
        *combinations(colours, 2),
        *((colour, floor) for colour in colours for floor in floors()),
    ]
    assert [
        pair for pair in pairs if np.linalg.norm(lab(pair[0], eyes) - lab(pair[1], eyes)) < APART
    ] == []
    assert len({player_style.marker for player_style in player_styles}) == 8


def test_no_two_classes_share_a_silhouette():
    masks = []
    for kind in rules_with().classes.values():
        image, left, top = renderer().library.animation(f"fighters/{kind.look}").at(0, 0)
        masks.append(pygame.Mask((200, 200)))
        masks[-1].draw(pygame.mask.from_surface(image), (100 + left, 150 + top))
    for one, other in combinations(masks, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8


def shipped_events(base):
    """Importing the simulation imports every mode, so their events are among the subclasses."""
    for each in base.__subclasses__():
        if each.__module__.startswith("brawler."):
            yield each
            yield from shipped_events(each)


def test_every_event_is_seen_and_heard():
    kinds = {each.kind: each for each in shipped_events(events.Event)}
    del kinds["entity_event"]
    # These show as a pose, a mark or a word, and only some of them make a sound.
    posed = {"appeared", "afflicted", "threw", "guarded", "style_changed"}
    deeds = {kind for kind, event in kinds.items() if issubclass(event, events.EntityEvent)}
    cues = renderer().recipes.cues
    assert [kind for kind in deeds - posed if not (cues[kind].bursts or cues[kind].word)] == []
    assert {kind for kind in kinds if not SOUNDS.sounds[kind].voices} == {"afflicted", "appeared"}


def test_every_cue_and_theme_names_art_that_exists():
    recipes = renderer().recipes
    looks = [
        f"effects/{burst.look or name}"
        for cue in recipes.cues.values()
        for name, burst in cue.bursts.items()
    ]
    for theme in recipes.themes.values():
        looks += [f"weather/{name}" for name in theme.weather] + [
            f"ground/{name}" for name in theme.fringe
        ]
        for paint in theme.grounds.values():
            looks += [
                f"ground/{name}" for name in (*paint.scatter, *paint.stirs, paint.stamp) if name
            ]
    assert [look for look in looks if not renderer().library.has(look)] == []


@pytest.mark.parametrize("lines", [540, 720, 1080])
def test_no_text_is_clipped_or_overlaps_with_eight_players_and_a_long_name(
    sofa, monkeypatch, lines
):
    room = sofa(8, QUICK + "classes: {samurai: {name: Wwwwwwwww Most Honourable Lord of Mmmmmm}}")
    room.session.set_option("lines", lines)
    brush, boxes = room.session.renderer, []
    text, sprite = Renderer.text, Renderer.sprite

    def noted(self, words, at, *args, **options):
        def note(self, drawn, at, *_):
            corner = self.pixel(at)
            boxes.append(
                (
                    words,
                    drawn.image.get_bounding_rect().move(
                        corner[0] + drawn.left, corner[1] + drawn.top
                    ),
                )
            )

        with monkeypatch.context() as patch:
            patch.setattr(Renderer, "sprite", note if self.canvas.height == lines else sprite)
            text(self, words, at, *args, **options)

    def check():
        room.wait(1.2)
        boxes.clear()
        with monkeypatch.context() as patch:
            patch.setattr(Renderer, "text", noted)
            room.game.stack.top.draw(1)
        assert boxes
        assert [
            words for words, box in boxes if box.width and not brush.canvas.get_rect().contains(box)
        ] == []
        inked = [(words, box.inflate(-2, -2)) for words, box in boxes if words]
        assert [(a[0], b[0]) for a, b in combinations(inked, 2) if a[1].colliderect(b[1])] == []

    check()
    room.tap("a", *room.pads)
    for buttons in (
        "",
        "dpdown dpdown dpdown a",
        *"aaaa",
        "b dpdown a",
        "b dpdown a",
        "dpdown dpdown a",
        "b b dpdown dpdown a",
        "b dpdown dpdown a",
        "dpup dpright a",
        "a dpright a start",
        "back",
        "b",
    ):
        room.tap(buttons)
        check()
    room.to_fight().tap("start")
    check()
    room.tap("start")
    room.wait_for("results")
    check()
    room.session.open(Route.PROFILES)
    check()
