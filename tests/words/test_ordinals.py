"""Pages and scripts must write a place alike, so tests/js/ordinals.test.js checks the scripts against the same file."""

import json
from pathlib import Path

import pytest
from django.utils import translation

from games.web.templatetags.golf import ordinal

ORDINALS = json.loads((Path(__file__).parent.parent / "data/ordinals.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", ORDINALS)
def test_a_page_writes_each_place_as_its_language_does(language):
    with translation.override(language):
        assert {place: ordinal(int(place)) for place in ORDINALS[language]} == ORDINALS[language]


def test_every_language_on_offer_has_its_ordinals_listed(settings):
    assert set(ORDINALS) == {code for code, _ in settings.LANGUAGES}
