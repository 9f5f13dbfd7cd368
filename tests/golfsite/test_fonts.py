import polib
from django.conf import settings as site_settings
from fontTools.ttLib import TTFont

from golfsite.static_files.fonts import FontFinder


def cut_fonts():
    return [storage.path(name) for name, storage in FontFinder().list(None)]


def test_the_two_fonts_are_light_and_have_every_letter_of_the_four_languages(settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    catalogues = [polib.pofile(file) for file in site_settings.LOCALE_PATHS[0].rglob("*.po")]
    letters = {each for catalogue in catalogues for entry in catalogue for each in entry.msgstr if each.isalpha()}
    assert letters >= set("ßñçé")
    for file in cut_fonts():
        assert {each for each in letters if ord(each) not in TTFont(file).getBestCmap()} == set()
    assert 20_000 < sum(file.stat().st_size for file in tmp_path.rglob("*.woff2")) < 40_000


def test_a_later_start_cuts_nothing_again(settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    first = cut_fonts()
    for file in tmp_path.rglob("*.woff2"):
        file.write_bytes(b"kept")
    assert cut_fonts() == first
    assert [file.read_bytes() for file in tmp_path.rglob("*.woff2")] == [b"kept", b"kept"]
