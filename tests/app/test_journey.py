import json

import pytest

from brawler.modes.journey.queries import AskSave
from tests.journey import LANE

FRAIL = LANE + "village_things: {slime: {health: 5}}\n"


def set_out(app, slot_presses="a"):
    """From the title."""
    for pad in app.pads:
        app.tap("a", pad)
    app.take("journey")
    app.wait_for("journey", 1)
    app.tap(slot_presses)
    app.wait_for("select", 1)
    app.tap("a", *app.pads)
    app.tap("start")
    app.wait_for("match", 1)
    app.frames(10)
    return app


def screen(app):
    return next(iter(app.game.stack))


def saved(app):
    return app.match.ask(AskSave())


def walk_to(app, goal, within=0.5):
    """Every pad's stick, as people would."""
    for _ in range(900):
        if abs(goal - app.at(0)) < within:
            break
        for seat, pad in enumerate(app.pads):
            way = goal - 1.2j * seat - app.at(seat)
            pad.stick("left", *(part / max(1, abs(way) / 2) for part in (way.real, way.imag)))
        app.frames()
    for pad in app.pads:
        pad.stick("left", 0, 0)
    app.frames(10)


def say(app, buttons):
    for button in buttons.split():
        app.wait(0.55)
        app.tap(button)
    app.frames(2)


def jump_to(app, at):
    for seat in range(len(app.pads)):
        app.put(seat, at - seat * 1j)
    app.frames(16)


def pause(app, label):
    app.tap("start")
    app.wait(0.3)
    menu = app.game.stack.top._menu
    app.tap("dpdown " * [item.label for item in menu.items].index(label) + "a")


def test_two_pads_talk_find_a_skill_fight_quit_and_resume_with_the_world_as_it_was(start_app):
    app = set_out(start_app(2, FRAIL))
    walk_to(app, 5.3 + 3j)
    say(app, "x")
    assert {"Suzu", "The bell is silent."} <= app.words()
    say(app, "a dpdown a")
    walk_to(app, 10.5 + 2.5j)
    assert [app.match.perceive(seat).abilities for seat in (0, 1)] == [(("fire", True),)] * 2
    walk_to(app, 15.5 + 5.3j)
    for _ in range(4):
        app.pads[0].stick("right", 0, 1)
        app.tap("x")
        app.wait(0.5)
    app.pads[0].stick("right", 0, 0)
    walk_to(app, 36 + 3.5j, 1)
    app.tap("y")
    for _ in range(60):
        if "toll" in saved(app).flags:
            break
        app.tap("x", *app.pads)
        app.wait(0.3)
    app.frames(5)
    before = saved(app)
    assert {"plea", "fire_scroll", "toll"} <= set(before.flags)
    assert {it.name for it in before.regions["lane"].gone} == {"crate", "road_gate"}
    app.tap("start")
    app.wait(0.3)
    app.abandon()
    app.wait_for("menu", 1)

    app = set_out(start_app(2, FRAIL), "a a")
    after = saved(app)
    assert (after.flags, after.heroes, after.skills) == (before.flags, before.heroes, before.skills)
    assert after.regions == before.regions
    assert "Take the ferry" in app.words()
    assert abs(app.at(0) - (3.5 + 1.5j)) < 2.5


def test_a_crash_costs_only_the_way_from_the_last_shrine(start_app, home):
    app = set_out(start_app(1, LANE))
    jump_to(app, 10.5 + 2.5j)
    jump_to(app, 63 + 3j)
    jump_to(app, 4.5 + 13j)
    journey = json.loads((home / "journeys/slot1.json").read_text())["journey"]
    assert (journey["shrine"], journey["skills"]) == ("east_shrine", ["fire"])
    assert "hoard" not in journey["flags"]


def test_a_defence_the_ferry_and_the_ending_follow_one_another(start_app, home):
    app = set_out(start_app(1, LANE))
    jump_to(app, 65.5 + 6j)
    say(app, "x a")
    assert app.live.scene.frame.arena.name == "Cedar Hamlet"
    app.wait(11)
    assert app.profile_store.run is None
    jump_to(app, 65.5 + 6j)
    say(app, "x a")
    assert app.live.scene.frame.arena.name == "The Shore"
    jump_to(app, 7.5 + 2.5j)
    say(app, "x a")
    assert (app.screen, "They were paid." in app.words()) == ("ending", True)
    for _ in range(2):
        app.wait(0.9)
        app.tap("a")
    assert app.screen == "menu"
    assert json.loads((home / "journeys/slot1.json").read_text())["finished"]
    assert not list(home.glob("replays/*"))
    assert app.party.numbered(0).feats["lantern"] == 1, "only the defence was a round to win"


