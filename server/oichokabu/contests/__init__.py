"""The same cards for everyone: the daily deal, and contests. Both are played at set tables."""
