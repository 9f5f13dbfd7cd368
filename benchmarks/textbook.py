"""The second baseline is a Channels consumer as the tutorial would write it, with the site's tables and durability.

It uses `database_sync_to_async`, an ORM get and save, and `group_send`. It checks the rules, but keeps no time and
settles nothing.
"""

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.db import connection

django.setup()
if connection.vendor == "sqlite":  # Otherwise SQLite reopens its file for every move. PostgreSQL has a pool.
    settings.DATABASES["default"]["CONN_MAX_AGE"] = None

from games.core.rules.deal import Deal  # noqa: E402
from games.core.rules.position import Position  # noqa: E402
from games.core.rules.rule import Rule  # noqa: E402
from games.models import Hand  # noqa: E402


class Consumer(AsyncJsonWebsocketConsumer):
    async def connect(self):
        self.code, seat = self.scope["path"].strip("/").split("/")
        self.seat = int(seat)
        self.hand_id = (await Hand.objects.aget(seat__match__code=self.code, seat__number=self.seat)).id
        await self.channel_layer.group_add(self.code, self.channel_name)
        await self.accept()
        await self.send_json({"type": "state", "phase": "racing"})

    async def disconnect(self, code):
        await self.channel_layer.group_discard(self.code, self.channel_name)

    async def receive_json(self, content):
        await self.store(content["moves"])
        await self.send_json({**content, "type": "ack"})
        await self.channel_layer.group_send(self.code, {"type": "moved", "seat": self.seat, "moves": content["moves"]})

    @database_sync_to_async
    def store(self, moves):
        hand = Hand.objects.select_related("hole").get(id=self.hand_id)
        Position.reached(Deal.unpack(hand.hole.cards), Rule.STANDARD, moves)
        hand.moves = moves
        hand.save(update_fields=["moves"])

    async def moved(self, event):
        if event["seat"] != self.seat:
            await self.send_json({**event, "type": "seat"})


application = Consumer.as_asgi()
