"""Exact odds of one hand against the dealer's, by enumeration over the unseen cards."""
