"""Everyone's name is drawn."""

import pygame
import pytest

from brawler.view.gfx.text import render_text, text_width

IN_NO_TYPEFACE = "\U00012000"


def picture(text):
    return render_text(text, 30, "#ffffff", 900, False)


@pytest.mark.parametrize("letters", ["ŞİğřěŁő", "ИванЇΩ", "太郎さタ김"])
def test_each_letter_has_a_shape_of_its_own(letters):
    pictures = [picture(letter) for letter in (*letters, IN_NO_TYPEFACE)]
    assert all(each.get_bounding_rect().height > 12 for each in pictures)
    assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == len(pictures)


def test_typefaces_share_a_baseline_and_the_width_that_is_measured():
    def foot(text):
        return picture(text).get_bounding_rect().bottom - picture(text).height // 2

    assert foot("И") == pytest.approx(foot("H"), abs=1)
    assert picture("Jiří 太郎").width == text_width("Jiří 太郎", 30)


def test_a_letter_that_no_typeface_has_is_refused_as_it_is_typed(start_app):
    app = start_app(1).open("profiles")
    app.tap("a")
    for text in ("S", "\u0327", IN_NO_TYPEFACE, "И\u3000太"):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    app.frames()
    assert "ŞИ 太" in app.words()
    assert "No typeface here can draw cuneiform" in app.toasts
