"""These parts carry the game and know none of its rules: limits, queues, news between processes, and the outbox."""
