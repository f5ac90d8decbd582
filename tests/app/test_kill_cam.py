def test_only_a_fresh_held_press_skips_the_kill_cam(start_app):
    app = start_app(2).to_fight()
    app.pads[1].press("a")
    app.wait_for("kill_cam")
    for _ in range(12):
        app.tap("a")
        app.frames(4)
    assert app.screen == "kill_cam"
    app.pads[0].press("a")
    app.wait(0.6)
    assert app.screen == "results"


def test_the_kill_cam_can_be_turned_off(start_app):
    app = start_app(2)
    app.session.preferences.set_option("kill_cam", False)
    assert "kill_cam" not in [line["name"] for line in app.to_results().traced("screen")]
