import pytest

from brawler import DataError
from brawler.lint.journey.check import journey_problems
from tests.journey import LANE
from tests.scenario import rules_with


def in_the_lane(*changes):
    return (f"regions: {{lane: {change}}}" for change in changes)


def problems(*changes):
    return [str(it) for it in journey_problems(rules_with(LANE, *in_the_lane(*changes)))]


def plea(replies):
    return f"{{people: {{maiden: {{talks: {{plea: {{replies: {replies}}}}}}}}}}}"


def ferry(talks):
    return f"{{people: {{ferry: {{talks: {talks}}}}}}}"


def test_a_sound_journey_has_no_problem():
    assert problems() == []


def test_a_choice_that_shuts_the_road_is_named():
    (problem,) = problems("{camps: {toll: {needs: [kind]}}}")
    assert "cannot be finished if the players: talk to maiden (plea) and say 'For gold.'" in problem


def test_a_choice_is_harmless_if_another_way_remains():
    bribe = "{at: [58, 3], needs: [plea], unless: [kind], then: {opens: east}}"
    assert problems("{camps: {toll: {needs: [kind]}}}", f"{{finds: {{key: {bribe}}}}}") == []


def test_a_defence_that_cannot_be_tried_again_is_a_dead_end():
    (problem,) = problems(ferry("{defend: {once: true}}"))
    assert "lose the defence" in problem


def test_a_talk_that_hides_another_for_good_is_a_dead_end():
    assert "cannot be finished" in problems(ferry("{defend: {unless: []}}"))[0]


def test_leaping_a_gate_cannot_strand_the_story():
    early = "{finds: {lure: {at: [64, 4], then: {gold: 1}}}, camps: {toll: {unless: [lure]}}}"
    assert "take lure" in problems(early)[0]


@pytest.mark.parametrize("at", ["[5, 13]", "[20, 10]", "[26, 10]"])
def test_the_story_cannot_count_on_a_bridge_that_breaks_or_on_fire_or_a_power(at):
    assert "without gold, dashes, skills" in problems(f"{{camps: {{toll: {{at: {at}}}}}}}")[0]


def test_the_story_cannot_count_on_gold():
    replies = "[{text: Pay., costs: 5, then: {sets: [kind, generous]}}, {text: No.}]"
    changes = plea(replies), "{camps: {toll: {needs: [kind]}}}"
    assert "without gold" in problems(*changes)[0]


def test_a_site_in_a_wall_is_named_with_its_line():
    (problem,) = problems("{finds: {hoard: {at: [60, 0]}}}")
    assert "test.yaml:1" in problem
    assert "hoard.at: nobody could stand here, on wall" in problem


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("{camps: {toll: {needs: [kynd]}}}", "nothing sets the flag 'kynd'. Did you mean 'kind'?"),
        ("{camps: {toll: {then: {opens: west}}}}", "no such link on this map as 'west'"),
        ("{camps: {toll: {then: {travel: far_shrin}}}}", "Did you mean 'far_shrine'?"),
        ("{camps: {toll: {then: {defend: paris}}}}", "no such defence in village.yaml"),
        ("{camps: {toll: {monsters: {slme: 1}}}}", "Did you mean 'slime'?"),
        ("{camps: {toll: {monsters: {slime: 0}}}}", "needs 'monsters' or a 'champion'"),
        ("{camps: {toll: {at: [100, 3]}}}", "is off the map, which is 68 by 14"),
        ("{finds: {far_shrine: {at: [1, 1], then: {}}}}", "this id is also that of"),
        ("{quests: {bell: {steps: [{text: Go, at: suzu, until: [plea]}]}}}", "has no 'suzu'"),
        (ferry("{cross: {greets: 3}}"), "needs 'once: true'"),
        (ferry("{cross: {then: {gold: 5}}}"), "would pay again and again"),
        (plea("[{text: Pay., costs: 5, then: {sets: [kind]}}]"), "needs one that costs nothing"),
        ("{arena: {legend: {g: null}}}", "unknown symbol 'g'"),
    ],
)
def test_a_slip_is_named_when_the_rules_are_loaded(change, words):
    with pytest.raises(DataError) as refusal:
        rules_with(LANE, *in_the_lane(change))
    assert words in str(refusal.value)
