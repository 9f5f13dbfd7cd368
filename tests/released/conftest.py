"""Tests share a site and run in any order, so none of them changes what another looks at."""

import pytest

from tests.support.released import FIRST, RELEASED, SECOND, THIRD, facts_of, openings, unpack
from tests.support.site import Site


# pytest groups tests by a parameter's index, so the releases that some modules ask for alone come first.
@pytest.fixture(scope="session", params=openings(SECOND, THIRD, FIRST))
def opened_site(request, tmp_path_factory):
    """Serve what a release stored, with the clock put back to the moment at which it was stored."""
    release, _, way = request.param.partition("-")
    database = {}
    if way == "backup-into-postgresql":
        database["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    site = Site(tmp_path_factory.mktemp("released"), **database)
    site.release, site.way = release, way
    site.skip(facts_of(release)["stored_at"] - site.now)
    if way == "sqlite-in-place":
        unpack(release, site)
    else:
        site.manage("restore", RELEASED / release / "backup.zip")
    with site:
        yield site


@pytest.fixture
def site(opened_site):
    with opened_site.lent_to_a_test():
        yield opened_site


@pytest.fixture(params=["sqlite", "postgresql"])
def postgres_or_none(request):
    """Run a test on both databases. It gets the PostgreSQL server, or None for SQLite."""
    return request.getfixturevalue("postgres") if request.param == "postgresql" else None


@pytest.fixture
def facts(opened_site):
    return facts_of(opened_site.release)
