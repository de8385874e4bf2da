"""The score that the strong CPU gets in seat 0, on a set table's cards and against its CPUs."""

from functools import lru_cache

from oichokabu.cpu.levels import choose_by
from oichokabu.game import play
from oichokabu.game.deal import Deal, first_dealer, round_secret, sealed_deal
from oichokabu.game.gate import situation
from oichokabu.game.rules import MAX_ROUNDS
from oichokabu.wire.settings import Settings


@lru_cache(maxsize=64)
def par_of(root: str, settings: Settings) -> int:
    rounds = settings.seats * settings.laps
    # A room seeds its CPUs' random choices with the secret of its last round, so we do too.
    last_secret = round_secret(root, rounds, MAX_ROUNDS)

    def deal(number: int) -> Deal:
        return sealed_deal(round_secret(last_secret, number, rounds), ())

    dealer = first_dealer(round_secret(last_secret, 1, rounds), (), settings.seats)
    match, _ = play.start_match(settings.switches, settings.seats, settings.laps, dealer, deal(1))
    while not match.finished:
        if match.round.is_over:
            match, _ = play.next_round(match, deal(match.round.number + 1))
        else:
            seen = situation(match)
            level = settings.level_at(seen.seat) if seen.seat else "strong"
            match, _ = play.play(match, choose_by(last_secret, level, seen), "cpu")
    return match.scores[0]
