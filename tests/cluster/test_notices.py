"""What another process, perhaps of a newer version, sends through Redis."""

import msgspec
from channels_redis.pubsub import RedisPubSubChannelLayer

from games.infrastructure.bus.notices import Broadcast, match_topic
from tests.support.programs import eventually
from tests.support.sockets import run


def test_a_process_goes_on_listening_after_a_notice_of_an_unknown_type(new_site, tmp_path, redis):
    with new_site(tmp_path, REDIS_URL=redis.url) as site:
        ann = site.visitor()
        wire = ann.connect(ann.create())
        ((process, match_id),) = eventually(lambda: site.query("SELECT process, match_id FROM games_presence"))

        async def send(*batches):
            layer = RedisPubSubChannelLayer(hosts=[redis.url])
            for batch in batches:
                await layer.send(f"golfsite.{process}", {"type": "notices", "notices": msgspec.msgpack.encode(batch)})
            await layer.flush()

        run(send([[99, "from a newer version"]], [Broadcast(match_topic(match_id), '{"type":"hello"}')]))
        assert wire.until("hello", seconds=10)
        assert "Traceback" not in site.log
