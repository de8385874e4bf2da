"""From the odds of a round to the chance of winning the match."""
