import pytest
from django.db import close_old_connections, connection

from games.models import Player
from games.models.batches import AT_ONCE, in_batches


@pytest.mark.django_db(transaction=True)
def test_a_connection_is_kept_for_the_next_page_unless_a_read_was_left_half_done():
    Player.objects.bulk_create(Player(name="Ann") for _ in range(2 * AT_ONCE))
    assert len(list(in_batches(Player.objects.all()))) == 2 * AT_ONCE
    close_old_connections()
    assert (connection.connection is not None) == (connection.vendor == "sqlite")  # PostgreSQL's go back to a pool.

    rows = in_batches(Player.objects.all())
    next(rows)
    rows.close()
    close_old_connections()
    assert connection.connection is None
