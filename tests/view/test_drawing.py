import weakref
from itertools import product

import pygame
import pytest

from brawler.cli.graphics import make_renderer
from brawler.match.match import Match, past_countdown
from brawler.protocol.command import Command, SpawnThing
from brawler.sim.export.frame import frame_of
from brawler.view.gfx.colours import DANGER, GOLD, GOOD
from brawler.view.scene import Scene
from brawler.view.sprites.library import FALLBACK
from tests.app_driver import renderer
from tests.scenario import Scenario, bot_setup, press, rules_with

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


def picture(scene, area=(0, 0, 1280, 720)):
    Scene(renderer(), frame_of(scene.world), renderer().recipes.players).draw()
    return renderer().canvas.subsurface(area).copy()


def count(image, colour):
    return pygame.mask.from_threshold(image, colour, (2, 2, 2)).count()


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
            image, x, y = library.animation(look, name, facing).at(moment, moment * pose.loop)
            if not room.contains(image.get_rect(topleft=(x, y))):
                cut.add(name)
    assert cut == set()


def test_everything_in_the_rules_has_its_own_art():
    library = renderer().library
    looks = [
        *(f"fighters/{kind.look}" for kind in RULES.classes.values()),
        *(f"things/{thing.look}" for thing in RULES.things.values()),
        *(f"icons/{powerup.icon}" for powerup in RULES.powerups.values()),
    ]
    assert [look for look in looks if library.model(look) is library.model(FALLBACK)] == []


def test_a_look_that_is_missing_shows_as_the_fallback():
    library = renderer().library
    assert pixels(library.key("things/../../nothing")) == pixels(library.key(FALLBACK))


def test_each_stage_of_a_tree_looks_different():
    keys = (renderer().library.key("things/pine", tags=(f"stage{stage}",)) for stage in range(3))
    assert len(set(map(pixels, keys))) == 3


@pytest.mark.parametrize(("damage", "colour"), [(10, GOOD), (60, GOLD), (85, DANGER)])
def test_health_changes_colour(damage, colour):
    bar = picture(Scenario().wound(1, damage).run(), (742, 14, 80, 14))
    assert max((GOOD, GOLD, DANGER), key=lambda each: count(bar, each)) == colour


@pytest.mark.parametrize("change", ["dash", "block", "powerup", "life"])
def test_the_card_shows_each_change(change):
    scene = Scenario()
    before = pygame.image.tobytes(picture(scene, (0, 0, 600, 80)), "RGB")
    if change == "powerup":
        scene.give(0, "bear_trap")
    elif change == "life":
        scene.wound(0).run(130)
    else:
        scene.run(1, press(change)).run(20, Command())
    assert pygame.image.tobytes(picture(scene, (0, 0, 600, 80)), "RGB") != before


def test_motion_is_drawn_between_two_ticks():
    scene = Scenario().run(10, Command(1))
    view = Scene(renderer(), frame_of(scene.world), renderer().palette)
    view.advance(frame_of(scene.run(1, Command(1)).world), [])
    places = []
    for blend in (0, 0.5, 1):
        view.draw(blend)
        places.append(view.place_of(0))
    assert places == pytest.approx([places[0] + step for step in (0, 2, 4)])


def test_the_floor_follows_a_felled_tree():
    scene = Scenario("...... .0.T.1 ......", "villager")
    view, shade = Scene(renderer(), frame_of(scene.world), renderer().palette), []
    spot = renderer().pixel(view.on_stage(scene.world.arena.shadow_map.shadows[0].at + 0.7j - 0.6))
    for command in (None, press("melee", 1)):
        for _ in range(60):
            view.advance(frame_of(scene.run(1, command).world), [])
            view.draw()
        shade.append(sum(renderer().canvas.get_at(spot)[:3]))
    assert shade[1] > shade[0] * 1.15


