"""News of matches, passed between processes on the channel layer. The layer may lose any of it."""

from games.bus.notices import Changed, Moved, News, Recheck
from games.bus.post import Post

post = Post()

__all__ = ["Changed", "Moved", "News", "Recheck", "post"]
