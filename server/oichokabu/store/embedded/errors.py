class EmbeddedRedisError(Exception):
    """The embedded Redis cannot run. The message is one line that says what to do."""
