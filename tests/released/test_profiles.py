import shutil

import pytest

from brawler.modes.village.queries import AskRun

WORKS = {
    "village_shrine": {(16, 8): 100},
    "house": {(12, 4): 100, (12, 12): 96, (14, 10): 100, (20, 4): 97},
    "palisade": {(14, 13): 100},
    "rampart": {(14, 12): 100},
    "arrow_tower": {(10, 7): 83, (21, 10): 83, (22, 2): 100, (23, 4): 91},
    "watch_tower": {(18, 10): 100},
    "spike_pit": {(12, 10): 100, (16, 3): 100, (22, 7): 100, (24, 8): 100},
    "iron_pit": {(12, 7): 100, (13, 1): 100, (18, 12): 100},
    "sentry": {(18, 13): 100, (20, 8): 100},
    "veteran": {(14, 11): 100, (18, 11): 100},
}


@pytest.fixture(autouse=True)
def installed(released, home):
    home.mkdir()
    shutil.copy(released / "profiles.sqlite3", home)


@pytest.fixture
def resumed(start_app):
    """Under the released classes and bonuses, so that balancing them breaks no test here."""
    rules = """
    classes: {samurai: {health: 123}, sohei: {health: 95}, ninja: {health: 109}}
    village:
      day: 2
      upgrades: {health: {gives: {health: 15}}}
      powers: {kings_bulk: {gives: {health: 25}}, tengu_wings: {gives: {health: 15}}}
    """
    app = start_app(2, rules)
    for pad in app.pads:
        app.tap("a", pad)
    app.take("village")
    assert app.screen == "village"
    app.wait(0.1)
    app.tap("a")
    app.tap("a", *app.pads)
    app.tap("start")
    app.wait(2)  # Still in the countdown, so the bot has spent nothing.
    assert (app.screen, app.toasts) == ("match", "")
    return app


def test_the_profiles_keep_their_records_and_slimes(start_app):
    app, records = start_app(1).open("profiles"), []
    for _ in range(2):
        app.wait(0.1)
        it = app.game.stack.top.profile
        records.append((it.name, it.matches, it.wins, it.kills, it.deaths))
        assert (it.experience, it.best_wave, it.slimes) == (650, 3, 105)
        assert app.profile_store.slimes_of(it.id, 0, 3) == [
            "#5f31fc",
            "#4da7b2",
            "#4282e8",
        ]
        app.tap("dpright")
    assert records == [("Zoë", 1, 1, 2, 0), ("Kenji", 1, 0, 0, 2)]


def test_the_run_resumes_on_day_four_with_its_heroes(resumed):
    match, cards = resumed.match, resumed.match.frame().cards
    assert [(seat.profile, seat.skill) for seat in resumed.party] == [
        (1, None),
        (2, None),
        (None, "normal"),
    ]
    assert [line["number"] for line in resumed.traced("dawned")] == [4]
    assert [
        (hero.class_id, dict(hero.upgrades), hero.power) for hero in match.ask(AskRun()).dawn.heroes
    ] == [
        ("samurai", {"health": 2, "attack": 1}, "tengu_wings"),
        ("sohei", {"attack": 1, "gold": 1, "critical": 1}, "kings_bulk"),
        ("ninja", {"health": 3, "attack": 3, "gold": 2, "attack_rate": 1, "critical": 1}, None),
    ]
    assert [card.counters[0].value for card in cards] == [1323, 1810, 724]
    assert [card.counters[1].value for card in cards] == [6, 6, 6]
    assert [card.meters["health"].full for card in cards] == pytest.approx(
        [123 * 1.45, 95 * 1.25, 109 * 1.45]
    )
    for seat in range(3):
        assert [name for name, _ in match.perceive(seat).briefing.skills] == ["water", "leap"]


def test_every_building_and_villager_stands_where_it_stood(resumed):
    wanted = {
        (thing, *cell): health for thing, cells in WORKS.items() for cell, health in cells.items()
    }
    saved = {
        (it.thing, it.column, it.row): it.health for it in resumed.match.ask(AskRun()).dawn.works
    }
    standing = resumed.match.perceive(0).briefing.works()
    assert saved == wanted
    assert {(int(at.real), int(at.imag)): round(health * 100) for at, health in standing} == {
        key[1:]: health for key, health in wanted.items()
    }


def test_the_saved_power_and_skill_still_work(resumed):
    resumed.wait(1.1)
    resumed.tap("a")
    resumed.frames(5)
    assert "flying" in resumed.match.perceive(0).me.statuses
    resumed.wait(2.5)
    assert [line["number"] for line in resumed.traced("night_fell")] == [4]
    resumed.tap("y")
    resumed.frames(10)
    assert (0, "water") in [(line["seat"], line["skill"]) for line in resumed.traced("skill_cast")]
