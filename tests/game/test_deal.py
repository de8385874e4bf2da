from collections import Counter

from oichokabu.game.deal import (
    Contribution,
    digest,
    first_dealer,
    match_commitment,
    round_secret,
    sealed_deal,
)

ROOT = "5" * 64


def test_each_secret_hashes_to_the_one_before_it():
    secrets = [round_secret(ROOT, number, 30) for number in range(1, 31)]
    assert [digest(secret) for secret in secrets] == [match_commitment(ROOT, 30), *secrets[:-1]]


def test_a_contribution_changes_the_deck():
    plain, mixed = sealed_deal(ROOT, ()), sealed_deal(ROOT, (Contribution(0, "a" * 32),))
    assert plain.deck != mixed.deck
    assert sorted(plain.deck) == sorted(mixed.deck) == list(range(40))


def test_the_order_of_contributions_gives_the_server_no_choice():
    added = (Contribution(0, "b" * 32), Contribution(1, "a" * 32))
    assert sealed_deal(ROOT, added).deck == sealed_deal(ROOT, added[::-1]).deck


def chi_square(counts, kinds):
    expected = counts.total() / kinds
    return sum((counts[kind] - expected) ** 2 / expected for kind in range(kinds))


def test_cards_and_first_dealers_come_evenly():
    secrets = [digest(str(n)) for n in range(4000)]
    decks = [sealed_deal(secret, ()).deck for secret in secrets]
    # The bounds are the 99.9th percentiles for 39 and 5 degrees of freedom.
    for place in (0, 4, 14):
        assert chi_square(Counter(deck[place] for deck in decks), 40) < 72.1
    assert chi_square(Counter(first_dealer(secret, (), 6) for secret in secrets), 6) < 20.5
