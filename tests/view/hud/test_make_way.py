"""Nothing of the HUD lies over a body, and nothing jumps about to avoid one."""

import random
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from brawler.app.widgets.hints_in_play import HintsInPlay
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.match import CountdownTicked, Died, SuddenDeath
from brawler.protocol.hud import Bar, Counter, ModeHud
from brawler.sim.export.frame import frame_of
from brawler.view.gfx.layout import BAR_HEIGHT, Box
from brawler.view.hud.banners import Banners
from brawler.view.hud.kill_feed import KillFeed
from brawler.view.hud.make_way import PlaceChooser
from brawler.view.hud.strip import Strip
from brawler.view.hud.top_bar import TopBar
from brawler.view.scene import Scene
from tests.app_driver import renderer
from tests.scenario import Scenario

BACKDROP = "#33308a"
BELOW_THE_BAR = Box(0, BAR_HEIGHT, 1280, 720 - BAR_HEIGHT)


def body_at(feet):
    return Box(feet.real - 22, feet.imag - 62, 44, 62)


def painted(box):
    area = renderer().canvas.subsurface(pygame.Rect(box).clip(BELOW_THE_BAR))
    return area.width * area.height - pygame.mask.from_threshold(area, BACKDROP, (1, 1, 1)).count()


def tabs(frame):
    bar = TopBar(renderer(), renderer().palette)
    card = frame.cards[0]._replace(counters=(Counter("flags", 1), Counter("laps", 2)))
    frame = frame._replace(cards=tuple(card._replace(seat=seat) for seat in range(8)))
    return lambda now, bodies: bar.draw(frame, now, bodies)


def strip(frame):
    shown, bars = Strip(renderer()), (Bar("shrine", 1), Bar("hill", 1), Bar("boss", 1, "Oni", 1))
    frame = frame._replace(hud=ModeHud(counters=(Counter("day", 1),), bars=bars))
    return lambda now, bodies: shown.draw(frame._replace(tick=round(now * 60)), BAR_HEIGHT, bodies)


def feed(_):
    shown = KillFeed(renderer().palette)
    for seat in range(4):
        shown.add(Died(EntityRef(1, seat, "plain", 0j, 1), "", None), 0)
    return lambda now, bodies: shown.draw(renderer(), now, BAR_HEIGHT, bodies)


def banner(_):
    shown = Banners(renderer())
    shown.announce(SuddenDeath(), (), 0)
    return shown.draw


def hints(frame):
    shown = HintsInPlay()

    def draw(now, bodies):
        scene = SimpleNamespace(
            bodies=list(bodies),
            frame=frame._replace(tick=round(now * 60)),
            seen_at=lambda seat: bodies[seat].centre + 31j,
        )
        shown.draw(renderer(), scene, dict.fromkeys(range(len(bodies)), (["south"], "Use powerup")))

    return draw


@pytest.mark.parametrize("part", [tabs, strip, feed, banner, hints])
def test_no_pixel_is_put_on_a_body(part):
    frame, dice, seen = frame_of(Scenario().world), random.Random(1), 0
    for _ in range(12):
        draw = part(frame)
        feet = [complex(dice.uniform(30, 1250), dice.uniform(115, 300)) for _ in range(8)]
        for step in range(15):
            feet = [at + complex(dice.uniform(-25, 25), dice.uniform(-25, 25)) for at in feet]
            feet = [complex(min(max(at.real, 30), 1250), max(at.imag, 115)) for at in feet]
            bodies = [body_at(at) for at in feet]
            renderer().canvas.fill(BACKDROP)
            draw(step / 10, bodies)
            assert not any(map(painted, bodies))
        seen += painted(BELOW_THE_BAR) > 1000
    assert seen >= 10


@pytest.mark.parametrize(
    ("part", "feet"), [(strip, 100 + 120j), (feed, 1230 + 130j), (banner, 640 + 200j)]
)
def test_it_moves_whole_for_someone_who_stays(part, feet):
    def after_a_second(bodies):
        draw = part(frame_of(Scenario().world))
        for step in range(12):
            renderer().canvas.fill(BACKDROP)
            draw(step / 10, bodies if step else [])
        return painted(BELOW_THE_BAR)

    assert after_a_second([body_at(feet)]) == pytest.approx(after_a_second([]), rel=0.02)


def test_someone_who_paces_in_and_out_moves_it_once_and_it_returns_when_they_leave():
    chooser, places = PlaceChooser(0.3), [Box(0, 60, 200, 30), Box(0, 600, 200, 30)]
    chosen = [
        chooser.choose(places, [body_at(100 + (120j if tick // 30 % 2 else 400j))], tick / 60)[0]
        for tick in range(600)
    ]
    assert sum(one != other for one, other in pairwise(chosen)) == 1
    assert [chooser.choose(places, [], 10 + tick / 60) for tick in range(120)][-1] == (places[0], 1)


def test_the_countdown_keeps_its_place():
    shown, middle = Banners(renderer()), body_at(640 + 330j)
    shown.announce(CountdownTicked(3), (), 0)
    renderer().canvas.fill(BACKDROP)
    shown.draw(0.5, [middle])
    assert painted(middle) > 1000


def test_a_hidden_fighter_is_no_body_to_make_way_for():
    frame = frame_of(Scenario().world)
    entities = [each._replace(visibility=0) if each.seat == 1 else each for each in frame.entities]
    scene = Scene(renderer(), frame._replace(entities=tuple(entities)), renderer().palette)
    (body,) = scene.bodies
    assert pygame.FRect(body).collidepoint((scene.place_of(0).real, scene.place_of(0).imag - 20))
