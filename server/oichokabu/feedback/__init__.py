"""Views, ratings, comments and bug reports, and the filter for public text."""