def test_defeat_brings_the_party_back_to_its_shrine(start_app):
    app = set_out(start_app(1, LANE + "enemies: {slime: {attack: 10}}"))
    jump_to(app, 10.5 + 2.5j)
    jump_to(app, 39 + 3.5j)
    first = app.live
    for _ in range(20):
        app.wait(1 * (app.live is first))
    assert (app.screen, app.at(0).real < 6, saved(app).skills) == ("match", True, ("fire",))


def test_a_friend_drops_in_and_out(start_app):
    app = set_out(start_app(1, LANE))
    jump_to(app, 20 + 3j)
    app.tap("a", app.plug())
    app.frames(3)
    assert abs(app.at(1) - app.at(0)) < 2
    app.party.leave(app.party.numbered(1))
    app.frames(3)
    assert app.match.skill_of(1)
    app.put(0, 4 + 3j)
    app.frames(16)
    assert [card.seat for card in app.live.scene.frame.cards] == [0]
    assert [hero.seat for hero in saved(app).heroes] == [0, 1]


def test_only_the_opener_answers_until_they_idle(start_app):
    app = set_out(start_app(2, LANE))
    jump_to(app, 5.5 + 2.5j)
    say(app, "x b")
    app.wait(1)
    app.tap("a", app.pads[1])
    assert screen(app).moment.speech.choices
    app.wait(8)
    app.tap("a", app.pads[1])
    app.frames(2)
    assert screen(app).moment.speech.line == "Thank you."


def test_each_player_shops_with_a_cursor_of_their_own(start_app):
    app = set_out(start_app(2, LANE))
    jump_to(app, 5.5 + 2.5j)
    say(app, "x b dpdown a x a")
    app.wait(0.4)
    app.tap("dpright a", app.pads[1])
    app.tap("a b")
    assert screen(app).moment.stall
    app.tap("b", app.pads[1])
    app.frames(3)
    assert [hero.upgrades for hero in saved(app).heroes] == [(("attack", 1),), (("health", 1),)]
    assert screen(app).moment.stall is None


def test_a_profile_gains_the_experience_and_the_slimes(start_app):
    app = start_app(1, FRAIL)
    profile = app.profile_store.add_profile("Aki")
    app.tap("a")
    app.party.numbered(0).profile = profile.id
    app.take("journey").tap("a a start")
    jump_to(app, 38.5 + 3.5j)
    for _ in range(20):
        app.tap("x")
        app.wait(0.3 * ("toll" not in saved(app).flags))
    for at in 63 + 3j, 50 + 3j, 63 + 3j:
        jump_to(app, at)
    assert (app.profile_store.named("Aki").experience, app.profile_store.named("Aki").slimes) == (
        22,
        2,
    )


def test_the_journal_shows_the_quests_and_switches_the_history_on(start_app):
    app = set_out(start_app(1, LANE))
    jump_to(app, 10.5 + 2.5j)
    app.tap("y")
    pause(app, "Map and journal")
    assert {"The Lane", "The Bell", "Talk to Suzu", "Secrets found here: 0 of 1"} <= app.words()
    app.tap("a b")
    app.wait(0.3)
    app.tap("b")
    assert "P1 cast Fireball." in app.words()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "mode": "jou', "The file is damaged."),
        ('{"format": 2}', "It is from a newer brawler."),
        ('{"mode": "journey", "travellers": {}, "journey": {"ticks": -1}}', "out of range"),
    ],
)
def test_a_slot_that_cannot_be_read_says_why_and_is_kept(start_app, home, text, cause):
    (home / "journeys").mkdir(parents=True)
    (home / "journeys/slot1.json").write_text(text)
    app = start_app(1, LANE).open("journey")
    assert any(cause.lower() in words.lower() for words in app.words())
    app.tap("a dpdown a a start")
    jump_to(app, 63 + 3j)
    assert (home / "journeys/slot1.old1.json").read_text() == text


def test_a_save_goes_on_without_what_the_rules_have_lost(start_app, home):
    app = set_out(start_app(1, LANE + "abilities: {fire: {name: Flame}, ember: {extends: fire}}"))
    app.match._world.mode_state.skills = ("ember",)
    app = start_app(1, LANE).open("journey")
    assert "It goes on without what these rules lack: ember." in app.words()
    app.tap("a a a start")
    jump_to(app, 63 + 3j)
    assert "ember" in (home / "journeys/slot1.old1.json").read_text()


def test_slots_are_apart_and_the_difficulty_is_chosen_beside_them(start_app, home):
    set_out(start_app(1, LANE), "dpright dpdown a")
    app = start_app(1, LANE)
    assert [path.name for path in home.glob("journeys/*.json")] == ["slot2.json"]
    assert app.session.rules.match.difficulty == "easy"