def test_a_statue_hides_whoever_is_behind_it_and_nobody_in_front():
    def statue(rows):
        scene = Scenario(rows)
        frame = frame_of(scene.world)._replace(cards=())  # Or it would turn see-through.
        view = Scene(renderer(), frame, renderer().recipes.players)
        view.draw()
        (foot,) = (item.at for item in frame.entities if item.look == "statue")
        x, y = renderer().pixel(view.on_stage(foot))
        return pygame.image.tobytes(renderer().canvas.subsurface(x - 4, y - 46, 8, 40), "RGB")

    alone = statue("0....... ........ ....G... ........ .......1")
    assert statue("........ ....0... ....G... ........ .......1") == alone
    assert statue("........ ........ ....G... ....0... .......1") != alone


def test_swaying_and_felled_trees_leave_no_trace_of_where_they_were():
    scene = Scenario("....... ..P.C.. .0.T..1 .......", "villager")
    view = Scene(renderer(), frame_of(scene.world), renderer().recipes.players)
    for _ in range(90):
        view.advance(frame_of(scene.run(1, press("melee", 1)).world), [])
        view.draw()
    frame = frame_of(scene.run(200).world)
    for tick in range(frame.tick - 60, frame.tick + 1):
        view.advance(frame._replace(tick=tick), [])
        view.draw(hud=False)
    kept = pygame.surfarray.array3d(renderer().canvas).astype(int)
    Scene(renderer(), frame, renderer().recipes.players).draw(hud=False)
    assert abs(kept - pygame.surfarray.array3d(renderer().canvas)).max() < 8


def test_numbers_in_a_huddle_stay_apart():
    def shown(gap):
        scene, first = Scenario(), renderer().recipes.players[0].colour
        frame = frame_of(scene.world)
        one, two = (next(i for i in frame.entities if i.seat == seat) for seat in (0, 1))
        frame = frame._replace(
            entities=(one._replace(visibility=0.99), two._replace(at=one.at + gap))
        )
        view = Scene(renderer(), frame, renderer().recipes.players)
        for _ in range(30):
            view.advance(frame, [])
        view.draw()
        x, y = renderer().pixel(view.place_of(0))
        above = renderer().canvas.subsurface(x - 36, y - 130, 26, 66)
        return pygame.mask.from_threshold(above, first, (9, 9, 9)).count()

    assert shown(0.1j) > 0.8 * shown(4) > 50


@pytest.mark.parametrize("powerup", ["bear_trap", "smoke_grenade"])
def test_live_play_soon_shows_every_sprite_even_with_no_spare_time(powerup):
    fresh, scene = make_renderer(None), Scenario().give(0, powerup)
    view = Scene(fresh, frame_of(scene.world), fresh.palette)
    view.draw_live(1)
    view.advance(frame_of(scene.run(1, press("use")).run(30).world), [])
    view.draw_live(1)
    first = pygame.image.tobytes(fresh.canvas, "RGB")
    for _ in range(150):
        view.draw_live(1)
    later = pygame.image.tobytes(fresh.canvas, "RGB")
    view.draw()
    assert first != later == pygame.image.tobytes(fresh.canvas, "RGB")


@pytest.mark.parametrize(("mode", "shown"), [("survival", False), ("village", True)])
def test_smoke_hides_a_rival_but_never_a_friend(mode, shown):
    setup = bot_setup(["ninja", "ronin"], skill=None, mode=mode)
    match = past_countdown(Match(RULES, setup))
    for tick in range(60):
        match.step(orders=[SpawnThing(0, "smoke")] * (tick == 0))
    view = Scene(renderer(), match.frame(), renderer().recipes.players)
    view.draw()
    x, y = renderer().pixel(view.place_of(0))
    around = pygame.Rect(x - 50, y - 110, 100, 130).clip(0, 80, 1280, 640)
    colour = renderer().recipes.players[0].colour
    seen = pygame.mask.from_threshold(renderer().canvas.subsurface(around), colour, (90, 70, 70))
    assert (seen.count() > 100) == shown


def test_sprites_are_let_go_even_if_no_frame_ever_has_time_to_spare(monkeypatch):
    monkeypatch.setattr("brawler.view.sprites.library._MOST_BYTES", 200_000)
    library = make_renderer(None).library
    library.sprite(library.key("things/slime", tint="#010203"))
    library.defer_rasterising = True
    first = weakref.ref(library.animation("things/slime", tint="#000001").frame(0).image)
    for colour in range(2, 200):
        library.animation("things/slime", tint=f"#{colour:06x}").frame(0)
    assert first() is None
