"""Views, ratings, comments and bug reports. Nothing in the game depends on this package."""
