"""Which names the word lists flag. What a flag does is tested with the reports."""

import pytest

from games.core.names.flagging import is_flagged


@pytest.mark.parametrize("name", ["Péter", "Hans-Peter", "Martillo", "Trio", "Trío", "Golf Balls", "xX_Ann_Xx"])
def test_a_name_or_an_everyday_word_passes_although_a_list_has_it(name):
    assert not is_flagged(name)


@pytest.mark.parametrize("name", ["Analía", "Kösemen", "Bonner", "Ann 8008"])
def test_no_listed_word_is_made_from_a_part_of_a_name_or_from_a_number(name):
    assert not is_flagged(name)


@pytest.mark.parametrize("name", ["xX_fuck_Xx", "fück", "fuuuck", "f.u.c.k", "B1tch", "Scheisse", "cabrón", "Wanker"])
def test_a_rude_word_is_flagged_however_it_is_dressed_up(name):
    assert is_flagged(name)
