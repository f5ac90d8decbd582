"""Every screen's words fit, at every size."""

from itertools import combinations

import pytest

from brawler.app import routes
from brawler.view.renderer import Renderer
from tests.app_driver import QUICK


@pytest.mark.parametrize("lines", [540, 1080])
def test_no_text_is_clipped_or_overlaps_with_eight_players_and_a_long_name(
    start_app, monkeypatch, lines
):
    app = start_app(
        8, QUICK + "classes: {samurai: {name: Wwwwwwwww Most Honourable Lord of Mmmmmm}}"
    )
    app.session.preferences.set_option("lines", lines)
    shown, boxes = app.session.renderer, []
    text, sprite = Renderer.text, Renderer.sprite

    def noted(self, words, at, *args, **options):
        def note(self, drawn, at, *_):
            corner = self.pixel(at)
            boxes.append(
                (
                    words,
                    drawn.image.get_bounding_rect().move(
                        corner[0] + drawn.left, corner[1] + drawn.top
                    ),
                )
            )

        with monkeypatch.context() as patch:
            patch.setattr(Renderer, "sprite", note if self.canvas.height == lines else sprite)
            text(self, words, at, *args, **options)

    def check():
        app.wait(1.2)
        boxes.clear()
        with monkeypatch.context() as patch:
            patch.setattr(Renderer, "text", noted)
            app.game.stack.top.draw(1)
        assert boxes
        assert [
            words for words, box in boxes if box.width and not shown.canvas.get_rect().contains(box)
        ] == []
        inked = [(words, box.inflate(-2, -2)) for words, box in boxes if words]
        assert [(a[0], b[0]) for a, b in combinations(inked, 2) if a[1].colliderect(b[1])] == []

    check()
    app.tap("a", *app.pads)
    for buttons in (
        "",
        "dpdown dpdown dpdown a",
        "a",
        *"aaaa",
        "b b dpdown dpdown a a",
        "b dpdown a",
        "dpdown dpdown a",
        "b b b dpup a dpdown dpdown dpdown a",
        "b b dpdown dpdown dpdown a",
        "dpup dpright a",
        "a dpright a start",
        "back",
        "b",
    ):
        app.tap(buttons)
        check()
    app.to_fight().tap("start")
    check()
    app.tap("start")
    app.wait_for("results")
    check()
    app.session.navigator.open(routes.Profiles())
    check()
