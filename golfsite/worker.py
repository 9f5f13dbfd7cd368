"""One Daphne process, on a listening socket that `golfsite serve` has opened: `python -m golfsite.worker FD`."""

import sys

MAX_FRAME = 64 * 1024  # Daphne applies it to what it sends too; a whole state is a few kilobytes


def serve(descriptor: int) -> None:
    # Imported here, since importing Daphne installs its reactor, and in this order for the same reason.
    from daphne.server import Server, twisted_loop

    from golfsite.asgi import application  # isort: skip
    from games.live.hub import hub

    twisted_loop.call_soon(hub.start)
    Server(
        application,
        endpoints=[f"fd:fileno={descriptor}"],
        websocket_max_message_size=MAX_FRAME,
        websocket_max_frame_size=MAX_FRAME,
    ).run()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
