"""Each ink has the contrast that WCAG AA asks on each ground that it is used on. axe cannot judge a gradient."""

import re
from pathlib import Path

import pytest

CSS = Path(__file__).parents[2] / "frontend/static/css"
SHEETS = ("colours.css", "scene.css", "course-scenes.css")
SOURCE = re.sub(r"(?s)/\*.*?\*/", "", "".join((CSS / sheet).read_text() for sheet in SHEETS))
RULES = [
    (re.split(r",\n", selectors.strip()), dict(re.findall(r"--([\w-]+): (#\w+);", body)))
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", SOURCE)
]
TEXT, OUTLINE = 4.5, 3
NIGHT = ".night:not(.light)"
INKS = ["ink", "ink-soft", "accent", "good", "bad"]
SEATS = [f"seat-{number}" for number in range(8)]


def selectors_that_set(name):
    return [selectors[-1] for selectors, colours in RULES if name in colours]


def colours_where(*matching):
    """Return the colours of an element that these selectors match, of which a later one outranks an earlier."""
    found = {}
    for selector in matching:
        rules = [colours for selectors, colours in RULES if selector in selectors]
        assert rules, f"No rule has the selector {selector}"
        for colours in rules:
            found |= colours
    return found


def painted(*layers):
    """Return the red, green and blue of some colours, each painted over the one before."""
    shown = [0, 0, 0]
    for layer in layers:
        digits = layer[1:] if len(layer) > 5 else "".join(2 * digit for digit in layer[1:])
        *channels, alpha = (byte / 255 for byte in bytes.fromhex(digits.ljust(8, "f")))
        shown = [alpha * over + (1 - alpha) * under for over, under in zip(channels, shown, strict=True)]
    return shown


def luminance(channels):
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink, *ground):
    darker, paler = sorted([luminance(painted(*ground)), luminance(painted(*ground, ink))])
    return (paler + 0.05) / (darker + 0.05)


def too_faint(colours, inks, grounds, least=TEXT):
    """Return the pairs that fall short. A ground such as "sheet well" is one colour painted over another."""
    ratios = {
        (ink, ground): contrast(colours[ink], *(colours[layer] for layer in ground.split()))
        for ink in inks
        for ground in grounds
    }
    return {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < least}


def test_contrast_is_measured_as_wcag_defines_it():
    assert contrast("#000", "#fff") == pytest.approx(21)
    assert contrast("#767676", "#000", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("matching", [[":root"], [":root", NIGHT]], ids=["day", "night"])
def test_on_paper(matching):
    colours = colours_where(*matching)
    assert not too_faint(colours, INKS, ["page", "sheet", "page well", "sheet well", "tint"])
    assert not too_faint(colours, ["ink", "ink-soft"], ["blush", "page rule", "sheet rule"])
    assert not too_faint(colours, SEATS, ["page", "sheet"])
    assert not too_faint(colours, ["on-accent"], ["accent"])
    assert not too_faint(colours, ["line"], ["page", "sheet"], OUTLINE)


@pytest.mark.parametrize("cloth", selectors_that_set("cloth"))
def test_on_each_cloth(cloth):
    colours = colours_where(":root", cloth, ".cloth", *([".light .cloth"] if cloth == ".light" else []))
    shades = ["cloth", "cloth-glow", "cloth-edge"]
    assert not too_faint(colours, INKS + SEATS, shades + [f"{shade} sheet" for shade in shades])
    assert not too_faint(colours, ["ink"], [f"{shade} {over}" for shade in shades for over in ("well", "rule")])
    assert not too_faint(colours, ["on-accent"], ["accent"])


@pytest.mark.parametrize("palette", selectors_that_set("sky"))
def test_in_each_sky(palette):
    colours = colours_where(":root", *([NIGHT] if "night" in palette else []), palette)
    assert not too_faint(colours, ["ink", "ink-soft", "accent"], ["sky", "horizon"])


def test_on_the_cards_and_the_gold_button():
    for colours in (colours_where(":root"), colours_where(":root", ":root.four-colours")):
        suits = [suit for suit in ("black-suit", "red-suit", "clubs", "diamonds") if suit in colours]
        assert not too_faint(colours, suits, ["card", "card-buried", "card-marked"])
        assert not too_faint(colours, ["on-gold"], ["gold"])
