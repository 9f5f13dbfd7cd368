"""The lowest baseline is this bare ASGI application on Daphne, which acknowledges a move and passes it on.

It has no rules and no database.
"""

import json
from collections import defaultdict

rooms = defaultdict(list)


async def application(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    room = rooms[scope["path"]]
    seat = len(room)
    room.append(send)
    await send({"type": "websocket.send", "text": '{"type":"state","phase":"racing"}'})
    while (event := await receive())["type"] == "websocket.receive":
        move = json.loads(event["text"])
        await send({"type": "websocket.send", "text": json.dumps({**move, "type": "ack"})})
        news = {"type": "websocket.send", "text": json.dumps({**move, "type": "seat", "seat": seat})}
        for other in room:
            if other is not send:
                await other(news)
    room.remove(send)
