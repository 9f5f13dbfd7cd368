import pytest

from tests.support.pages import PHONE, Person
from tests.support.programs import headless_shell_options
from tests.support.proxy import Network


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | headless_shell_options()


@pytest.fixture
def person(browser):
    """Makes people, each with a browser of their own. No page of theirs may throw, or break its CSP."""
    people = []

    def make(site, name="Ann", size=PHONE, **options):
        people.append(Person(browser, site.url, name, size, **options))
        return people[-1]

    yield make
    for each in people:
        each.leave()
    assert [fault for each in people for fault in each.faults] == []


@pytest.fixture
def network(site):
    with Network(site) as network:
        yield network
