from brawler.modes.journey import export
from brawler.modes.journey.events import Answer, Leave, Listen
from brawler.modes.journey.queries import AskChart, AskJournal
from brawler.protocol.command import Buy, Command, SetController
from brawler.protocol.journey import JourneySave
from tests.journey import JourneyScenario
from tests.scenario import press

BY_SUZU = 5.5 + 2.5j
SKILLS = ("fire", "heal", "water", "leap", "frost")


def test_a_talk_goes_line_by_line_and_holds_everyone_still():
    scene = JourneyScenario().go(BY_SUZU)
    assert scene.moment.hints == {0: ("melee", "Talk")}
    scene.run(1, press("melee")).run(30, Command(1))
    assert (scene.at(0), scene.seen("swung")) == (BY_SUZU, [])
    assert (scene.moment.speech.line, scene.moment.speech.choices) == ("The bell is silent.", ())
    scene.run(1, orders=[Listen(0)])
    assert [it.text for it in scene.moment.speech.choices][:2] == ["We will.", "For gold."]
    scene.run(1, orders=[Answer(0, 0)])
    assert scene.moment.speech.line == "Thank you."
    scene.run(1, orders=[Listen(0)])
    assert scene.moment.speech is None
    assert "kind" in scene.state.flags


def test_a_choice_cannot_be_skipped_or_bought_without_gold():
    scene = JourneyScenario().go(BY_SUZU).talk()
    scene.run(1, orders=[Listen(0, skip=True), Listen(0), Answer(0, 2), Answer(0, 9)])
    assert scene.moment.speech.choices
    scene.state.heroes[0].gold = 520
    scene.run(1, orders=[Answer(0, 2)])
    assert ("generous" in scene.state.flags, scene.counter(0, "gold")) == (True, 20)


def test_a_reply_pays_everyone_once_and_moves_the_quest_on():
    scene = JourneyScenario(heroes=2).go(BY_SUZU)
    assert scene.moment.goal == "Talk to Suzu"
    scene.talk(1).talk()
    assert [scene.counter(seat, "gold") for seat in (0, 1)] == [90, 90]
    assert scene.moment.goal == "Clear the road"
    assert [marker.at for marker in scene.frame().hud.markers] == [40.5 + 3.5j]


def test_a_save_in_the_middle_of_a_talk_has_it_still_to_come():
    scene = JourneyScenario().go(BY_SUZU).talk().run(1, orders=[Answer(0, 0)])
    again = scene.resumed().go(BY_SUZU).run(1, press("melee"))
    assert again.moment.speech.line == "The bell is silent."


def test_bots_leave_the_story_to_people_until_there_are_none():
    scene = JourneyScenario(heroes=2, bots=[1]).go(BY_SUZU, 1)
    assert scene.run(1, None, press("melee")).moment.speech is None
    scene.run(60, orders=[SetController(0, "hard")])
    assert scene.run(1, None, press("melee")).moment.speech


def test_an_event_on_the_road_begins_by_itself_and_only_once():
    voice = "{name: A voice, at: [20, 3], talks: {whisper: {once: true, greets: 3, says: [Psst.]}}}"
    scene = JourneyScenario(f"regions: {{lane: {{people: {{voice: {voice}}}}}}}").go(19 + 3j)
    assert scene.moment.speech.line == "Psst."
    assert scene.run(30, orders=[Listen(0)]).moment.speech is None


def test_the_shop_sells_the_villages_upgrades_from_each_heros_purse():
    scene = JourneyScenario(heroes=2).go(BY_SUZU)
    scene.run(1, orders=[Buy(0, "upgrade.health")]).talk(0).talk()
    scene.run(1, orders=[Buy(1, "upgrade.health"), Buy(1, "upgrade.health"), Leave(0)])
    assert [scene.counter(seat, "gold") for seat in (0, 1)] == [60, 25]
    assert [round(scene.vitals(seat).full) for seat in (0, 1)] == [100, 115]


def test_a_skill_that_is_found_teaches_everyone_and_its_lesson_follows():
    scene = JourneyScenario(heroes=2).go(14.5 + 2.5j)
    assert 0 not in scene.moment.hints
    scene.go(10.5 + 2.5j).go(14.5 + 2.5j)
    assert [it.abilities for it in scene.world.players.values()] == [["fire"], ["fire"]]
    assert (scene.moment.hints[0], scene.items("scroll")) == (("use", "Cast it"), [])


def test_a_hero_carries_four_skills_and_changes_them_only_at_a_shrine():
    scene = JourneyScenario(save=JourneySave(skills=SKILLS))
    carried, swap = scene.world.players[0].abilities, [Buy(0, "skill.leap"), Buy(0, "skill.fire")]
    scene.run(1, orders=swap)
    assert sorted(carried) == ["frost", "heal", "leap", "water"]
    scene.run(1, press("melee")).run(1, orders=[Buy(0, "skill.fire")])
    assert "fire" not in carried
    scene.run(1, orders=swap)
    assert sorted(scene.resumed().world.players[0].abilities) == ["fire", "frost", "heal", "water"]


def test_a_shrine_offers_the_road_to_those_that_are_lit():
    scene = JourneyScenario(save=JourneySave(flags=("far_shrine",))).run(1, press("melee"))
    assert [offer.name for offer in scene.moment.stall.offers[0]] == ["Far Shrine"]
    scene.run(1, orders=[Buy(0, "travel.east_shrine"), Buy(0, "travel.far_shrine")])
    assert (scene.result.onward.region, scene.result.onward.shrine) == ("shore", "far_shrine")


def test_the_map_fills_in_and_marks_no_secret():
    def pins():
        return {pin.name or pin.kind for pin in export.answer(scene.world, AskChart()).pins}

    scene = JourneyScenario().run(8)
    assert pins() == {"West Shrine", "Talk to Suzu", "find"}
    scene.go(22 + 3j).go(56 + 3j)
    assert {"The Meadow", "East Shrine"} < pins()
    assert [event.name for event in scene.seen("district_entered")] == ["The Meadow"]
    assert export.answer(scene.world, AskJournal()).secrets == (0, 1)
