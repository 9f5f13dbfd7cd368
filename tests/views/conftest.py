import pytest
from django.test import Client

from games.web.visitors import BACKEND


@pytest.fixture(autouse=True)
def _database(db, time):
    pass


@pytest.fixture
def as_player():
    def make(player):
        client = Client()
        client.force_login(player, BACKEND)
        return client

    return make
