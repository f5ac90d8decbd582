"""Eight heroes build and shop at once, and each can still see the others."""

import random
from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from brawler.app.village import build_menu_view
from brawler.app.village.build_menu import MenuPage
from brawler.app.village.build_menu_view import BuildMenuView
from brawler.app.widgets.popup_placer import Popup, PopupPlacer
from brawler.protocol.units import cell_of, centre_of
from brawler.protocol.village import SeenLoot
from brawler.view.gfx.layout import BAR_HEIGHT, Box
from brawler.view.hud.make_way import clearance
from tests.app.village.test_village import SHORT, to_village

BACKDROP = "#33308a"
STAGE = pygame.FRect(0, BAR_HEIGHT, 1280, 720 - BAR_HEIGHT)


@pytest.fixture
def app(start_app):
    app = to_village(start_app(8, SHORT)).to_fight()
    app.tap("y", *app.pads)
    return app


def scatter(app, seed):
    """In a huddle or all over, each with some page of the menu open."""
    dice, menus = random.Random(seed), app.game.stack.top.menus
    spread = dice.choice((2, 5, 16))
    middle = complex(dice.uniform(4, 28), dice.uniform(3, 13))
    for menu in menus.values():
        at = middle + complex(dice.uniform(-spread, spread), dice.uniform(-spread, spread) / 2)
        at = complex(min(max(at.real, 1.5), 30.5), min(max(at.imag, 1.5), 14.5))
        app.put(menu.seat, at)
        menu.page = dice.choice(list(MenuPage)) if seed % 4 else MenuPage.SHOP
        menu.cursor = cell_of(at + dice.choice((2, -2)) * (2 < at.real < 29))
    app.frames(4)
    app.game.paint()


def draw(app, view, loot=()):
    """The menus alone, without the cursors. Returns their boxes, the players' first."""
    renderer, see_through = app.session.renderer, build_menu_view.draw_see_through
    boxes = []

    def noted(*given):
        if not boxes:
            renderer.canvas.fill(BACKDROP)
        boxes.append(given[2])
        see_through(*given)

    with patch.object(build_menu_view, "draw_see_through", noted):
        view.draw(app.live.scene, app.game.stack.top.menus, loot)
    return boxes


def painted(app, box):
    area = app.session.renderer.canvas.subsurface(pygame.Rect(box).clip(STAGE))
    return area.width * area.height - pygame.mask.from_threshold(area, BACKDROP, (1, 1, 1)).count()


def owners(app):
    """Each player's body, and what their menu belongs to: that, or their cursor."""
    scene = app.live.scene
    for menu in app.game.stack.top.menus.values():
        body, site = scene.bodies[menu.seat], centre_of(menu.cursor)
        side = abs(scene.on_stage(site + 1) - scene.on_stage(site))
        cursor = Box.around(scene.on_stage(site), side, side)
        yield body, cursor if menu.page is MenuPage.TOOL else body


def test_wherever_eight_stand_their_menus_cover_nobody_and_stay_near(app):
    gaps, holed = [], 0
    for seed in range(24):
        scatter(app, seed)
        loot = SeenLoot(app.at(0) + 1, "Fire scroll", "A ring of flame.", "", False, "")
        boxes, owned = draw(app, BuildMenuView(app.session.renderer), [loot]), list(owners(app))
        assert len(boxes) == 9
        assert all(STAGE.contains(box) for box in boxes)
        assert all(clearance(one, [other]) >= 0 for one, other in combinations(boxes, 2)), seed
        for seat, pair in enumerate(owned):
            for mine in pair:
                if clearance(mine, [boxes[seat]]) > 0:  # A wheel goes round its own hero.
                    assert painted(app, mine) == 0, seed
                else:
                    assert clearance(mine, boxes[:seat] + boxes[seat + 1 :]) > 0, seed
            others = [each for other in owned if other is not pair for each in other]
            holed += clearance(boxes[seat], others) < 0
            gaps.append(clearance(boxes[seat], [pair[1]]))
    gaps.sort()
    assert holed <= 2
    assert gaps[len(gaps) // 2] < 80
    assert gaps[len(gaps) * 9 // 10] < 400


def test_a_shop_opens_a_hole_for_a_passer_by_and_moves_for_one_who_stays(app):
    screen, view = app.game.stack.top, BuildMenuView(app.session.renderer)
    app.tap("y", *app.pads[1:])
    next(iter(screen.menus.values())).page = MenuPage.SHOP
    for seat in range(8):
        app.put(seat, 20.5 + seat + 9.5j if seat else 8.5 + 7.5j)
    app.wait(0.1)
    (first,) = draw(app, view)
    whole = painted(app, first)

    app.put(1, 8.5 + 11j)
    app.wait(0.1)
    passer_by = app.live.scene.bodies[1]
    assert draw(app, view) == [first]
    assert clearance(first, [passer_by]) < -20
    assert painted(app, passer_by) == 0
    assert painted(app, first) > 0.7 * whole

    app.wait(0.7)
    (moved,) = draw(app, view)
    assert clearance(moved, [passer_by]) > 0
    assert painted(app, moved) == pytest.approx(whole, rel=0.01)


@pytest.mark.parametrize("x", [280, 640])
def test_the_elder_does_not_speak_over_a_hero(start_app, x):
    app, body = to_village(start_app(1, SHORT)).to_fight(), Box(x - 22, 620, 44, 62)
    app.session.renderer.canvas.fill(BACKDROP)
    device = app.party.numbered(0).device
    app.game.stack.top.elder.draw(app.session.renderer, device, [body])
    assert painted(app, body) == 0
    assert painted(app, STAGE) > 40_000


def test_a_popup_is_not_pushed_aside_by_a_newer_one_and_follows_its_owner():
    placer, anchor = PopupPlacer(), Box(600, 300, 40, 60)
    popup = Popup(Box(520, 370, 200, 150), anchor)
    first = placer.arrange({"old": popup}, [anchor], 0)["old"]
    both = placer.arrange({"new": popup, "old": popup}, [anchor], 0.1)
    assert both["old"] == first
    assert clearance(both["new"], [first, anchor]) > 0
    walked = Popup(popup.home.moved(30), anchor.moved(30))
    after = placer.arrange({"new": walked, "old": walked}, [walked.anchor], 0.2)
    assert after == {key: box.moved(30) for key, box in both.items()}
