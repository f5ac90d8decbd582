"""The story's search skips orders that cannot matter. Trying them all must say the same."""

from random import Random

from brawler.lint.journey.deeds import THE_END, arrival, deeds_in
from brawler.lint.journey.ground import SureGround
from brawler.lint.journey.orders import StorySearch
from brawler.rules.journey.regions import Find
from brawler.rules.journey.story import Outcome
from tests.journey import LANE
from tests.scenario import rules_with

RULES = rules_with(LANE)
SHORE = RULES.regions["shore"]
FINDS, FLAGS = "abcdef", "abcdefxy"


def random_story(rng):
    def find(name):
        others = rng.sample(FLAGS.replace(name, ""), 3)
        return Find.model_construct(
            at=(5, 2),
            needs=tuple(others[: rng.choice((0, 0, 1, 2))]),
            unless=tuple(others[2 : rng.choice((2, 3))]),
            then=Outcome.model_construct(
                sets=tuple(rng.sample("xy", rng.randint(0, 1))), ends=name > "d"
            ),
        )

    return {
        "shore": SHORE.model_copy(update={"people": {}, "finds": {it: find(it) for it in FINDS}})
    }


def can_always_be_finished(story):
    deeds, states = deeds_in(story), [arrival("shore", "far_shrine")]
    for flags in states:  # It grows as it goes, and flags are never unset.
        after = {flags | deed.sets for deed in deeds if deed.is_possible(flags)} - {flags}
        if THE_END not in flags:
            if not after:
                return False
            states += after - set(states)
    return True


def test_the_search_agrees_with_trying_every_order():
    grounds, answers = {"shore": SureGround(RULES, SHORE)}, []
    for seed in range(300):
        story = random_story(Random(seed))
        answers.append(can_always_be_finished(story))
        assert (StorySearch(story, grounds).verdict("shore").dead_end is None) == answers[-1], seed
    assert 60 < sum(answers) < 240
