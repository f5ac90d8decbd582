"""What a mode that the view has never heard of can show."""

from dataclasses import dataclass
from itertools import combinations

import pygame
import pytest

from brawler.cli.graphics import make_renderer
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.events.match import CountdownTicked
from brawler.protocol.hud import Bar, Counter, Lighting, Marker, ModeHud
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.pictures import GOLD, Show, around, brightness, count, length

FLAGS = Counter("flags_taken", 2, 5)
STRIP = (0, 54, 1280, 28)


@dataclass(frozen=True)
class FlagRaised(EntityEvent):
    name: str
    colour: str = "a shade of blue"


def frame_with(*, card=(), seats=2, **hud):
    frame = Show(*["plain"] * seats).run(1).match.frame()
    cards = tuple(each._replace(counters=card) for each in frame.cards)
    return frame._replace(cards=cards, hud=ModeHud(**hud))


def picture(frame, events=(), by=None):
    by = by or renderer()
    scene = Scene(by, frame, by.palette)
    scene.advance(frame, events)
    scene.advance(frame._replace(tick=frame.tick + 10), ())
    scene.draw()
    return by.canvas.copy()


def area_at(tile, half):
    return around(Scene(renderer(), frame_with(), renderer().palette), tile, half)


def flag_raised(name="Red"):
    return FlagRaised(EntityRef(99, 0, "flag", 16 + 8j, 1), name)


def modded(folder, styles):
    (folder / "assets" / "hud").mkdir(parents=True)
    (folder / "assets" / "hud" / "flags.yaml").write_text(styles)
    return make_renderer(folder)


@pytest.fixture
def written(monkeypatch):
    """Every text that is painted from now on, kept panels included."""
    texts, text = [], Renderer.text

    def noted(self, words, *args, **options):
        texts.append(words)
        text(self, words, *args, **options)

    monkeypatch.setattr(Renderer, "text", noted)
    return texts


@pytest.mark.parametrize(
    ("shown", "words"),
    [
        ({"counters": (FLAGS,)}, "Flags taken 2/5"),
        ({"counters": (Counter("laps", 3),)}, "Laps 3"),
        ({"card": (FLAGS,)}, "Flags taken 2/5"),
        ({"card": (Counter("lives", 1, 3), Counter("score", 7))}, "Score 7"),
        ({"bars": (Bar("hill_held", 0.5),)}, "Hill held"),
        ({"bars": (Bar("base", 0.5, "North Fort"),)}, "North Fort"),
        ({"markers": (Marker("home_base", 16 + 8j),)}, "Home base"),
    ],
)
def test_an_id_with_no_style_is_shown_by_its_name(written, shown, words):
    fresh = make_renderer(None)
    with_it, bare = (picture(frame_with(**each), by=fresh) for each in (shown, {}))
    assert words in written
    assert pygame.image.tobytes(with_it, "RGB") != pygame.image.tobytes(bare, "RGB")


def test_a_bar_is_as_long_as_it_is_full():
    half, whole = (picture(frame_with(bars=(Bar("", fill),))) for fill in (0.5, 1))
    assert length(half, GOLD, STRIP) == pytest.approx(length(whole, GOLD, STRIP) / 2, abs=3)


def test_many_counters_and_bars_never_overlap(monkeypatch):
    counters = tuple(Counter(f"counter_{number}", number, 9) for number in range(3))
    bars = (*(Bar(f"bar_{number}", 1) for number in range(4)), *[Bar("boss", 1, "Oni", 1)] * 2)
    frame = frame_with(card=counters[:2], seats=8, counters=counters, bars=bars)
    scene, areas = Scene(renderer(), frame, renderer().palette), []
    scene.draw()
    sprite = Renderer.sprite

    def noted(self, drawn, at, *args, **options):
        sprite(self, drawn, at, *args, **options)
        if drawn.image.size in ((133, 18), (250, 28), (330, 28)):
            areas.append(pygame.Rect(self.pixel(at), drawn.image.size).move(drawn.left, drawn.top))

    monkeypatch.setattr(Renderer, "sprite", noted)
    monkeypatch.setattr(Renderer, "sprites", lambda self, all_: [noted(self, *e) for e in all_])
    scene.draw()
    assert len(areas) == 8 * 2 + len(counters) + len(bars)
    assert [pair for pair in combinations(areas, 2) if pair[0].colliderect(pair[1])] == []


@pytest.mark.parametrize("at", [16 + 8j, 0.5 + 0.5j, 31.5 + 15.5j])
def test_a_marker_is_seen_at_its_place(at):
    area = pygame.Rect(area_at(at, 40)).clip(0, 80, 1280, 640)
    assert count(picture(frame_with()), GOLD, area) == 0
    assert count(picture(frame_with(markers=(Marker("goal", at),))), GOLD, area) > 100


def test_dark_lighting_darkens_the_ground():
    day, night = (picture(frame_with(lighting=Lighting(dark))) for dark in (0, 1))
    ground = area_at(16 + 5j, 60)
    assert brightness(night, ground) < 0.7 * brightness(day, ground)


def test_an_event_with_no_cue_shows_nothing():
    quiet, after = (picture(frame_with(), events) for events in ((), [flag_raised()]))
    assert pygame.image.tobytes(after, "RGB") == pygame.image.tobytes(quiet, "RGB")


def test_a_mod_adds_words_and_keeps_the_shipped_ones(tmp_path, written):
    styles = """
counters: {flags_taken: {text: $value flags, target: " out of $full", icon: ui/no_such_art}}
captions: {flag_raised: {text: $name is up}}
"""
    frame = frame_with(counters=(FLAGS,))
    picture(frame, [flag_raised(), CountdownTicked(33)], modded(tmp_path, styles))
    assert {"2 flags out of 5", "Red is up", "33"} <= set(written)


@pytest.mark.parametrize(("number", "words"), [("3", "+3"), ("-1", "-1")])
def test_a_signed_caption_tells_a_gain_from_a_loss(tmp_path, written, number, words):
    styles = "captions: {flag_raised: {text: $name, signed: true}}"
    picture(frame_with(), [flag_raised(number)], modded(tmp_path, styles))
    assert words in written


def test_nothing_in_a_banner_is_interpreted_but_its_own_names(tmp_path, written):
    styles = 'banners: {flag_raised: {text: "$name {who.__class__} %s $nothing $"}}'
    picture(frame_with(), [flag_raised("$colour {0}")], modded(tmp_path, styles))
    assert "$colour {0} {who.__class__} %s $nothing $" in written


@pytest.mark.parametrize(
    ("mode", "until", "said", "unsaid"),
    [
        ("village", "fight_began", "Day 1", "FIGHT!"),
        ("survival", "fight_began", "FIGHT!", "Day 1"),
        ("showdown", "match_ended", "DEFEAT", "DRAW!"),
    ],
)
def test_a_mode_has_its_own_words_for_the_start_and_the_end(written, mode, until, said, unsaid):
    frail = "classes: {plain: {health: 1}, ninja: {health: 1}}\nmodes: {showdown: {party: 2}}"
    show = Show("plain", "ninja", mode=mode, rules=frail)
    show.until(until, limit=6000).run(40 if until == "match_ended" else 5).picture()
    assert said in written
    assert unsaid not in written


@pytest.mark.parametrize(("score", "words"), [(3, "3/21"), (20, "20")])
def test_a_narrow_card_drops_the_target_before_it_cuts_a_score_short(written, score, words):
    picture(frame_with(card=(Counter("score", score, 21),), seats=8), by=make_renderer(None))
    assert words in written
