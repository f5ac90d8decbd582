import json

import pygame
import pytest

from brawler import Command, Match, MatchSetup, SeatSetup, SetupError, load_rules
from tests.pictures import count
from tests.scenario import press


@pytest.fixture
def mod(released):
    return released / "mod"


def begin(mod, *classes, skill=None, mode=None):
    seats = tuple(
        SeatSetup(seat=seat, class_id=name, skill=skill) for seat, name in enumerate(classes)
    )
    match = Match(load_rules(mod), MatchSetup(seats=seats, mode=mode, seed=1))
    until(match, "fight_began")
    return match


def until(match, kind, commands=dict):
    """Every event up to the first of this kind."""
    events = []
    for _ in range(1800):
        events += (latest := match.step(commands()))
        if any(event.kind == kind for event in latest):
            return events
    raise AssertionError(f"no '{kind}'")


def first(events, kind):
    return next(event for event in events if event.kind == kind)


def walk(match, seat, goal, within):
    for _ in range(600):
        sees = match.perceive(seat)
        if abs(goal - sees.me.at) < within:
            return
        match.step({seat: Command(move=sees.survey.next_step(sees.me.at, goal) - sees.me.at)})
    raise AssertionError("it never arrived")


def test_it_passes_check_and_its_keys_are_in_force(brawler, mod):
    assert brawler("check", "--config", mod)[::2] == (0, "")
    rules = json.loads(brawler("config", "show", "--json", "--config", mod)[1])
    daimyo, village = rules["classes"]["daimyo"], rules["village"]
    wanted = {
        "move_speed": 5.5,
        "throw_speed": 2,
        "guard_arc": 1.2,
        "parry_window": 2,
        "stealth": 2,
        "own_blasts": 0,
        "disarms_traps": True,
        "refill_rate": 2,
        "bulk": 1.1,
        "kindling": 5,
        "unflinching": True,
        "melee_against": {"tree": 100, "terrain": 2},
        "revive": {"time": 1, "reach": 1.5, "health": 0.75},
    }
    assert {key: daimyo[key] for key in wanted} == wanted
    assert (daimyo["rally"]["below"], rules["classes"]["ronin"]["reverse_armor"]) == (0.1, None)
    assert village["reactions"]["chain"]["leaps"] == 5
    assert village["reactions"]["thaw"]["meets"] == "frozen"
    assert village["powers"]["kappa_shell"]["on_dash"]["spawn"]["thing"] == "breaker"
    assert (village["raiders"]["slime"]["gold"], rules["modes"]["lantern"]["target"]) == (9, 6)


def test_bots_play_it_to_the_end_under_its_match_rules(brawler, mod):
    _, out, _ = brawler("simulate", "--config", mod, "--classes", "daimyo,daimyo", "--json")
    (match,) = json.loads(out)["matches"]
    assert match["events"]["counted"] == 1
    assert max(fighter["deaths"] for fighter in match["fighters"]) == 2
    assert match["ticks"] < (1 + 20 + 4 + 6) * 60
    assert {"powerup_used.rice_ball", "hurt.war_fan", "blasted.daimyo"} <= set(match["topics"])
    with pytest.raises(SetupError):
        begin(mod, "sapper", "daimyo")


def test_its_special_is_a_volley_and_no_cleave(mod):
    match = begin(mod, "daimyo", "daimyo")
    events = match.step({0: press("special")})
    events += [event for _ in range(45) for event in match.step({})]
    assert first(events, "special_used").name == "Volley"
    assert [event.thing for event in events if event.kind == "appeared"] == ["arrow"] * 10
    assert "swung" not in [event.kind for event in events]


def test_its_class_has_the_passives_of_the_others(mod):
    match = begin(mod, "daimyo", "daimyo")
    walk(match, 0, match.perceive(1).me.at, 1.5)

    def cut(seat):
        events = until(match, "hurt", lambda: {seat: press("melee")})
        return first(events, "hurt").damage, {event.kind for event in events}

    assert cut(0)[0] == pytest.approx(10)
    damage, kinds = cut(0)
    assert (damage, kinds >= {"combo_landed", "clanged"}) == (pytest.approx(15), True)
    hurt = match.perceive(1).me
    assert "slow" in hurt.statuses
    for _ in range(240):
        match.step({})
    mended = match.perceive(1)
    assert (mended.me.health - hurt.health) * 140 == pytest.approx(2 * 4, abs=0.5)
    assert mended.powerups == ("rice_ball", "rice_ball")
    assert cut(1)[0] == pytest.approx(10 * (1 + 0.5 * (1 - mended.me.health)), abs=0.05)


def test_its_hazard_pricks_in_its_arena(mod):
    match = begin(mod, "ninja", "ninja")
    assert match.perceive(0).size == 16 + 5j
    walk(match, 0, 8.5 + 4.5j, 2)
    events = until(match, "touched", lambda: {0: Command(8.5 + 4.5j - match.perceive(0).me.at)})
    assert (first(events, "touched").thing, first(events, "hurt").damage) == ("urchin", 17)


def test_its_village_has_its_own_prices_scroll_and_raiders(mod):
    match = begin(mod, "daimyo", mode="village")
    briefing = match.perceive(0).briefing
    assert briefing.offers((10, 10))["build.palisade"].price == 2
    assert [find.name for find in briefing.finds()] == ["Banzai"]

    match = begin(mod, "daimyo", "samurai", "ninja", skill="hard", mode="village")
    events = until(match, "match_ended")
    assert "pond_slime" in {event.thing for event in events if event.kind == "appeared"}
    assert match.result.waves == 1


def test_it_is_drawn_with_its_art(brawler, mod, tmp_path):
    path = tmp_path / "mod.png"
    flags = "--classes", "daimyo,daimyo", "--skill", "easy", "--at", 2.1
    assert brawler("record", "--config", mod, "--png", path, *flags)[0] == 0
    picture = pygame.image.load(path)
    art = {"daimyo": "#123456", "rice_ball": "#654321", "urchin": "#12abcd"}
    # The theme's light dims a colour a little.
    assert [name for name, colour in art.items() if count(picture, colour, within=4) < 100] == []


def test_a_class_of_its_own_takes_nothing_from_a_later_one_with_the_same_id(tmp_path):
    (tmp_path / "classes.yaml").write_text(
        "kitsune: {extends: ronin, name: Fox}\nyumi: {health: 7}"
    )
    classes = load_rules(tmp_path).classes
    assert classes["kitsune"] == classes["ronin"].model_copy(update={"name": "Fox"})
    assert (classes["yumi"].health, classes["yumi"].look) == (7, "yumi")


def test_the_later_classes_and_powerups_come_after_the_first():
    rules = load_rules()
    assert (next(iter(rules.classes)), next(iter(rules.powerups))) == ("samurai", "smoke_grenade")


def test_a_mod_that_takes_a_monster_and_a_skill_out_of_the_village_still_loads(tmp_path):
    (tmp_path / "village.yaml").write_text(
        "raiders: {tengu: null}\nscrolls: {fire: null}\nwaves: [{raiders: {slime: 3}}]"
    )
    village = load_rules([tmp_path]).modes["village"]
    assert ([wave.raiders for wave in village.waves], "fire" in village.scrolls) == (
        [{"slime": 3}],
        False,
    )
