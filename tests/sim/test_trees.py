from brawler.protocol.command import Command
from tests.scenario import Scenario, press

RIGHT = Command(1)


def test_a_tree_crumbles_in_stages_then_falls_and_stops_blocking():
    rules = "props: {pine: {health: 100, stages: [0.8, 0.6, 0.3]}}"
    scene = Scenario("####### 0T....1 #######", rules=rules).run(60, RIGHT)
    assert scene.at(0).real < 1
    stages = []
    for _ in range(3):
        scene.until("struck", press("melee"))
        stages.append(scene.items("pine")[0].stage)
    assert stages == [event.stage for event in scene.seen("crumbled")] == [1, 2, 3]
    scene.until("ended", press("melee"))
    assert scene.run(60, RIGHT).at(0).real > 3
    assert scene.items("pine")[0].pose == "die"


def test_a_tree_stops_stars():
    scene = Scenario("0.T.1").run(1, press("throw")).run(40)
    assert (scene.lost(1), len(scene.seen("struck"))) == (0, 1)
