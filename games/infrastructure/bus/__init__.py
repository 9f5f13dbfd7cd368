"""The bus passes notices between processes on the channel layer. The layer may lose any of them."""

from games.infrastructure.bus.channel import Bus

bus = Bus()
