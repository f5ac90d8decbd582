"""SVG as editors save it is drawn, or refused by name. Icons are centred and fitted."""

import pygame
import pytest

from brawler.datafile.problem import DataError
from brawler.view.sprites.svg_model import read_svg
from tests.asset_files import GREEN, SQUARE, area, drawn, png, svg, write

BARE = '<rect width="40" height="40" {}/>'
STOPS = f'<stop style="stop-color:{GREEN}" offset="0"/><stop stop-color="{GREEN}" offset="1"/>'
SAVED = {
    "inkscape": svg(
        '<sodipodi:namedview id="view" pagecolor="#ffffff"/>'
        f'<defs><linearGradient id="stops">{STOPS}</linearGradient>'
        '<linearGradient id="way" xlink:href="#stops" x2="9" gradientUnits="userSpaceOnUse"/>'
        '</defs><g transform="translate(-100,-200)"><rect x="100" y="200" width="40" height="40"'
        ' style="opacity:1;fill:url(#way);stroke:none;-inkscape-stroke:none"/></g>'
        '<g style="display:none"><text>A sketch</text></g>',
        'xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" width="40mm" '
        'viewBox="0 0 40 40"',
        '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n<!-- Inkscape -->\n',
    ),
    "illustrator": svg(
        f'<style type="text/css"><![CDATA[.st0,.st1{{fill:red}} /* ! */ .st1{{fill:{GREEN};}}]]>'
        '</style><switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef/></foreignObject>'
        + '<g i:extraneous="self">{}</g></switch>'.format(BARE.format('class="st1 st0"'))
        + "<i:pgf>eJzt</i:pgf>",
        'xmlns:i="&ns_ai;" x="0px" y="0px" width="40px" height="40px" xml:space="preserve"',
        '<?xml version="1.0" encoding="iso-8859-1"?><!-- Zoë -->\n<!DOCTYPE svg PUBLIC '
        '"-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_ai "urn:illustrator">]>',
    ).encode("latin-1"),
    "figma": svg(
        f'<g clip-path="url(#clip0)">{SQUARE}<circle r="30"/></g>'
        '<defs><clipPath id="clip0"><rect width="40" height="40" fill="white"/></clipPath></defs>',
        'width="40" height="40" viewBox="0 0 40 40" fill="none"',
    ),
    "clones": svg(
        '<symbol id="half" viewBox="0 0 1 2"><rect width="1" height="2"/></symbol>'
        f'<use xlink:href="#half" width="20" fill="{GREEN}"/>'
        '<use href="#half" x="20" width="20" color="rgb(18, 171, 52)" fill="currentColor"/>'
    ),
    "percentages": svg(f'<rect width="100%" height="100%" fill="{GREEN}"/>'),
    "hidden": svg(SQUARE + BARE.format('visibility="hidden"') + f"<mask>{BARE.format('')}</mask>"),
    "utf_16": svg(before='<?xml version="1.0" encoding="UTF-16"?>').encode("utf-16"),
    "markup_in_title": svg(SQUARE + "<title>&lt;rect width='40' height='40'/&gt;</title>"),
    "markup_in_style": svg(SQUARE + f"<style><![CDATA[</style>{BARE.format('')}]]></style>"),
}
LAUGHS = '<!ENTITY a0 "ha">' + "".join(
    '<!ENTITY a{} "{}">'.format(n + 1, f"&a{n};" * 9) for n in range(12)
)
CLONES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(20))
REFUSED = {
    'no encoding "Western"': svg(before='<?xml version="1.0" encoding="Western"?>'),
    "nested more than 100 deep": svg("<g>" * 600 + SQUARE + "</g>" * 600),
    'data-shadow="99999"': svg(root='viewBox="0 0 40 40" data-shadow="99999"'),
    'data-cloud="0.01"': svg(root='viewBox="0 0 40 40" data-cloud="0.01"'),
    "2: this is not sound SVG": svg("<g>"),
    "must begin with <svg>": "<html></html>",
    "needs a viewBox": svg(root='viewBox="0 0 0 0"'),
    "within 2000": svg(root='viewBox="0 0 1 1e9"'),
    "holds other entities": svg("&a12;", before=f"<!DOCTYPE svg [{LAUGHS}]>"),
    "over 10000 elements, counting clones": svg(f'<g id="g0"/>{CLONES}'),
    "inside one another": svg('<g id="g"><use href="#g"/></g>'),
    "over 2000 shapes": svg(SQUARE * 2001),
    "over 25 shapes": svg(SQUARE * 26, 'viewBox="0 0 2000 2000"'),
    "points in one shape": svg(f'<path d="M0 0{"l40 40l-40-40" * 3000}"/>'),
    "Convert the text to paths": svg("<text>忍</text>"),
    "reaches too far": svg('<circle r="1e20"/>'),
}
OMITTED = {
    "<text> is not drawn": "<text>忍</text>",
    "'filter' is not applied": '<g filter="url(#blur)"/>',
    "dashes are too many": '<path d="M0 0h9" transform="translate(0 -9)" stroke="red"'
    ' stroke-dasharray="1e-5"/>',
    'fill="gren" cannot be read': '<rect fill="gren"/>',
    "the 'd' of this <path> cannot be read": """<path d='"/>&lt;rect width="40" height="40'/>""",
}


