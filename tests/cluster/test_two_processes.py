import pytest
from redis import Redis

from tests.support.deals import CLEAR, DEAL
from tests.support.programs import eventually


@pytest.fixture
def pair(new_site, tmp_path, redis):
    options = {"REDIS_URL": redis.url, "by_serve": True}
    with new_site(tmp_path, **options) as first, new_site(tmp_path, **options) as second:
        yield first, second


def race_across(first, second):
    ann, bob = first.visitor("Ann"), second.visitor("Bob")
    code = ann.create(deal=DEAL)
    bob.join(code)
    wires = [ann.connect(code), bob.connect(code)]
    first.get_ready(wires)
    return wires


def test_racers_on_two_daphne_processes_race_through_redis(pair, redis):
    assert f"Channel layer: Redis, at 127.0.0.1:{redis.port}" in pair[0].log
    ann, bob = race_across(*pair)
    overheard = Redis.from_url(redis.url).pubsub(ignore_subscribe_messages=True)
    overheard.psubscribe("*")
    overheard.get_message(timeout=10)
    for moves in range(1, len(CLEAR)):
        for mover, rival in ((ann, bob), (bob, ann)):
            mover.move(CLEAR[:moves])
            rival.until("seat", moves=CLEAR[:moves])
    published = b"".join(message["data"] for message in iter(lambda: overheard.get_message(timeout=0.2), None))
    assert published.count(CLEAR[:10].encode()) == 2 * (len(CLEAR) - 10)

    bob.move(CLEAR)
    ann.stop()
    for wire in (ann, bob):
        assert [seat["place"] for seat in wire.until("state", phase="finished")["seats"]] == [2, 1]
    ann.send("rematch")
    assert ann.until("rematch") == bob.until("rematch")


def test_a_race_goes_on_while_redis_is_down(pair, redis):
    ann, bob = race_across(*pair)
    redis.stop()
    assert ann.visitor.get("/healthz").status_code == 503
    assert ann.move("2d")["type"] == "ack"
    assert bob.until("seat", seat=0)["moves"] == "2d"
    redis.start()
    eventually(lambda: all(wire.visitor.get("/healthz").status_code == 200 for wire in (ann, bob)))
