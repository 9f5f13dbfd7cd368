"""A name keeps its emoji whole."""

from games.core.names.cleaning import clean_name
from games.web.fields import NameField

BLACK_FLAG = "\U0001f3f4"


def flag(code):
    return BLACK_FLAG + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"


def test_the_flag_of_scotland_and_a_family_stay_whole():
    for name in (f"Jo {flag('gbsct')}", "The Smiths \U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"):
        assert clean_name(name) == name


def test_no_other_text_can_hide_behind_a_flag():
    assert clean_name(f"Jo {flag('psst')}") == f"Jo {BLACK_FLAG}"


def test_no_browser_is_asked_to_cut_a_name_short():
    assert "maxlength" not in NameField().widget.render("name", "")
