"""Seat your own strategy at a table. The names in `__all__` are public; see docs/bots.md."""

from oichokabu.bot.errors import BotError
from oichokabu.bot.running import play
from oichokabu.game.cards import rank
from oichokabu.game.moves import Bet, Decide, Move
from oichokabu.game.view import Situation

__all__ = ["Bet", "BotError", "Decide", "Move", "Situation", "play", "rank"]
