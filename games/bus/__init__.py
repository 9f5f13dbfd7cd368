"""News, passed between processes on the channel layer. The layer may lose any of it."""

from games.bus.channel import Bus

bus = Bus()
