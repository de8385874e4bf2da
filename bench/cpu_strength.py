"""`strong` against `normal`s at every size of table, and heads-up under sampled rule sets:
`python bench/cpu_strength.py`. For one line-up, `oichokabu arena` is more precise.
"""

from random import Random

from oichokabu.cli.rule_sets import describe_rules
from oichokabu.cpu.arena import Mean, Tally, play_matches, sample_rule_sets
from oichokabu.cpu.strategies import load_strategy
from oichokabu.game.rules import MAX_SEATS, MIN_SEATS, Rules

MATCHES_PER_TABLE = 600
MATCHES_PER_RULE_SET = 300

rng = Random(0)


def win_share(rules: Rules, seats: int, laps: int, matches: int) -> Mean:
    line_up = [load_strategy(name, rng) for name in ("strong", *["normal"] * (seats - 1))]
    tally = Tally(seats, laps)
    for scores in play_matches(line_up, rules, laps, matches, rng):
        tally.add(scores)
    return tally.win_shares[0]


def shown(share: Mean) -> str:
    return f"{share.value:.0%} ± {share.margin:.0%}"


def main() -> None:
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        for laps in (1, 3):
            share = win_share(Rules(), seats, laps, MATCHES_PER_TABLE)
            print(f"Seats {seats}, laps {laps}: {shown(share)}", flush=True)
    shares = {rules: win_share(rules, 2, 2, MATCHES_PER_RULE_SET) for rules in sample_rule_sets()}
    worst = min(shares, key=lambda rules: shares[rules].value)
    overall = sum(share.value for share in shares.values()) / len(shares)
    print(f"Heads-up over all {len(shares)} rule sets: {overall:.1%}")
    print(f"The lowest: {shown(shares[worst])} under {describe_rules(worst)}")


if __name__ == "__main__":
    main()
