import pytest

from games.core.names.cleaning import BadName, clean_name
from games.core.protocol.codes import new_code, parse_code, spelled


@pytest.mark.parametrize(
    "typed",
    [
        "k7m2xd9ra",
        "K7M-2XD-9RA",
        " k7m 2xd 9ra.",
        "K7M–2XD–9RA",
        "https://golf.example/m/k7m2xd9ra/?from=chat",
        "Code: K7M-2XD-9RA",
        "the code is k7m 2xd 9ra, see you there",
        "Teenagers! Use K7M2XD9RA.",
        "Join me: http://192.168.1.4:8000/M/K7M2XD9RA",
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert parse_code(typed) == "k7m2xd9ra"


def test_a_code_is_read_back_as_it_is_shown():
    code = new_code()
    assert parse_code(spelled(code)) == code
    assert parse_code(code[1:]) is None


@pytest.mark.parametrize(
    ("typed", "name"), [("  Ann \t Lee\n", "Ann Lee"), ("A\u202enn\x00", "Ann"), ("Zoe\u0308", "Zoë"), ("小明", "小明")]
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["", "  ", "\u200b\u200d", "\u3164", "x" * 25, "a" + "\u0301" * 9])
def test_a_blank_or_huge_name_is_refused(typed):
    with pytest.raises(BadName):
        clean_name(typed)
