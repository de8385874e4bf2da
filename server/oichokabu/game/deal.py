"""The verifiable deal: decks follow from a committed secret and the players' own randomness."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct

from oichokabu.game.cards import DECK_SIZE, Card

_NUMERALS = [b"%d" % number for number in range(DECK_SIZE)]


class Contribution(Struct, frozen=True, gc=False):
    """Randomness that the person in `seat` added, as hex digits."""

    seat: int
    value: str


class Seal(Struct, frozen=True, gc=False):
    """What fixes a round's deck, announced before its first card: `commitment` is the hash of
    the round's secret."""

    commitment: str
    entropy: tuple[Contribution, ...]


class Deal(Struct, frozen=True, gc=False):
    """A round's deck. A deck shuffled some other way, as in simulations, has no seal."""

    deck: tuple[Card, ...]
    secret: str | None = None
    seal: Seal | None = None


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def round_secret(root: str, number: int, root_round: int) -> str:
    """Each round's secret is the hash of the next one's, so a reveal says nothing about later
    rounds. `root` is the secret of `root_round`, and "round 0" the commitment to the match."""
    secret = root
    for _ in range(root_round - number):
        secret = digest(secret)
    return secret


def match_commitment(root: str, chain_length: int) -> str:
    return round_secret(root, 0, chain_length)


def sealed_deal(secret: str, entropy: tuple[Contribution, ...]) -> Deal:
    deck = _ordered_by_hash("card", DECK_SIZE, secret, entropy)
    return Deal(deck, secret, Seal(digest(secret), entropy))


def first_dealer(secret: str, entropy: Sequence[Contribution], seats: int) -> int:
    """`secret` and `entropy` are those of round 1."""
    return _ordered_by_hash("seat", seats, secret, entropy)[0]


def _ordered_by_hash(
    label: str, count: int, secret: str, entropy: Sequence[Contribution]
) -> tuple[int, ...]:
    # Sorting by independent 256-bit keys makes every order equally likely, with no modulo bias.
    # The values are sorted too, or the server could choose among the decks that their orders give.
    values = ",".join(sorted(contribution.value for contribution in entropy))
    # Each key is SHA-256 of this prefix and the item's number.
    prefix, keys = sha256(f"{secret}:{values}:{label}:".encode()), []
    for numeral in _NUMERALS[:count]:
        key = prefix.copy()
        key.update(numeral)
        keys.append(key.digest())
    return tuple(sorted(range(count), key=keys.__getitem__))
