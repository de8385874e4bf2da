"""Why a bot stops."""


class BotError(Exception):
    """The bot cannot play on, and trying again would not help. The message says why."""
