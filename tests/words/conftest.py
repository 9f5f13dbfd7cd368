import pytest
from django.utils import translation

from tests.support.programs import headless_shell_options
from tests.words.reader import Reader


@pytest.fixture(scope="module")
def chromium(playwright):
    browser = playwright.chromium.launch(**headless_shell_options())
    yield browser
    browser.close()


@pytest.fixture
def reader(chromium, site):
    """Makes readers, each at the home page."""
    readers = []

    def make(name, **options):
        readers.append(Reader(chromium, site, name, **options))
        readers[-1].visit("/")
        return readers[-1]

    yield make
    for each in readers:
        each.leave()
    site.hang_up()
    assert [fault for each in readers for fault in each.faults] == []


@pytest.fixture(autouse=True)
def english_again():
    """Django's test client leaves its last request's language on."""
    yield
    translation.deactivate()