def thing(tmp_path, content):
    return drawn(write(tmp_path, {"assets/things/new.svg": content}), "things/new")


def is_stand_in(sprite, tmp_path):
    unknown, _ = drawn(tmp_path / "nothing", "things/unknown")
    return pygame.image.tobytes(sprite.image, "RGBA") == pygame.image.tobytes(unknown.image, "RGBA")


@pytest.mark.parametrize("name", SAVED)
def test_a_green_square_is_drawn_however_it_was_saved(tmp_path, name):
    sprite, notices = thing(tmp_path, SAVED[name])
    assert (sprite.left, sprite.top, area(sprite), notices) == (0, 0, 1600, "")


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_drawn_is_refused_by_name_and_has_a_stand_in(tmp_path, cause):
    sprite, notices = thing(tmp_path, REFUSED[cause])
    assert "things/new.svg:" in notices and cause in notices
    assert is_stand_in(sprite, tmp_path)


def test_a_20_mb_svg_is_refused_without_being_parsed(tmp_path, monkeypatch):
    monkeypatch.setattr("brawler.view.sprites.svg.document.Element", None)
    folder = write(tmp_path, {"assets/things/new.svg": svg(SQUARE * 450_000)})
    with pytest.raises(DataError, match="over 2 MB"):
        read_svg(folder / "assets/things/new.svg")


@pytest.mark.parametrize("cause", OMITTED)
def test_the_rest_is_drawn_when_one_element_cannot_be(tmp_path, cause):
    sprite, notices = thing(tmp_path, svg(SQUARE + OMITTED[cause]))
    assert area(sprite) == 1600
    assert "things/new.svg:2:" in notices and cause in notices


@pytest.mark.parametrize(
    ("before", "inside"),
    [
        ('<!DOCTYPE svg [<!ENTITY other SYSTEM "{}">]>', "&other;"),
        ("", '<use href="{}#square"/>'),
        ("", '<image href="{}" width="40" height="40"/>'),
    ],
)
def test_nothing_outside_the_file_is_drawn(tmp_path, before, inside):
    other = write(tmp_path, {"other.svg": svg(f'<g id="square">{SQUARE}</g>')}) / "other.svg"
    sprite, notices = thing(tmp_path, svg(inside.format(other), before=before.format(other)))
    assert is_stand_in(sprite, tmp_path) and "new.svg" in notices


def test_colour_names_and_nested_opacities_are_as_in_a_browser(tmp_path):
    shape = BARE.format('fill="tomato" opacity="0.5"')
    sprite, _ = thing(tmp_path, svg(f'<g opacity="0.5">{shape}</g>'))
    assert tuple(sprite.image.get_at((20, 20))) == pytest.approx((255, 99, 71, 63), abs=5)


def filling(left, top, width, height):
    shape = f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{GREEN}"/>'
    return svg(shape, f'viewBox="{left} {top} {width} {height}" width="100%"')


ICONS = {
    "corner.svg": (filling(0, 0, 32, 32), (32, 32)),
    "huge.svg": (filling(0, -4096, 4096, 4096), (32, 32)),
    "wide.svg": (filling(5, 5, 2, 1), (32, 16)),
    "small.png": (png(16, 16), (32, 32)),
    "tall.PNG": (png(500, 1000, "P"), (16, 32)),
    "bell.png": (png(64, 64, "RGB"), (32, 32)),
}


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_is_centred_and_fitted(tmp_path, name):
    content, (width, height) = ICONS[name]
    sprite, notices = drawn(
        write(tmp_path, {f"assets/icons/{name}": content}), f"icons/{name[:-4]}"
    )
    assert (sprite.left, sprite.top, notices) == (-width / 2, -height / 2, "")
    assert area(sprite) == width * height


@pytest.mark.parametrize(
    ("content", "cause"),
    [(png(5000, 1), "5000 by 1 pixels"), (png(99, 99)[:60], "not a sound"), (b"", "not a sound")],
    ids=["wide", "cut_short", "empty"],
)
def test_a_bad_png_is_named_and_its_stand_in_is_fitted_too(tmp_path, content, cause):
    sprite, notices = drawn(write(tmp_path, {"assets/icons/new.png": content}), "icons/new")
    assert "icons/new.png" in notices and cause in notices
    assert pygame.Rect(-16, -16, 32, 32).contains((sprite.left, sprite.top), sprite.image.size)
    assert sprite.image.width > 16


@pytest.mark.parametrize("look", ["things/unknown", "ui/coin"])
def test_a_broken_replacement_gives_way_to_the_shipped_drawing(tmp_path, look):
    sprite, notices = drawn(write(tmp_path, {f"assets/{look}.svg": "<svg"}), look)
    assert sprite.image.size == drawn(tmp_path / "nothing", look)[0].image.size
    assert f"{look}.svg:1" in notices
