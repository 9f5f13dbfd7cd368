import pytest


@pytest.fixture(autouse=True)
def _database(db, time):
    """Every test here has a database and a stopped clock."""
