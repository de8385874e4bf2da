"""A module for each scenario, with a `measure(bench)`."""
